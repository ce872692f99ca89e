#include "engine/audio/AudioReader.h"
#include "engine/core/Parallel.h"
#include "engine/core/Progress.h"
#include "engine/measure/MeasureCarrier.h"
#include "engine/measure/MeasureSingers.h"
#include "engine/measure/MeasureSpectrum.h"

#include <utility>

namespace tymbal {
namespace {

/// Segments that are this near one another share one estimate of the background.
constexpr std::size_t mostInBatch = 512;
constexpr double longestBatchSeconds = 20;

/// Measures each segment, and returns their mean spectrum.
SongSpectrum measureEach(std::span<MeasuredSegment> segments, int channel, const Recording& recording,
                         std::span<const FrameRange> otherSong, const Progress& progress)
{
    const int sampleRate = recording.format.sampleRate;
    std::vector<FrameRange> ranges;
    std::vector<std::size_t> firsts;
    Frame longest = 0;
    for (const MeasuredSegment& segment : segments) {
        const FrameRange range = segment.span.range;
        if (firsts.empty() || ranges.size() - firsts.back() == mostInBatch ||
            toSeconds(range.start - ranges[firsts.back()].start, sampleRate) > longestBatchSeconds)
            firsts.push_back(ranges.size());
        ranges.push_back(range);
        longest = std::max(longest, range.length());
    }
    std::vector<SongSpectrum> means(firsts.size());
    firsts.push_back(ranges.size());

    parallelFor(means.size(), [&](std::size_t batch) {
        const std::size_t first = firsts[batch];
        const std::size_t count = firsts[batch + 1] - first;
        std::vector<FrameRange> own(&ranges[first], &ranges[first] + count);
        const FrameRange around = own.front().joined(own.back());
        const auto typical = own.begin() + std::ssize(own) / 2;
        std::ranges::nth_element(own, typical, {}, &FrameRange::length);
        const auto near = std::span(ranges).subspan(first - std::min(first, mostInBatch));

        const Frame reach = toFrames(SpectrumMeter::quietReachSeconds, sampleRate);
        const auto otherFrom = [&](Frame frame) {
            return std::ranges::lower_bound(otherSong, frame, {}, &FrameRange::start);
        };
        std::vector<FrameRange> sounds;
        std::ranges::merge(near.first(std::min(near.size(), 3 * mostInBatch)),
                           std::span(otherFrom(around.start - 2 * reach), otherFrom(around.end + reach)),
                           std::back_inserter(sounds), {}, &FrameRange::start, &FrameRange::start);

        AudioReader reader(recording);
        SpectrumMeter meter(reader, channel, longest);
        meter.measureBackground(around, sounds, typical->length());
        for (MeasuredSegment& segment : segments.subspan(first, count)) {
            progress.check();
            const SongSpectrum& spectrum = meter.measure(segment.span.range);
            if (const std::optional<Carrier> carrier = findCarrier(spectrum, segment.span.band))
                segment.values.include(carrier->values);
            means[batch].include(spectrum);
        }
        progress.advance(static_cast<double>(count) / static_cast<double>(segments.size()));
    });
    SongSpectrum mean;
    for (const SongSpectrum& part : means)
        mean.include(part);
    return mean;
}

/// The figures to quote come from the mean spectrum, which is far steadier than a faint or noisy syllable's own.
void summarise(MeasuredSinger& singer, std::span<const MeasuredSegment> segments, const SongSpectrum& mean)
{
    const Carrier carrier = findCarrier(mean, singer.band).value_or(Carrier());
    for (const MeasureInfo& info : measures()) {
        if (!info.isSpectral())
            continue;
        for (const MeasuredSegment& segment : segments)
            singer.summary.add(info.measure, segment.values[info.measure]);
        singer.summary.values.set(info.measure, carrier.values[info.measure].value_or(std::nan("")));
    }
    for (const MeasuredSegment& segment : segments)
        singer.energy += carrier.power * static_cast<double>(segment.span.range.length());
}

} // namespace

void measureSpectra(MeasuredSinger& singer, const Recording& recording, const Progress& progress,
                    std::span<const FrameRange> otherSong)
{
    const auto total = static_cast<double>(singer.syllables.size() + singer.echemes.size() + singer.others.size());
    bool summarised = false;
    for (std::vector<MeasuredSegment>* segments : {&singer.syllables, &singer.echemes, &singer.others}) {
        if (segments->empty())
            continue;
        const Progress part = progress.part(static_cast<double>(segments->size()) / total);
        const SongSpectrum mean = measureEach(*segments, singer.channel, recording, otherSong, part);
        if (!std::exchange(summarised, true))
            summarise(singer, *segments, mean);
    }
}

} // namespace tymbal
