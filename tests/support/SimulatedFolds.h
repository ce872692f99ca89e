#pragma once

#include "engine/core/numeric/Random.h"
#include "engine/learn/evaluation/ConfusionMatrix.h"
#include "engine/learn/evaluation/ScoreStatistics.h"

#include <algorithm>
#include <array>

namespace tymbal::test {

/// Cross-validates a simple classifier on normal clouds. Each group trains the models that test the others, so the
/// groups' mistakes are not independent, as in a real comparison.
class SimulatedFolds {
public:
    struct Design {
        int classes = 2;
        int groups = 2;           ///< of each class
        int groupSize = 1;        ///< instances
        double separation = 1;    ///< the deviation of the classes' centres, where that of a class's groups is 1
        bool byNeighbour = false; ///< names by the nearest group, and not by the nearest class mean
    };
    using Point = std::array<double, 4>;

    SimulatedFolds(const Design& design, Random& random) : m_design(design)
    {
        for (int i = 0; i < design.classes; ++i)
            m_centres.insert(m_centres.end(), design.groups, near({}, design.separation, random));
    }

    /// A point for each group. `share` is of its variance about its class's centre.
    std::vector<Point> groups(double share, Random& random) const { return moved(m_centres, share, random); }

    static std::vector<Point> moved(std::vector<Point> points, double variance, Random& random)
    {
        for (Point& point : points)
            point = near(point, std::sqrt(variance), random);
        return points;
    }

    /// With `truth`, also counts there how the folds' models name new groups.
    std::vector<Prediction> crossValidate(const std::vector<Point>& groups, Random& random,
                                          ConfusionMatrix* truth = nullptr) const
    {
        constexpr double instanceDeviation = 0.5;
        std::vector<Prediction> predictions;
        for (int fold = 0; fold < folds; ++fold) {
            const std::vector<Example> model = learnWithout(fold, groups);
            for (int group = fold; group < std::ssize(groups); group += folds) {
                const int own = group / m_design.groups;
                for (int i = 0; i < m_design.groupSize; ++i)
                    predictions.push_back({own, name(model, near(groups[group], instanceDeviation, random)), group});
                for (int i = 0; truth != nullptr && i < 40; ++i)
                    truth->add(own, name(model, near(m_centres[group], std::hypot(1, instanceDeviation), random)));
            }
        }
        return predictions;
    }

private:
    static constexpr int folds = 5;

    struct Example {
        Point point{};
        int classIndex = 0;
    };

    static Point near(Point point, double deviation, Random& random)
    {
        for (double& value : point)
            value = random.normal(value, deviation);
        return point;
    }

    std::vector<Example> learnWithout(int fold, const std::vector<Point>& groups) const
    {
        std::vector<Example> examples;
        for (int group = 0, averaged = 0; group < std::ssize(groups); ++group) {
            if (group % folds == fold)
                continue;
            if (m_design.byNeighbour || examples.empty() || examples.back().classIndex != group / m_design.groups) {
                examples.push_back({{}, group / m_design.groups});
                averaged = 0;
            }
            ++averaged;
            for (std::size_t i = 0; i < Point().size(); ++i)
                examples.back().point[i] += (groups[group][i] - examples.back().point[i]) / averaged;
        }
        return examples;
    }

    static int name(const std::vector<Example>& model, const Point& point)
    {
        std::pair<double, int> nearest{INFINITY, 0};
        for (const Example& example : model) {
            double squares = 0;
            for (std::size_t i = 0; i < point.size(); ++i)
                squares += (point[i] - example.point[i]) * (point[i] - example.point[i]);
            nearest = std::min(nearest, {squares, example.classIndex});
        }
        return nearest.second;
    }

    Design m_design;
    std::vector<Point> m_centres; ///< of each group's class
};

} // namespace tymbal::test
