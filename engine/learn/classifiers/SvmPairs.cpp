#include "engine/learn/classifiers/SvmPairs.h"

#include "engine/core/numeric/Random.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/classifiers/Smo.h"

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t mostInPart = SvmSolver::mostInstances;
/// A run of pairs shares one solver's memory.
constexpr std::size_t runsOfAThread = 8;
/// Dealing goes on while it leaves no more than this share of the instances.
constexpr double mostLeft = 0.8;

/// One class of a pair.
struct Side {
    std::vector<std::size_t> members;
    std::vector<double> weights; ///< for each member
};

/// Trains the machine of one pair after another.
class PairTrainer {
public:
    PairTrainer(const arma::fmat& instances, std::span<const double> shares, double cost, float gamma)
        : m_instances(instances), m_shares(shares), m_cost(cost), m_gamma(gamma)
    {
    }

    /// Leaves the support vectors in `sides`, of which the first is positive, and gives the bias.
    float train(std::array<Side, 2>& sides, Progress progress)
    {
        for (;; progress = progress.part(0.5)) {
            const std::size_t size = sides[0].members.size() + sides[1].members.size();
            const bool fits = size <= mostInPart;
            const float bias = meanOfParts(sides, progress.part(fits ? 1 : 0.5));
            for (auto& [members, weights] : sides) {
                std::size_t kept = 0;
                for (std::size_t i = 0; i < members.size(); ++i) {
                    members[kept] = members[i];
                    kept += weights[i] > 0 ? 1 : 0;
                }
                members.resize(kept);
                std::erase(weights, 0);
            }
            if (fits || sides[0].members.size() + sides[1].members.size() > mostLeft * size) {
                progress.advance(fits ? 0 : 0.5);
                return bias;
            }
        }
    }

private:
    /// Deals the instances into as few parts as the solver takes, and gives them their mean weights.
    float meanOfParts(std::array<Side, 2>& sides, const Progress& progress)
    {
        const std::size_t size = sides[0].members.size() + sides[1].members.size();
        // A small class would be lost in a share of it, so every part has it whole.
        const std::size_t least = std::min(sides[0].members.size(), sides[1].members.size());
        const std::size_t whole = least < mostInPart / 2 ? least : 0;
        // Each of two classes may leave a part with one more than its share.
        const std::size_t parts = size <= mostInPart ? 1 : blockCount(size - whole, mostInPart - whole - 1);
        for (Side& side : sides)
            side.weights.assign(side.members.size(), 0);

        float bias = 0;
        for (std::size_t part = 0; part < parts; ++part) {
            SvmProblem problem{.instances = m_instances, .gamma = m_gamma};
            std::vector<double*> sums;
            for (double sign = 1; auto& [members, weights] : sides) {
                const std::size_t step = members.size() == whole ? 1 : parts;
                for (std::size_t i = part % step; i < members.size(); i += step) {
                    problem.chosen.push_back(members[i]);
                    // An instance also pays for those that went to other parts.
                    problem.costs.push_back(sign * m_cost * step * m_shares[members[i]]);
                    sums.push_back(&weights[i]);
                }
                sign = -sign;
            }
            const SvmSolution solution = m_solver.solve(problem, progress.part(1.0 / parts));
            for (std::size_t i = 0; i < sums.size(); ++i)
                *sums[i] += std::abs(solution.coefficients[i]) / parts;
            bias += solution.bias / parts;
        }
        return bias;
    }

    const arma::fmat& m_instances;
    std::span<const double> m_shares;
    double m_cost;
    float m_gamma;
    SvmSolver m_solver;
};

struct Pair {
    std::size_t positive = 0;
    std::size_t negative = 0;
    double work = 0;
};

/// The largest first, so that no thread is left with one at the end.
std::vector<Pair> pairsOf(const std::vector<Side>& classes)
{
    std::vector<Pair> pairs;
    for (std::size_t positive = 0; positive < classes.size(); ++positive) {
        for (std::size_t negative = positive + 1; negative < classes.size(); ++negative) {
            const std::size_t instances = classes[positive].members.size() + classes[negative].members.size();
            pairs.push_back({positive, negative, std::pow(instances, 1.5)});
        }
    }
    std::ranges::sort(pairs, std::greater(), &Pair::work);
    return pairs;
}

} // namespace

SvmPairs::SvmPairs(const TrainingSet& data, double cost, float gamma, std::uint64_t seed, const Progress& progress)
    : weights(data.classCount, data.instances.n_cols), biases(data.classCount, data.classCount)
{
    std::vector<Side> classes(data.classCount);
    for (std::size_t instance = 0; instance < data.classes.size(); ++instance)
        classes[data.classes[instance]].members.push_back(instance);
    for (Side& each : classes) {
        if (data.instances.n_cols > mostInPart)
            Random(Random::derive(seed, each.members.front())).shuffle(each.members);
    }
    // In single precision the classes' totals would differ, and what was left over could decide a bias.
    std::vector<double> shares(data.classes.size());
    for (const ClassInstances& each : instancesByClass(data)) {
        for (const std::size_t instance : each.instances)
            shares[instance] = each.instanceWeight * data.repeatsOf(instance);
    }

    const std::vector<Pair> pairs = pairsOf(classes);
    double work = 0;
    for (const Pair& pair : pairs)
        work += pair.work;
    const std::size_t runs = std::min(pairs.size(), runsOfAThread * threadCount());
    parallelFor(runs, [&](std::size_t run) {
        PairTrainer trainer(data.instances, shares, cost, gamma);
        for (std::size_t index = run; index < pairs.size(); index += runs) {
            const auto [positive, negative, pairWork] = pairs[index];
            std::array sides{classes[positive], classes[negative]};
            biases(negative, positive) = trainer.train(sides, progress.part(pairWork / work));
            biases(positive, negative) = -biases(negative, positive);
            for (const auto& [side, rival] : {std::pair(&sides[0], negative), std::pair(&sides[1], positive)}) {
                for (std::size_t i = 0; i < side->members.size(); ++i)
                    weights(rival, side->members[i]) = static_cast<float>(side->weights[i]);
            }
        }
    });
    if (pairs.empty())
        progress.advance(1);
}

} // namespace tymbal
