#pragma once

#include "engine/core/numeric/Random.h"
#include "engine/learn/evaluation/ConfusionMatrix.h"
#include "engine/learn/evaluation/ScoreStatistics.h"

#include <algorithm>
#include <array>
#include <numeric>

/// Predictions whose true scores are known, for checking intervals and tests at their stated level. An instance is
/// named rightly where a normal variable, of which its group shares a part, lies below its class's threshold.
namespace tymbal::test {

struct Study {
    enum class Layout {
        Even,    ///< every class has `groups` groups
        Uneven,  ///< from two groups to twice `groups`
        TestSet, ///< of every four classes, one has no test sound and one has a single group
        Sites    ///< every group holds every class
    };
    enum class Mistakes { Anywhere, Neighbour, OneClass };

    int classes = 2;
    int groups = 2;
    Layout layout = Layout::Even;
    double groupSize = 1;  ///< the median number of recordings or instances
    double sizeSpread = 0; ///< the deviation of its logarithm
    double accuracy = 0.7; ///< of a typical class
    double classSpread = 0;
    double groupCorrelation = 0;
    double sizeEffect = 0; ///< how much easier large groups are
    Mistakes mistakes = Mistakes::Anywhere;
};

inline std::array<double, 3> scoresOf(const ConfusionMatrix& matrix)
{
    return {matrix.accuracy(), matrix.balancedAccuracy(), matrix.macroF1()};
}

inline bool holds(Interval interval, double value)
{
    return interval.low <= value && value <= interval.high;
}

inline double normalBelow(double value)
{
    return std::erfc(-value / std::numbers::sqrt2) / 2;
}

inline double normalQuantile(double share)
{
    double value = 0;
    for (int halvings = 0; halvings < 40; ++halvings)
        value += std::ldexp(normalBelow(value) < share ? 4 : -4, -halvings);
    return value;
}

/// One collection of groups, whose predictions can be drawn again and again.
class SimulatedScores {
public:
    SimulatedScores(const Study& study, Random& random) : m_study(study)
    {
        using enum Study::Layout;
        const double typical = normalQuantile(study.accuracy) * std::hypot(1, study.classSpread);
        for (int truth = 0; truth < study.classes; ++truth) {
            const double threshold = random.normal(typical, study.classSpread);
            int groups = study.layout == Uneven ? 2 + random.below(2 * study.groups - 1) : study.groups;
            if (study.layout == TestSet && truth % 2 == 1)
                groups = truth % 4 == 1 ? 1 : 0;
            for (int i = 0; i < groups; ++i) {
                const double largeness = random.normal();
                const auto size = std::lround(study.groupSize * std::exp(study.sizeSpread * largeness));
                const int group = study.layout == Sites ? i : m_groupCount;
                m_groupCount = std::max(m_groupCount, group + 1);
                m_parts.push_back({truth, group, std::clamp(static_cast<int>(size), 1, 200),
                                   threshold + study.sizeEffect * largeness});
            }
        }
    }

    int groupCount() const { return m_groupCount; }

    /// Accuracy, balanced accuracy and macro F1 on endless new groups of these classes and sizes.
    std::array<double, 3> trueScores() const
    {
        std::vector<std::array<double, 3>> classes(m_study.classes); // truths, rights and predictions
        for (const Part& part : m_parts) {
            const double rights = part.size * normalBelow(part.threshold);
            classes[part.truth][0] += part.size;
            classes[part.truth][1] += rights;
            classes[part.truth][2] += rights;
            for (int other = 0; other < m_study.classes - 1; ++other)
                classes[mistake(part.truth, other)][2] += (part.size - rights) / (m_study.classes - 1);
        }
        std::erase_if(classes, [](const auto& counts) { return counts[0] == 0; });
        std::array<double, 3> sums{};
        double total = 0;
        for (const auto& [truths, rights, predictions] : classes) {
            total += truths;
            sums = {sums[0] + rights, sums[1] + rights / truths, sums[2] + 2 * rights / (truths + predictions)};
        }
        return {sums[0] / total, sums[1] / classes.size(), sums[2] / classes.size()};
    }

    std::vector<Prediction> predictions(Random& random) const
    {
        const std::vector<double> hardness = normals(m_groupCount, random);
        const double shared = m_study.groupCorrelation;
        std::vector<Prediction> all;
        for (const Part& part : m_parts) {
            const double recall =
                normalBelow((part.threshold - std::sqrt(shared) * hardness[part.group]) / std::sqrt(1 - shared));
            const auto anyMistake = [&] { return mistake(part.truth, random.below(m_study.classes - 1)); };
            const int usualMistake = anyMistake();
            for (int i = 0; i < part.size; ++i) {
                const int named = random.uniform() < recall   ? part.truth
                                  : random.uniform() < shared ? usualMistake
                                                              : anyMistake();
                all.push_back({part.truth, named, part.group});
            }
        }
        return all;
    }

    struct Trial {
        double handicap = 0;    ///< trials with the same one are equally accurate
        int family = 0;         ///< trials of one family err alike
        double correlation = 0; ///< with the others of its family
        double groupCorrelation = 0;
    };

    /// For each trial, how many of each group's instances it names rightly.
    std::vector<std::vector<float>> rightCounts(std::span<const Trial> trials, Random& random) const
    {
        std::vector<std::vector<float>> counts(trials.size(), std::vector<float>(m_groupCount));
        const auto draw = [&] {
            const std::vector<double> families = normals(trials.back().family + 1, random);
            std::vector<double> values = normals(trials.size(), random);
            for (std::size_t i = 0; i < trials.size(); ++i) {
                const double shared = trials[i].correlation;
                values[i] = std::sqrt(shared) * families[trials[i].family] + std::sqrt(1 - shared) * values[i];
            }
            return values;
        };
        std::vector<std::vector<double>> hardness(m_groupCount);
        std::ranges::generate(hardness, draw);
        for (const Part& part : m_parts) {
            std::vector<double> luck(part.size);
            std::ranges::generate(luck, [&] { return random.uniform(); });
            for (std::size_t i = 0; i < trials.size(); ++i) {
                const double shared = trials[i].groupCorrelation;
                const double margin = part.threshold - trials[i].handicap - std::sqrt(shared) * hardness[part.group][i];
                const double recall = normalBelow(margin / std::sqrt(1 - shared));
                for (const double common : luck) {
                    const double own = random.uniform() < trials[i].correlation ? common : random.uniform();
                    counts[i][part.group] += own < recall ? 1 : 0;
                }
            }
        }
        return counts;
    }

private:
    /// One class's sound in one group.
    struct Part {
        int truth = 0;
        int group = 0;
        int size = 0;
        double threshold = 0;
    };

    static std::vector<double> normals(std::size_t count, Random& random)
    {
        std::vector<double> values(count);
        std::ranges::generate(values, [&] { return random.normal(); });
        return values;
    }

    /// One of the equally likely wrong names. Where they lean to one class, two in three go there.
    int mistake(int truth, int which) const
    {
        const int favourite = m_study.mistakes == Study::Mistakes::Neighbour ? (truth ^ 1) % m_study.classes : 0;
        if (m_study.mistakes != Study::Mistakes::Anywhere && which % 3 != 2 && favourite != truth)
            return favourite;
        return which < truth ? which : which + 1;
    }

    Study m_study;
    std::vector<Part> m_parts;
    int m_groupCount = 0;
};

/// The first trial with the most right.
inline std::size_t leaderOf(const std::vector<std::vector<float>>& counts)
{
    const auto total = [](const std::vector<float>& each) { return std::reduce(each.begin(), each.end()); };
    return std::ranges::max_element(counts, {}, total) - counts.begin();
}

} // namespace tymbal::test
