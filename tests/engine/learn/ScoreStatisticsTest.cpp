#include "tests/support/SimulatedFolds.h"
#include "tests/support/SimulatedScores.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

Q_DECLARE_METATYPE(Study)

namespace {

/// The share of `runs` in which `happens`.
double shareOf(int runs, const auto& happens)
{
    int count = 0;
    for (int run = 0; run < runs; ++run)
        count += happens() ? 1 : 0;
    return 1.0 * count / runs;
}

std::vector<double> pValuesOf(const std::vector<std::vector<float>>& counts, Testing testing)
{
    return pValuesAgainstLeader(counts, leaderOf(counts), 0, testing);
}

/// Of groups that are one recording each.
Interval binomialInterval(int right, int groups)
{
    std::vector<Prediction> predictions(groups);
    for (int group = 0; group < groups; ++group)
        predictions[group] = {0, group < right ? 0 : 1, group};
    return scoreIntervals(predictions, 2, Testing::TestSet).accuracy;
}

} // namespace

#define VERIFY_WITHIN(value, low, high) QVERIFY2(holds({low, high}, value), qPrintable(QString::number(value)))

/// The bounds leave room for the chance in a few hundred runs. StatisticsBench makes many more.
class ScoreStatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void singleRecordingsGiveTheBinomialInterval()
    {
        for (const auto& [right, groups, low, high] :
             {std::tuple(6, 6, 0.541, 1.0), {0, 10, 0.0, 0.308}, {7, 10, 0.348, 0.933}, {50, 100, 0.398, 0.602}}) {
            VERIFY_WITHIN(binomialInterval(right, groups).low, low - 0.003, low + 0.003);
            VERIFY_WITHIN(binomialInterval(right, groups).high, high - 0.003, high + 0.003);
        }
    }

    void anyPredictionsGiveIntervalsThatHoldTheirScores()
    {
        Random random(1);
        for (int run = 0; run < 3000; ++run) {
            const int classes = 2 + random.below(5);
            const int groups = 1 + random.below(8);
            const double accuracy = random.uniform(-0.5, 1.5);
            ConfusionMatrix matrix(classes);
            std::vector<Prediction> predictions;
            for (int part = random.below(12); part >= 0; --part) {
                const int truth = random.below(classes);
                const Prediction each{truth, random.uniform() < accuracy ? truth : random.below(classes),
                                      random.below(groups)};
                predictions.insert(predictions.end(), random.below(8) == 0 ? 200 : 1, each);
            }
            for (const Prediction& each : predictions)
                matrix.add(each.truth, each.predicted);
            const auto [plain, balanced, f1] = scoreIntervals(predictions, classes, Testing(run % 2));
            for (std::size_t score = 0; const Interval& interval : {plain, balanced, f1}) {
                QVERIFY(holds(interval, scoresOf(matrix)[score++]));
                QVERIFY(interval.low >= 0 && interval.high <= 1 && interval.high - interval.low > 0.2);
            }
        }
    }

    void intervalsHoldTheTruthAndAreNarrow_data()
    {
        using enum Study::Layout;
        QTest::addColumn<Study>("study");
        QTest::addColumn<double>("widest");
        QTest::newRow("32 classes of two groups") << Study{.classes = 32, .accuracy = 0.6} << 0.28;
        QTest::newRow("105 classes of two groups") << Study{.classes = 105, .accuracy = 0.5} << 0.16;
        QTest::newRow("absent and single") << Study{.classes = 105, .layout = TestSet, .accuracy = 0.5} << 0.22;
        QTest::newRow("groups err together")
            << Study{.groups = 20, .groupSize = 10, .accuracy = 0.65, .groupCorrelation = 0.7} << 0.27;
        QTest::newRow("rare failures of unequal groups") << Study{4, 5, Uneven, 5, 1.2, 0.95, 0.5, 0.9} << 0.5;
    }

    void intervalsHoldTheTruthAndAreNarrow()
    {
        QFETCH(Study, study);
        QFETCH(double, widest);
        constexpr int runs = 400;
        Random random(2);
        const SimulatedScores scores(study, random);
        const auto truth = scores.trueScores();
        std::array<double, 3> held{};
        std::array<double, 3> widths{};
        for (int run = 0; run < runs; ++run) {
            const auto [plain, balanced, f1] =
                scoreIntervals(scores.predictions(random), study.classes, Testing::TestSet);
            for (std::size_t score = 0; const Interval& interval : {plain, balanced, f1}) {
                held[score] += holds(interval, truth[score]) ? 1 : 0;
                widths[score++] += (interval.high - interval.low) / runs;
            }
        }
        VERIFY_WITHIN(std::ranges::min(held) / runs, 0.935, 1);
        VERIFY_WITHIN(std::ranges::max(widths), 0, widest);
    }

    void intervalsHoldTheTruthInCrossValidation()
    {
        Random random(3);
        const SimulatedFolds folds({.classes = 10, .separation = 1.5}, random);
        const double held = shareOf(300, [&] {
            ConfusionMatrix truth(10);
            const auto predictions = folds.crossValidate(folds.groups(1, random), random, &truth);
            return holds(scoreIntervals(predictions, 10, Testing::CrossValidation).macroF1, truth.macroF1());
        });
        VERIFY_WITHIN(held, 0.935, 1);
    }

    void theBestOfManyEqualsBeatsNone()
    {
        Random random(4);
        const SimulatedScores scores({.groups = 40, .accuracy = 0.6}, random);
        for (const int count : {2, 20, 60}) {
            const std::vector<SimulatedScores::Trial> trials(count);
            const double wrong = shareOf(200, [&] {
                return std::ranges::min(pValuesOf(scores.rightCounts(trials, random), Testing::TestSet)) < 0.05;
            });
            VERIFY_WITHIN(wrong, 0, 0.07);
        }
    }

    void theBestOfManyEqualsBeatsNoneInCrossValidation()
    {
        Random random(5);
        const SimulatedFolds folds({.classes = 16, .groups = 3, .separation = 1.5, .byNeighbour = true}, random);
        const double wrong = shareOf(100, [&] {
            std::vector<std::vector<float>> counts(20);
            for (std::vector<float>& ofTrial : counts)
                ofTrial = rightCounts(folds.crossValidate(folds.groups(1, random), random), 48);
            return std::ranges::min(pValuesOf(counts, Testing::CrossValidation)) < 0.05;
        });
        VERIFY_WITHIN(wrong, 0, 0.07);
    }

    void aTrialThatFailsSeldomButWhollyIsNoBetter()
    {
        Random random(8);
        const SimulatedScores scores({.groups = 40, .groupSize = 10, .accuracy = 0.98}, random);
        const std::vector<SimulatedScores::Trial> trials{{.groupCorrelation = 0.99}, {.groupCorrelation = 0}};
        const double wrong = shareOf(300, [&] {
            return std::ranges::min(pValuesOf(scores.rightCounts(trials, random), Testing::TestSet)) < 0.05;
        });
        VERIFY_WITHIN(wrong, 0, 0.07);
    }

    void aTrueLeadIsFound()
    {
        Random random(6);
        const SimulatedScores scores({.groups = 40, .accuracy = 0.95}, random);
        std::vector<SimulatedScores::Trial> trials(20, {.handicap = normalQuantile(0.95) - normalQuantile(0.6)});
        trials[7].handicap = 0;
        const double found = shareOf(
            100, [&] { return pValuesOf(scores.rightCounts(trials, random), Testing::CrossValidation)[0] < 0.05; });
        VERIFY_WITHIN(found, 0.85, 1);
    }

    void hopelessTrialsAndCopiesCostNoPower()
    {
        // Better in 9 groups and worse in one: the exact sign test gives 22 / 1024.
        std::vector<std::vector<float>> counts(2, std::vector<float>(100, 1));
        counts[0][0] = 0;
        std::fill_n(counts[1].begin() + 1, 9, 0);
        const double alone = pValuesOf(counts, Testing::TestSet)[1];
        VERIFY_WITHIN(alone, 0.01, 0.035);

        Random random(7);
        counts.push_back(counts[0]);
        for (int i = 0; i < 30; ++i)
            std::ranges::generate(counts.emplace_back(100), [&] { return random.below(2); });
        const std::vector<double> pValues = pValuesOf(counts, Testing::TestSet);
        QCOMPARE(std::vector(pValues.begin(), pValues.begin() + 3), (std::vector{1.0, alone, 1.0}));
        QVERIFY(std::ranges::max(std::span(pValues).subspan(3)) < 0.01);
    }
};

QTEST_GUILESS_MAIN(ScoreStatisticsTest)
#include "ScoreStatisticsTest.moc"
