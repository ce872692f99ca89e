#include "engine/segment/LevelTrace.h"

namespace tymbal {

LevelTrace::LevelTrace(FrameRange traced, int columns)
    : range(traced), envelopeDb(traced.empty() ? 0 : std::max(columns, 0), nothingDb), thresholdDb(envelopeDb)
{
}

void LevelTrace::raise(FrameRange frames, float envelope, float threshold)
{
    if (!covers(frames))
        return;
    frames = frames.within(range);
    const Frame columns = std::ssize(envelopeDb);
    const float envelopeLevel = 10 * std::log10(envelope);
    const float thresholdLevel = 10 * std::log10(threshold);
    for (Frame column = (frames.start - range.start) * columns / range.length();
         column * range.length() < (frames.end - range.start) * columns; ++column) {
        envelopeDb[column] = std::max(envelopeDb[column], envelopeLevel);
        thresholdDb[column] = std::max(thresholdDb[column], thresholdLevel);
    }
}

void LevelTrace::raise(const LevelTrace& other)
{
    std::ranges::transform(envelopeDb, other.envelopeDb, envelopeDb.begin(), std::ranges::max);
    std::ranges::transform(thresholdDb, other.thresholdDb, thresholdDb.begin(), std::ranges::max);
}

} // namespace tymbal
