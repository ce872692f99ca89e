#include "engine/segment/adaptive/Chain.h"

#include "engine/dsp/Levels.h"

namespace tymbal {
namespace {

/// Below the median, since in a song of pairs half of the steps are pauses.
constexpr double typicalShare = 0.4;
constexpr float inStepReach = 0.3F;
constexpr float leastDeviation = 0.09F;
constexpr float placingDeviation = 0.4F; ///< in steps
constexpr float heightDeviation = 0.3F;  ///< from one sound to the next, as a share of their height
/// A song swells more suddenly than it fades.
constexpr float mostRiseCost = 1;
constexpr float mostFallCost = 2.5F;
constexpr float mostPauseCost = 7;

} // namespace

Pace paceOf(const std::vector<Crest>& crests)
{
    std::vector<float> steps;
    for (std::size_t i = 1; i < crests.size(); ++i)
        steps.push_back(crests[i].at - crests[i - 1].at);
    Pace pace{.period = std::max(roughQuantileOf(steps, typicalShare), 1.0F)};
    float inStep = 0;
    float squares = 0;
    float paused = 0;
    for (const float step : steps) {
        const float off = step - pace.period;
        const bool keeps = std::abs(off) < inStepReach * pace.period;
        inStep += keeps ? 1 : 0;
        squares += keeps ? off * off : 0;
        paused += keeps ? 0 : step;
    }
    pace.deviation = std::sqrt(squares / std::max(inStep, 1.0F));
    pace.inStep = inStep / (steps.size() + 2);
    pace.pause = (paused + pace.period) / (steps.size() - inStep + 1);
    return pace;
}

std::vector<Crest> likeliestChain(const std::vector<Crest>& crests, const Pace& pace, float spread)
{
    const float deviation = std::hypot(std::max(pace.deviation, leastDeviation * pace.period), placingDeviation);
    const float pauseCost =
        std::min(std::log(std::max(pace.pause / crestSteps, 2.0F) / (1 - pace.inStep)), mostPauseCost);
    const float stepCost = std::max(
        -std::log(pace.inStep * crestSteps / (std::sqrt(2 * std::numbers::pi_v<float>) * deviation) + 1e-9F), 0.0F);
    const float reach = deviation * std::sqrt(2 * std::max(pauseCost - stepCost, 0.0F));
    const float perSquare = 0.5F / (deviation * deviation);

    struct Link {
        float worth = 0; ///< of the best chain that ends here
        int previous = -1;
    };
    const int count = static_cast<int>(crests.size());
    std::vector<Link> links(count);
    Link best; // of the chains that end early enough for any step to follow; `previous` is its last crest
    int passed = 0;
    const auto pass = [&](float until) {
        for (; passed < count && crests[passed].at < until; ++passed) {
            if (links[passed].worth > best.worth)
                best = {links[passed].worth, passed};
        }
    };
    for (int i = 0, first = 0; i < count; ++i) {
        const Crest& crest = crests[i];
        pass(crest.at - pace.nearest);
        Link link{best.worth - pauseCost, best.previous};
        while (crests[first].at < crest.at - pace.period - reach)
            ++first;
        const float own = heightDeviation * (crest.height - 1);
        const float perHeightSquare = 0.5F / (2 * spread * spread + own * own);
        for (int j = first; j < passed && crests[j].at < crest.at - pace.period + reach; ++j) {
            const float off = crest.at - crests[j].at - pace.period;
            const float rise = crest.height - crests[j].height;
            const float worth = links[j].worth - stepCost - off * off * perSquare -
                                std::min(rise * rise * perHeightSquare, rise > 0 ? mostRiseCost : mostFallCost);
            link = worth > link.worth ? Link{worth, j} : link;
        }
        links[i] = {link.worth + crest.worth, link.previous};
    }
    pass(HUGE_VALF);
    std::vector<Crest> chain;
    for (int i = best.previous; i >= 0; i = links[i].previous)
        chain.push_back(crests[i]);
    std::ranges::reverse(chain);
    return chain;
}

} // namespace tymbal
