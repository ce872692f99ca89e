#include "engine/learn/classifiers/Smo.h"

#include "engine/core/numeric/Sampling.h"
#include "engine/core/numeric/Vectorised.h"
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
/// Each round takes in this many instances of each class, or this share of those taken so far.
constexpr std::size_t leastBatch = 16;
constexpr double batchShare = 0.08;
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

/// The variables that have been taken in come first, in the order of their kernel columns. The rest are 0.
struct Dual {
    std::vector<Variable> variables;
    std::vector<float> gradients;
    std::vector<std::size_t> origins; ///< the place of each in the problem
};

/// The greatest gradient that can rise and the least that can fall. At the optimum they enclose the bias.
struct Extremes {
    float rising = -infinity;
    float falling = infinity;

    /// Of the first `count` variables.
    Extremes(const Dual& dual, std::size_t count)
    {
        for (std::size_t i = 0; i < count; ++i) {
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
    return (std::bit_cast<IndexedGain>(gain) & -SvmSolver::mostInstances) | index;
}

std::int32_t indexOf(IndexedGain best)
{
    return best & (SvmSolver::mostInstances - 1);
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

constexpr Vectorised subtractMultiple = [](std::span<float> gradients, float step, const float* kernel) {
    for (std::size_t i = 0; i < gradients.size(); ++i)
        gradients[i] -= step * kernel[i];
};

/// Optimises the variables that have kernel columns until their gap is below `goal`. The others' gradients go stale.
void optimise(Dual& dual, const KernelColumns& kernel, float goal, const Progress& progress)
{
    std::vector<Variable>& variables = dual.variables;
    const auto gradients = std::span(dual.gradients).first(kernel.size());

    // A bar is 0 where a variable can move that way, and puts it out of the running where it cannot.
    std::vector<float> riseBars(kernel.size());
    std::vector<float> fallBars(kernel.size());
    const auto setBars = [&](std::size_t index) {
        riseBars[index] = variables[index].canRise() ? 0 : infinity;
        fallBars[index] = variables[index].canFall() ? 0 : infinity;
    };
    std::size_t riser = 0;
    for (std::size_t i = 0; i < kernel.size(); ++i) {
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

/// The places, rising, of the next batch. Of equal gradients, as at the start, it takes an even sample.
std::vector<std::size_t> worstOutsiders(const Dual& dual, std::size_t taken)
{
    const Extremes inside(dual, taken);
    const std::size_t most = std::max(leastBatch, static_cast<std::size_t>(batchShare * taken));
    std::vector<std::size_t> worst;
    for (const bool rising : {true, false}) {
        std::vector<std::pair<float, std::size_t>> gaps;
        for (std::size_t i = taken; i < dual.variables.size(); ++i) {
            const float gap = rising ? dual.gradients[i] - inside.falling : inside.rising - dual.gradients[i];
            if (dual.variables[i].canRise() == rising && (gap > 0 || taken == 0))
                gaps.emplace_back(-gap, i);
        }
        if (taken > 0 && gaps.size() > most) {
            std::ranges::nth_element(gaps, gaps.begin() + static_cast<std::ptrdiff_t>(most));
            gaps.resize(most);
        }
        for (const auto& [gap, place] : evenSample(gaps, most))
            worst.push_back(place);
    }
    std::ranges::sort(worst);
    return worst;
}

void takeIn(std::span<const std::size_t> places, Dual& dual, KernelColumns& kernel, const Progress& progress)
{
    if (places.empty())
        return;
    for (std::size_t to = kernel.size(); const std::size_t place : places) {
        std::swap(dual.variables[to], dual.variables[place]);
        std::swap(dual.gradients[to], dual.gradients[place]);
        std::swap(dual.origins[to++], dual.origins[place]);
    }
    kernel.add(places, progress);
}

} // namespace

SvmSolution SvmSolver::solve(const SvmProblem& problem, const Progress& progress)
{
    const std::size_t size = problem.chosen.size();
    Q_ASSERT(size <= mostInstances);
    Dual dual;
    for (const double cost : problem.costs) {
        dual.variables.push_back({.lowest = std::min(cost, 0.0), .highest = std::max(cost, 0.0)});
        dual.gradients.push_back(cost > 0 ? 1 : -1);
        dual.origins.push_back(dual.origins.size());
    }
    KernelColumns kernel({problem.instances, problem.chosen, problem.gamma}, m_memory);

    double reported = 0;
    for (std::size_t round = 0; round < mostRounds; ++round) {
        const float gap = Extremes(dual, size).gap();
        if (gap < tolerance)
            break;
        // The gap starts at 2 and, on the whole, shrinks by a steady factor.
        const double done = std::max<double>(reported, std::log(gap / 2) / std::log(tolerance / 2));
        progress.advance(done - std::exchange(reported, done));

        takeIn(worstOutsiders(dual, kernel.size()), dual, kernel, progress);
        const std::size_t taken = kernel.size();
        std::vector<double> before(taken);
        std::ranges::transform(std::span(dual.variables).first(taken), before.begin(), &Variable::value);
        // The instances still to come will shift the optimum, so it does not pay to find it exactly.
        optimise(dual, kernel, std::max(tolerance / 2, gap / 10), progress);
        for (std::size_t i = 0; i < taken; ++i) {
            if (const auto step = static_cast<float>(dual.variables[i].value - before[i]); step != 0)
                subtractMultiple(std::span(dual.gradients).subspan(taken), step, kernel.of(i) + taken);
        }
    }
    progress.advance(1 - reported);

    const Extremes extremes(dual, size);
    SvmSolution solution{std::vector<double>(size), std::midpoint(extremes.rising, extremes.falling)};
    for (std::size_t i = 0; i < size; ++i)
        solution.coefficients[dual.origins[i]] = dual.variables[i].value;
    return solution;
}

} // namespace tymbal
