#include "engine/learn/classifiers/Smo.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/classifiers/RbfKernel.h"

#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace tymbal {
namespace {

constexpr float tolerance = 1e-3F;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float leastCurvature = 1e-6F;
/// A power of two, so that an index fits the low bits of a IndexedGain.
constexpr std::int32_t workingSetSize = 1024;
/// These two only stop a problem that rounding keeps from ever meeting the tolerance.
constexpr std::size_t mostSteps = 10'000'000;
constexpr std::size_t mostRounds = 100'000;

/// A coefficient of the dual problem. Raising one and lowering another by as much improves the solution if the first
/// has the greater gradient, which is the instance's class (1 or -1) less its decision value without the bias.
struct Variable {
    double value = 0;
    double lowest = 0;
    double highest = 0;

    bool canRise() const { return value < highest; }
    bool canFall() const { return value > lowest; }

    /// Rounding must not leave it a hair from a bound, where it would count as free and decide the bias.
    void move(double step)
    {
        const double hair = 1e-9 * (std::abs(value) + std::abs(step));
        value += step;
        if (value > highest - hair)
            value = highest;
        else if (value < lowest + hair)
            value = lowest;
    }
};

struct Dual {
    std::vector<Variable> variables;
    std::vector<float> gradients;
};

/// The greatest gradient that can rise and the least that can fall. At the optimum they enclose the bias.
struct Extremes {
    float rising = -infinity;
    float falling = infinity;

    explicit Extremes(const Dual& dual)
    {
        for (std::size_t i = 0; i < dual.variables.size(); ++i) {
            if (dual.variables[i].canRise())
                rising = std::max(rising, dual.gradients[i]);
            if (dual.variables[i].canFall())
                falling = std::min(falling, dual.gradients[i]);
        }
    }

    float gap() const { return rising - falling; }
};

/// The bits of a gain, with an index in place of the last few. Gains from 0 up keep their order as integers, and beat
/// all negative ones, so the search for the best index is a maximum of integers, which compilers vectorise.
using IndexedGain = std::int32_t;

IndexedGain indexed(float gain, std::int32_t index)
{
    return (std::bit_cast<IndexedGain>(gain) & -workingSetSize) | index;
}

std::int32_t indexOf(IndexedGain best)
{
    return best & (workingSetSize - 1);
}

float curvature(float kernel)
{
    return std::max(2 - 2 * kernel, leastCurvature);
}

/// Applies a step to the gradients, and finds the greatest that can rise. One of those must reach `floor`.
constexpr Vectorised stepAndPickRiser = [](std::span<float> gradients, float step, const float* risen,
                                           const float* fallen, const float* riseBars, float floor) -> std::int32_t {
    IndexedGain best = std::numeric_limits<IndexedGain>::min();
    const auto count = static_cast<std::int32_t>(gradients.size());
    for (std::int32_t i = 0; i < count; ++i) {
        gradients[i] -= step * (risen[i] - fallen[i]);
        best = std::max(best, indexed(gradients[i] - floor - riseBars[i], i));
    }
    return indexOf(best);
};

struct Partner {
    std::int32_t index = 0;
    float gap = 0; ///< between the riser's gradient and the least that can fall; 0 if none is lower
};

/// The variable whose fall gains most together with the rise of one whose gradient is `top`.
constexpr Vectorised pickFaller = [](std::span<const float> gradients, float top, const float* kernel,
                                     const float* fallBars) -> Partner {
    IndexedGain best = 0;
    std::int32_t widest = 0;
    const auto count = static_cast<std::int32_t>(gradients.size());
    for (std::int32_t i = 0; i < count; ++i) {
        const float gap = top - gradients[i] - fallBars[i];
        widest = std::max(widest, std::bit_cast<std::int32_t>(gap));
        best = std::max(best, indexed(gap * std::abs(gap) / curvature(kernel[i]), i));
    }
    return {indexOf(best), std::bit_cast<float>(widest)};
};

/// Optimises at most workingSetSize variables until their gap is below `goal`.
void optimise(Dual& dual, const RbfPoints& points, float goal, const Progress& progress)
{
    auto& [variables, gradients] = dual;
    KernelColumns kernel(points);

    // A bar is 0 where a variable can move that way, and puts it out of the running where it cannot.
    std::vector<float> riseBars(points.size());
    std::vector<float> fallBars(points.size());
    const auto setBars = [&](std::size_t index) {
        riseBars[index] = variables[index].canRise() ? 0 : infinity;
        fallBars[index] = variables[index].canFall() ? 0 : infinity;
    };
    std::size_t riser = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        setBars(i);
        if (gradients[i] - riseBars[i] > gradients[riser] - riseBars[riser])
            riser = i;
    }

    for (std::size_t steps = 0; steps < mostSteps; ++steps) {
        progress.check();
        const float* risen = kernel.of(riser);
        const auto [faller, gap] = pickFaller(gradients, gradients[riser], risen, fallBars.data());
        if (gap < goal)
            return;
        const float* fallen = kernel.of(faller);
        Variable& up = variables[riser];
        Variable& down = variables[faller];
        const double unbounded = (gradients[riser] - gradients[faller]) / curvature(risen[faller]);
        const double step = std::min({unbounded, up.highest - up.value, down.value - down.lowest});
        up.move(step);
        down.move(-step);
        setBars(riser);
        setBars(faller);
        // The faller can now rise again, and its gradient has only grown.
        riser = stepAndPickRiser(gradients, static_cast<float>(step), risen, fallen, riseBars.data(),
                                 gradients[faller] - tolerance);
    }
}

/// The variables that most want to rise and to fall, half a working set in all, in rising order of index.
std::vector<std::size_t> worstViolators(const Dual& dual)
{
    std::vector<std::size_t> worst;
    for (const bool rising : {true, false}) {
        std::vector<std::pair<float, std::size_t>> candidates;
        for (std::size_t i = 0; i < dual.variables.size(); ++i) {
            if (rising ? dual.variables[i].canRise() : dual.variables[i].canFall())
                candidates.emplace_back(rising ? -dual.gradients[i] : dual.gradients[i], i);
        }
        const auto end = candidates.begin() + std::min<std::ptrdiff_t>(workingSetSize / 4, std::ssize(candidates));
        std::nth_element(candidates.begin(), end, candidates.end());
        for (auto candidate = candidates.begin(); candidate != end; ++candidate)
            worst.push_back(candidate->second);
    }
    return worst;
}

/// Optimises the variables of `working` alone, and brings all gradients up to date.
void optimisePart(const SvmProblem& problem, const std::vector<RbfPoints>& blocks,
                  const std::vector<std::size_t>& working, Dual& dual, float goal, const Progress& progress)
{
    Dual part;
    std::vector<std::size_t> instances;
    for (const std::size_t index : working) {
        part.variables.push_back(dual.variables[index]);
        part.gradients.push_back(dual.gradients[index]);
        instances.push_back(problem.chosen[index]);
    }
    optimise(part, RbfPoints(problem.instances, instances, problem.gamma), goal, progress);

    std::vector<std::size_t> movedInstances;
    arma::fmat falls(1, working.size());
    for (std::size_t i = 0; i < working.size(); ++i) {
        Variable& variable = dual.variables[working[i]];
        if (variable.value != part.variables[i].value) {
            falls(0, movedInstances.size()) = static_cast<float>(variable.value - part.variables[i].value);
            movedInstances.push_back(instances[i]);
            variable = part.variables[i];
        }
    }
    const RbfPoints moved(problem.instances, movedInstances, problem.gamma);
    parallelFor(blocks.size(), [&](std::size_t block) {
        const auto gradients = std::span(dual.gradients).subspan(block * workingSetSize);
        std::ranges::transform(moved.weightedSums(falls, blocks[block], progress), gradients, gradients.begin(),
                               std::plus());
    });
}

void optimiseInParts(const SvmProblem& problem, Dual& dual, const Progress& progress)
{
    const std::size_t size = problem.chosen.size();
    std::vector<RbfPoints> blocks(blockCount(size, workingSetSize));
    forEachBlock(size, workingSetSize, progress.part(0), [&](std::size_t first, std::size_t count) {
        blocks[first / workingSetSize] = {problem.instances, std::span(problem.chosen).subspan(first, count),
                                          problem.gamma};
    });

    double reported = 0;
    std::vector<std::size_t> previous;
    for (std::size_t round = 0; round < mostRounds; ++round) {
        const float gap = Extremes(dual).gap();
        if (gap < tolerance)
            break;
        // The gap starts at 2 and, on the whole, shrinks by a steady factor.
        const double done = std::max<double>(reported, std::log(gap / 2) / std::log(tolerance / 2));
        progress.advance(done - std::exchange(reported, done));

        // Keeping the last round's instances stops two sets from undoing each other's work in turn.
        const std::vector<std::size_t> worst = worstViolators(dual);
        std::vector<std::size_t> working = std::exchange(previous, worst);
        working.insert(working.end(), worst.begin(), worst.end());
        std::ranges::sort(working);
        working.erase(std::unique(working.begin(), working.end()), working.end());
        // The other instances will shift the optimum, so it does not pay to find it exactly.
        optimisePart(problem, blocks, working, dual, std::max(tolerance / 2, gap / 10), progress);
    }
    progress.advance(1 - reported);
}

} // namespace

SvmSolution solveSvm(const SvmProblem& problem, const Progress& progress)
{
    Dual dual;
    for (const double cost : problem.costs) {
        dual.variables.push_back({.lowest = std::min(cost, 0.0), .highest = std::max(cost, 0.0)});
        dual.gradients.push_back(cost > 0 ? 1 : -1);
    }
    if (problem.chosen.size() > workingSetSize) {
        optimiseInParts(problem, dual, progress);
    } else {
        optimise(dual, RbfPoints(problem.instances, problem.chosen, problem.gamma), tolerance, progress);
        progress.advance(1);
    }

    const Extremes extremes(dual);
    SvmSolution solution{.bias = std::midpoint(extremes.rising, extremes.falling)};
    for (const Variable& variable : dual.variables)
        solution.coefficients.push_back(variable.value);
    return solution;
}

} // namespace tymbal
