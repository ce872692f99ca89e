#include "engine/survey/spotting/SongRuns.h"

namespace tymbal {
namespace {

/// No verdict is taken to be surer than this that a window is not some class.
constexpr double leastChance = 0.01;
/// In nats, against the evidence of windows that do not overlap.
constexpr double edgePrice = 0.8;
constexpr double changePrice = 2.5;

/// An empty label stands for no song.
double chanceOf(const Verdict& verdict, const QString& label)
{
    if (label.isEmpty()) {
        double rest = 1;
        for (const Guess& guess : verdict.best)
            rest -= guess.confidence;
        return std::max(verdict.kind == Verdict::Kind::Background ? verdict.answer.confidence : rest / 2, leastChance);
    }
    const auto guess = std::ranges::find(verdict.best, label, &Guess::label);
    return guess == verdict.best.end() ? leastChance : std::max(guess->confidence, leastChance);
}

/// No song, then each class that is the likeliest in some window.
QStringList statesOf(std::span<const Verdict> verdicts)
{
    QStringList states = {QString()};
    for (const Verdict& verdict : verdicts) {
        if (verdict.kind != Verdict::Kind::Background && !verdict.best.empty() &&
            !states.contains(verdict.best.front().label))
            states << verdict.best.front().label;
    }
    return states;
}

std::vector<int> likeliestPath(std::span<const Verdict> verdicts, const QStringList& states, double weight)
{
    const auto price = [](int from, int to) { return from == to ? 0 : from == 0 || to == 0 ? edgePrice : changePrice; };
    const int count = states.size();
    std::vector<double> costs(count);
    std::vector<std::vector<int>> cameFrom;
    for (const Verdict& verdict : verdicts) {
        const std::vector<double> before = costs;
        const int cheapestSong = std::min_element(before.begin() + 1, before.end()) - before.begin();
        std::vector<int>& origins = cameFrom.emplace_back(count);
        for (int state = 0; state < count; ++state) {
            const auto costFrom = [&](int from) { return before[from] + price(from, state); };
            origins[state] = std::ranges::min({state, 0, cheapestSong}, {}, costFrom);
            costs[state] = costFrom(origins[state]) - weight * std::log(chanceOf(verdict, states[state]));
        }
    }
    std::vector<int> path(verdicts.size());
    int state = std::ranges::min_element(costs) - costs.begin();
    for (std::size_t i = path.size(); i-- > 0; state = cameFrom[i][state])
        path[i] = state;
    return path;
}

} // namespace

std::vector<SongRun> findSongRuns(std::span<const Verdict> verdicts, double newShare)
{
    const QStringList states = statesOf(verdicts);
    if (states.size() == 1)
        return {};
    const std::vector<int> path = likeliestPath(verdicts, states, newShare);
    std::vector<SongRun> runs;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (path[i] == 0)
            continue;
        if (i == 0 || path[i] != path[i - 1])
            runs.push_back({i, i, i});
        SongRun& run = runs.back();
        run.end = i + 1;
        if (chanceOf(verdicts[i], states[path[i]]) > chanceOf(verdicts[run.clearest], states[path[i]]))
            run.clearest = i;
    }
    return runs;
}

} // namespace tymbal
