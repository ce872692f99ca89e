#include "engine/audio/decode/TriggerGaps.h"

#include <algorithm>
#include <cmath>

namespace tymbal {
namespace {

constexpr Frame markerFrames = 256;
constexpr Frame countBits = 32;

/// The number of blocks that these samples stand for; 0 where they are no marker.
Frame blocksOf(std::span<const short> marker)
{
    Frame count = 0;
    for (Frame bit = 0; bit < countBits; ++bit) {
        if (std::abs(marker[bit]) != 1)
            return 0;
        count |= Frame{marker[bit] == 1} << bit;
    }
    return std::ranges::all_of(marker.subspan(countBits), [](short sample) { return sample == 0; }) ? count : 0;
}

} // namespace

short TriggerGaps::markerSample(float sample)
{
    const float steps = sample * 32768;
    return static_cast<short>(steps == 0 || std::abs(steps) == 1 ? steps : 2);
}

// Markers are sought at every sample, since a program that saves the file again moves them off their boundaries.
TriggerGaps::TriggerGaps(const Source& read, Frame storedFrames)
{
    std::vector<short> held;
    for (Frame end = 0; end < storedFrames;) {
        const std::span<const short> piece = read(end, storedFrames - end);
        held.insert(held.end(), piece.begin(), piece.end());
        end += std::ssize(piece);
        Frame place = 0;
        while (place + markerFrames <= std::ssize(held)) {
            const std::span<const short> window = std::span(held).subspan(place, markerFrames);
            const Frame blocks = blocksOf(window);
            if (blocks > 0) {
                const Frame stored = end - std::ssize(held) + place;
                const Frame start = stored + addedFrames();
                m_gaps.push_back({{start, start + blocks * markerFrames}, stored + markerFrames});
                if (addedFrames() > mostAddedFrames)
                    return;
            }
            // No marker holds a louder sample.
            place += blocks > 0 || std::abs(window.back()) > 1 ? markerFrames : 1;
        }
        held.erase(held.begin(), held.begin() + place);
    }
}

TriggerGaps::Stretch TriggerGaps::at(Frame start, Frame wanted) const
{
    const auto next = std::ranges::upper_bound(m_gaps, start, {}, [](const Gap& gap) { return gap.range.end; });
    if (next != m_gaps.end() && next->range.start <= start)
        return {.silent = true, .length = std::min(wanted, next->range.end - start)};
    return {.storedStart = start - addedBefore(next),
            .length = next == m_gaps.end() ? wanted : std::min(wanted, next->range.start - start)};
}

Frame TriggerGaps::storedFrame(Frame frame) const
{
    const auto next =
        std::ranges::upper_bound(m_gaps, frame, {}, [](const Gap& gap) { return gap.range.end - markerFrames / 2; });
    const Frame stored = frame - addedBefore(next);
    return next == m_gaps.end() ? stored : std::min(stored, next->storedEnd - markerFrames / 2);
}

FrameRange TriggerGaps::restored(FrameRange stored) const
{
    const auto middle = [](const Gap& gap) { return gap.storedEnd - markerFrames / 2; };
    const Frame start = stored.start + addedBefore(std::ranges::upper_bound(m_gaps, stored.start, {}, middle));
    const Frame end = stored.end + addedBefore(std::ranges::lower_bound(m_gaps, stored.end, {}, middle));
    return {start, std::max(start, end)};
}

Frame TriggerGaps::addedBefore(std::vector<Gap>::const_iterator gap) const
{
    return gap == m_gaps.begin() ? 0 : gap[-1].range.end - gap[-1].storedEnd;
}

} // namespace tymbal
