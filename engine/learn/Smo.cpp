#include "Smo.h"

#include "RbfKernel.h"
#include "RowBlocks.h"
#include "Vectorised.h"

#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace tymbal {
namespace {

constexpr float tolerance = 1e-3F;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float leastCurvature = 1e-6F;
/// A power of two, so that an index fits the low bits of a Bid.
constexpr std::int32_t workingRows = 1024;
/// These two only stop a problem that rounding keeps from ever meeting the tolerance.
constexpr std::size_t mostSteps = 10'000'000;
constexpr std::size_t mostRounds = 100'000;

/// A coefficient of the dual problem. Raising one and lowering another by as much improves the solution if the first
/// has the greater gradient, which is the row's class (1 or -1) less its decision value without the bias.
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

/// The bits of a merit, with an index in place of the last few. Merits from 0 up order as their bids do and beat all
/// negative ones, so the search for the best index is a maximum of integers, which compilers vectorise.
using Bid = std::int32_t;

Bid bid(float merit, std::int32_t index)
{
    return (std::bit_cast<Bid>(merit) & -workingRows) | index;
}

std::int32_t bidder(Bid best)
{
    return best & (workingRows - 1);
}

float curvature(float kernel)
{
    return std::max(2 - 2 * kernel, leastCurvature);
}

/// Applies a step to the gradients, and finds the greatest that can rise. One of those must reach `floor`.
TYMBAL_VECTORISED std::int32_t stepAndPickRiser(std::span<float> gradients, float step, const float* risen,
                                                const float* fallen, const float* riseBars, float floor)
{
    Bid best = std::numeric_limits<Bid>::min();
    const auto count = static_cast<std::int32_t>(gradients.size());
    for (std::int32_t i = 0; i < count; ++i) {
        gradients[i] -= step * (risen[i] - fallen[i]);
        best = std::max(best, bid(gradients[i] - floor - riseBars[i], i));
    }
    return bidder(best);
}

struct Partner {
    std::int32_t index = 0;
    float gap = 0; ///< between the riser's gradient and the least that can fall; 0 if none is lower
};

/// The variable whose fall gains most together with the rise of one whose gradient is `top`.
TYMBAL_VECTORISED Partner pickFaller(std::span<const float> gradients, float top, const float* kernel,
                                     const float* fallBars)
{
    Bid best = 0;
    std::int32_t widest = 0;
    const auto count = static_cast<std::int32_t>(gradients.size());
    for (std::int32_t i = 0; i < count; ++i) {
        const float gap = top - gradients[i] - fallBars[i];
        widest = std::max(widest, std::bit_cast<std::int32_t>(gap));
        best = std::max(best, bid(gap * std::abs(gap) / curvature(kernel[i]), i));
    }
    return {bidder(best), std::bit_cast<float>(widest)};
}

/// Optimises at most workingRows variables until their gap is below `goal`. A row of the kernel is computed when it is
/// first needed; most never are.
void optimise(Dual& dual, const RbfPoints& points, float goal, const Progress& progress)
{
    auto& [variables, gradients] = dual;
    std::vector<std::vector<float>> kernel(points.size());
    const auto kernelRow = [&](std::size_t index) {
        if (kernel[index].empty())
            kernel[index] = points.kernelRow(index);
        return kernel[index].data();
    };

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
        const float* risen = kernelRow(riser);
        const auto [faller, gap] = pickFaller(gradients, gradients[riser], risen, fallBars.data());
        if (gap < goal)
            return;
        const float* fallen = kernelRow(faller);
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
        const auto end = candidates.begin() + std::min<std::ptrdiff_t>(workingRows / 4, std::ssize(candidates));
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
    std::vector<std::size_t> rows;
    for (const std::size_t index : working) {
        part.variables.push_back(dual.variables[index]);
        part.gradients.push_back(dual.gradients[index]);
        rows.push_back(problem.chosen[index]);
    }
    optimise(part, RbfPoints(problem.rows, rows, problem.gamma), goal, progress);

    std::vector<std::size_t> movedRows;
    Matrix falls(working.size(), 1);
    for (std::size_t i = 0; i < working.size(); ++i) {
        Variable& variable = dual.variables[working[i]];
        if (variable.value != part.variables[i].value) {
            falls(movedRows.size(), 0) = static_cast<float>(variable.value - part.variables[i].value);
            movedRows.push_back(rows[i]);
            variable = part.variables[i];
        }
    }
    const RbfPoints moved(problem.rows, movedRows, problem.gamma);
    parallelFor(blocks.size(), [&](std::size_t block) {
        moved.addWeightedSums(falls, blocks[block], &dual.gradients[block * workingRows], progress);
    });
}

void optimiseInParts(const SvmProblem& problem, Dual& dual, const Progress& progress)
{
    const std::size_t size = problem.chosen.size();
    std::vector<RbfPoints> blocks(blockCount(size, workingRows));
    forEachRowBlock(size, workingRows, progress.part(0), [&](std::size_t first, std::size_t count) {
        blocks[first / workingRows] = {problem.rows, std::span(problem.chosen).subspan(first, count), problem.gamma};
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

        // Keeping the last round's rows stops two sets from undoing each other's work in turn.
        const std::vector<std::size_t> worst = worstViolators(dual);
        std::vector<std::size_t> working = std::exchange(previous, worst);
        working.insert(working.end(), worst.begin(), worst.end());
        std::ranges::sort(working);
        working.erase(std::unique(working.begin(), working.end()), working.end());
        // The other rows will shift the optimum, so it does not pay to find it exactly.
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
    if (problem.chosen.size() > workingRows) {
        optimiseInParts(problem, dual, progress);
    } else {
        optimise(dual, RbfPoints(problem.rows, problem.chosen, problem.gamma), tolerance, progress);
        progress.advance(1);
    }

    const Extremes extremes(dual);
    SvmSolution solution{.bias = std::midpoint(extremes.rising, extremes.falling)};
    for (const Variable& variable : dual.variables)
        solution.coefficients.push_back(variable.value);
    return solution;
}

} // namespace tymbal
