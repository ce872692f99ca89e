#include "app/gui/document/History.h"

namespace tymbal {
namespace {

constexpr std::size_t mostSteps = 10000;
/// About 200 MB. The latest step is kept whatever its size.
constexpr std::size_t mostSegmentsInHistory = 1'000'000;

std::size_t segmentCount(const History::Step& step)
{
    return step.delta->segments.before.size() + step.delta->segments.after.size();
}

/// The recording as it is now, if its file has changed since `old`; else null.
const Recording* changedOnDisk(const Collection& collection, const Recording& old)
{
    const Recording* now = collection.find(old.id);
    return now && now->path == old.path && now->stamp != old.stamp ? now : nullptr;
}

void update(const Collection& collection, Recording& recording)
{
    const Recording* now = changedOnDisk(collection, recording);
    if (!now)
        return;
    recording.format = now->format;
    recording.format.sampleRate =
        qRound(now->format.sampleRate / now->notes.timeExpansion * recording.notes.timeExpansion);
    recording.stamp = now->stamp;
    recording.cutShort = now->cutShort;
}

} // namespace

History::Step History::next(Direction direction) const
{
    return m_steps.at(direction).empty() ? Step() : m_steps.at(direction).back();
}

void History::add(Step step)
{
    m_steps[Redo].clear();
    std::deque<Step>& done = m_steps[Undo];
    done.push_back(std::move(step));
    std::size_t held = 0;
    for (const Step& each : done)
        held += segmentCount(each);
    while (done.size() > 1 && (done.size() > mostSteps || held > mostSegmentsInHistory)) {
        held -= segmentCount(done.front());
        done.pop_front();
    }
}

void History::turn(Direction direction, std::shared_ptr<const Delta> inverse)
{
    m_steps.at(direction == Undo ? Redo : Undo).push_back({next(direction).text, std::move(inverse)});
    m_steps.at(direction).pop_back();
}

void History::clear()
{
    m_steps = {};
}

void History::takeFileFacts(const Collection& collection)
{
    const auto isOutdated = [&](const Recording& old) { return changedOnDisk(collection, old) != nullptr; };
    for (std::deque<Step>& steps : m_steps) {
        for (Step& step : steps) {
            if (std::ranges::none_of(step.delta->recordings.before, isOutdated) &&
                std::ranges::none_of(step.delta->recordings.after, isOutdated))
                continue;
            auto updated = std::make_shared<Delta>(*step.delta);
            for (std::vector<Recording>* side : {&updated->recordings.before, &updated->recordings.after})
                std::ranges::for_each(*side, std::bind_front(update, std::cref(collection)));
            step.delta = std::move(updated);
        }
    }
}

} // namespace tymbal
