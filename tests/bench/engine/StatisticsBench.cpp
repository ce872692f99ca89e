// Measures by simulation how often the 95% intervals hold the truth, and how often the leader is said to beat a trial
// that is as good: StatisticsBench [SEED [DESIGNS [RUNS]]]
// Each seed draws other designs from the grid. The methods were tuned on seeds 1 and 2.

#include "engine/core/Parallel.h"
#include "tests/support/SimulatedFolds.h"
#include "tests/support/SimulatedScores.h"

#include <QByteArray>

#include <cstdio>
#include <ctime>
#include <map>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr double significance = 0.05;

/// What was measured on one design, by name.
using Figures = std::map<std::string, double>;

template <class Value>
Value pick(Random& random, std::initializer_list<Value> values)
{
    return values.begin()[random.below(values.size())];
}

Study anyStudy(Random& random, int mostGroups)
{
    using enum Study::Layout;
    using enum Study::Mistakes;
    for (;;) {
        const Study study{.classes = pick(random, {2, 4, 10, 32, 105}),
                          .groups = pick(random, {2, 3, 5, 10, 30}),
                          .layout = pick(random, {Even, Even, Uneven, TestSet, TestSet, Sites}),
                          .groupSize = pick(random, {1.0, 1.0, 2.0, 10.0}),
                          .sizeSpread = pick(random, {0.0, 0.5, 1.2}),
                          .accuracy = pick(random, {0.3, 0.5, 0.7, 0.9, 0.99}),
                          .classSpread = pick(random, {0.0, 0.5, 1.0}),
                          .groupCorrelation = pick(random, {0.1, 0.5, 0.9}),
                          .sizeEffect = pick(random, {0.0, 0.0, 0.3}),
                          .mistakes = pick(random, {Anywhere, Neighbour, OneClass})};
        if (study.classes * study.groups <= mostGroups)
            return study;
    }
}

SimulatedFolds::Design anyFolds(Random& random)
{
    const auto [classes, groups] = pick<std::pair<int, int>>(
        random, {{2, 10}, {2, 30}, {4, 5}, {4, 15}, {10, 2}, {10, 10}, {16, 3}, {32, 2}, {32, 3}});
    return {classes, groups, pick(random, {1, 1, 3, 10}), pick(random, {0.5, 1.0, 1.5, 2.5}), random.below(2) == 0};
}

/// `run` gives predictions and their true scores. A width is a multiple of the range of the middle 95% of the errors.
Figures coverage(int runs, int classes, Testing testing, const auto& run)
{
    const std::array<std::string, 3> names{"accuracy", "balanced accuracy", "macro F1"};
    Figures figures;
    std::array<std::vector<double>, 3> errors;
    std::array<double, 3> widths{};
    int groups = 0;
    for (int i = 0; i < runs; ++i) {
        const auto [predictions, truth] = run();
        groups = std::ranges::max(predictions, {}, &Prediction::group).group + 1;
        ConfusionMatrix matrix(classes);
        for (const Prediction& prediction : predictions)
            matrix.add(prediction.truth, prediction.predicted);
        const auto [accuracy, balanced, macroF1] = scoreIntervals(predictions, classes, testing);
        for (std::size_t score = 0; const Interval& interval : {accuracy, balanced, macroF1}) {
            figures["coverage, " + names[score]] += holds(interval, truth[score]) ? 1.0 / runs : 0;
            widths[score] += (interval.high - interval.low) / runs;
            errors[score].push_back(scoresOf(matrix)[score] - truth[score]);
            ++score;
        }
    }
    for (std::size_t score = 0; score < names.size(); ++score) {
        std::ranges::sort(errors[score]);
        // A few groups, or scores that are nearly always perfect, cannot show how small the errors are.
        if (const double range = errors[score][runs - 1 - runs / 40] - errors[score][runs / 40];
            range > 0.02 && groups >= 20)
            figures["width, " + names[score]] = widths[score] / range;
    }
    return figures;
}

Figures coverageOfTestSet(Random& random, int runs)
{
    const Study study = anyStudy(random, 1100);
    const SimulatedScores scores(study, random);
    const auto truth = scores.trueScores();
    return coverage(runs, study.classes, Testing::TestSet,
                    [&] { return std::pair(scores.predictions(random), truth); });
}

Figures coverageOfFolds(Random& random, int runs)
{
    const SimulatedFolds::Design design = anyFolds(random);
    const SimulatedFolds folds(design, random);
    return coverage(runs, design.classes, Testing::CrossValidation, [&] {
        ConfusionMatrix truth(design.classes);
        const auto predictions = folds.crossValidate(folds.groups(1, random), random, &truth);
        return std::pair(predictions, scoresOf(truth));
    });
}

/// Half of the designs have only equal trials. In the others some families are worse, by a little or by much.
Figures errorsOnTestSet(Random& random, int runs)
{
    const SimulatedScores scores(anyStudy(random, 210), random);
    std::vector<SimulatedScores::Trial> trials(pick(random, {2, 5, 20, 60}));
    const int familySize = pick(random, {1, 4, 60});
    const double handicap = pick(random, {0.0, 0.0, 0.1, 1.0});
    for (int i = 0; i < std::ssize(trials); ++i) {
        const int family = i / familySize;
        trials[i] = i % familySize > 0
                        ? trials[i - 1]
                        : SimulatedScores::Trial{handicap * (family % 3), family, pick(random, {0.0, 0.5, 0.9}),
                                                 pick(random, {0.1, 0.5, 0.9})};
    }
    double errors = 0;
    for (int run = 0; run < runs; ++run) {
        const auto counts = scores.rightCounts(trials, random);
        const std::size_t leader = leaderOf(counts);
        const auto pValues = pValuesAgainstLeader(counts, leader, random.next(), Testing::TestSet);
        bool wrong = false;
        for (std::size_t i = 0; i < trials.size(); ++i)
            wrong = wrong || (pValues[i] < significance && trials[i].handicap <= trials[leader].handicap);
        errors += wrong ? 1 : 0;
    }
    return {{"false leads", errors / runs}};
}

/// The trials see the same groups through features that are equally good, and share some of their noise.
Figures errorsOfFolds(Random& random, int runs)
{
    const SimulatedFolds::Design design = anyFolds(random);
    const SimulatedFolds folds(design, random);
    std::vector<std::vector<float>> counts(pick(random, {2, 5, 20, 60}));
    const double shared = pick(random, {0.0, 0.5, 0.9});
    Figures figures;
    for (int run = 0; run < runs; ++run) {
        const auto groups = folds.groups(shared, random);
        for (std::vector<float>& ofTrial : counts)
            ofTrial = rightCounts(folds.crossValidate(SimulatedFolds::moved(groups, 1 - shared, random), random),
                                  groups.size());
        for (const auto& [name, testing] : {std::pair("false leads", Testing::CrossValidation),
                                            {"false leads, without the allowance", Testing::TestSet}}) {
            const auto pValues = pValuesAgainstLeader(counts, leaderOf(counts), run, testing);
            figures[name] += std::ranges::min(pValues) < significance ? 1.0 / runs : 0;
        }
    }
    return figures;
}

void report(const char* title, std::uint64_t seed, int designs, int runs, Figures (*measure)(Random&, int))
{
    std::vector<Figures> all(designs);
    parallelFor(designs, [&](std::size_t design) {
        Random random(Random::derive(seed, design));
        all[design] = measure(random, runs);
    });
    std::map<std::string, std::vector<double>> byName;
    for (const Figures& figures : all) {
        for (const auto& [name, value] : figures)
            byName[name].push_back(value);
    }
    std::printf("%s: %d designs of %d runs\n%-36s   least     5%%  median    95%%    most\n", title, designs, runs, "");
    for (auto& [name, values] : byName) {
        std::ranges::sort(values);
        std::printf("  %-34s", name.c_str());
        for (const double share : {0.0, 0.05, 0.5, 0.95, 1.0})
            std::printf(" %7.3f", values[std::lround(share * (values.size() - 1))]);
        std::printf("\n");
    }
}

/// One trial of accuracy 0.8 among worse ones, on 32 classes of five groups.
void reportPower(std::uint64_t seed, double groupSize, int runs)
{
    Random random(seed);
    const SimulatedScores scores({.classes = 32, .groups = 5, .groupSize = groupSize, .accuracy = 0.8}, random);
    std::printf("Share of worse trials found, on 160 groups of %.0f\n  trials    gap  test set  folds\n", groupSize);
    for (const int count : {2, 20}) {
        for (const double gap : {0.1, 0.15, 0.2}) {
            std::vector<SimulatedScores::Trial> trials(count,
                                                       {normalQuantile(0.8) - normalQuantile(0.8 - gap), 0, 0.8, 0.9});
            trials[0].handicap = 0;
            std::array<double, 2> found{};
            for (int run = 0; run < runs; ++run) {
                const auto counts = scores.rightCounts(trials, random);
                for (const Testing testing : {Testing::TestSet, Testing::CrossValidation}) {
                    for (const double p : pValuesAgainstLeader(counts, leaderOf(counts), run, testing))
                        found[testing == Testing::TestSet ? 0 : 1] += p < significance ? 1.0 / runs / (count - 1) : 0;
                }
            }
            std::printf("  %6d %6.2f %9.2f %6.2f\n", count, gap, found[0], found[1]);
        }
    }
}

void reportTime()
{
    Random random(0);
    const SimulatedScores scores({.classes = 105, .groups = 5}, random);
    for (const int count : {100, 1000}) {
        const auto counts = scores.rightCounts(std::vector<SimulatedScores::Trial>(count), random);
        const std::clock_t start = std::clock();
        pValuesAgainstLeader(counts, leaderOf(counts), 0, Testing::CrossValidation);
        std::printf("p-values of %d trials on 525 groups: %.0f ms of processor time\n", count,
                    1e3 * (std::clock() - start) / CLOCKS_PER_SEC);
    }
}

} // namespace

int main(int count, char** arguments)
{
    const auto argument = [&](int index, int usual) {
        return index < count ? QByteArray(arguments[index]).toInt() : usual;
    };
    const std::uint64_t seed = argument(1, 3);
    const int designs = std::max(argument(2, 400), 8);
    const int runs = std::max(argument(3, 1000), 100);
    report("Intervals, test set", seed, designs, runs, coverageOfTestSet);
    report("Intervals, cross-validation", seed, designs / 8, runs, coverageOfFolds);
    report("Leader, test set", seed, designs / 4, runs, errorsOnTestSet);
    report("Leader, cross-validation", seed, designs / 8, runs, errorsOfFolds);
    for (const double groupSize : {1, 10})
        reportPower(seed, groupSize, runs / 4);
    reportTime();
}
