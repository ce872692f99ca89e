#include "engine/features/Pulses.h"

namespace tymbal {
namespace {

/// A detector listens for about this long around a range, so a shorter gap is quicker heard than skipped.
constexpr double bridgedSeconds = 10;

/// Spans in which one run of the detector finds the pulses.
struct SpanBatch {
    Span whole;
    double narrowestHz = 0;
    std::vector<std::size_t> members;

    /// Boxes drawn round one singer differ a little, and those round two singers a lot.
    bool suits(const Span& span) const
    {
        return span.channel == whole.channel &&
               whole.band->joined(*span.band).widthHz() <= 2 * std::min(narrowestHz, span.band->widthHz());
    }
};

std::vector<SpanBatch> batchesOf(std::span<const Span> spans, Band band, Frame bridged)
{
    std::vector<SpanBatch> batches;
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const Span span{spans[i].range, spans[i].channel, bandWithin(spans[i].band.value_or(band), band)};
        if (!span.band)
            continue;
        std::erase_if(open,
                      [&](std::size_t batch) { return batches[batch].whole.range.end + bridged < span.range.start; });
        const auto found = std::ranges::find_if(open, [&](std::size_t batch) { return batches[batch].suits(span); });
        if (found == open.end()) {
            open.push_back(batches.size());
            batches.push_back({span, span.band->widthHz(), {i}});
        } else {
            SpanBatch& batch = batches[*found];
            batch.whole = batch.whole.joined(span);
            batch.narrowestHz = std::min(batch.narrowestHz, span.band->widthHz());
            batch.members.push_back(i);
        }
    }
    return batches;
}

} // namespace

std::vector<std::vector<FrameRange>> pulsesIn(std::span<const Span> spans, AudioReader& audio, const Detector& detector,
                                              Band band, const Exclusions& excluded, const Progress& progress)
{
    const std::vector<SpanBatch> batches = batchesOf(spans, band, toFrames(bridgedSeconds, audio.format().sampleRate));
    const SongHearing hearing{excluded.leftOf(audio.format().whole())};
    std::vector<std::vector<FrameRange>> pulses(spans.size());
    for (const SpanBatch& batch : batches) {
        std::vector<FrameRange> heard;
        const std::vector<Singer> singers =
            detector.listenToSongs(audio, batch.whole, hearing, {}, progress.part(1.0 / batches.size()));
        for (const Span& syllable : spansOf(singers, batch.whole))
            heard.push_back(syllable.range);
        joinAcross(0, heard);
        for (const std::size_t member : batch.members) {
            const FrameRange range = spans[member].range;
            pulses[member].assign(std::ranges::upper_bound(heard, range.start, {}, &FrameRange::end),
                                  std::ranges::lower_bound(heard, range.end, {}, &FrameRange::start));
            cutTo(pulses[member], range);
        }
    }
    if (batches.empty())
        progress.advance(1);
    return pulses;
}

void joinAcross(Frame gap, std::vector<FrameRange>& ranges)
{
    std::size_t kept = 0;
    for (const FrameRange range : ranges) {
        if (kept > 0 && range.start - ranges[kept - 1].end < gap)
            ranges[kept - 1] = ranges[kept - 1].joined(range);
        else
            ranges[kept++] = range;
    }
    ranges.resize(kept);
}

std::optional<Band> bandWithin(Band band, Band limits)
{
    const Band part{std::max(band.lowHz, limits.lowHz), std::min(band.highHz, limits.highHz)};
    return part.widthHz() > 0 ? std::optional(part) : std::nullopt;
}

} // namespace tymbal
