#include "engine/measure/SongMeasurement.h"

#include "engine/audio/AudioReader.h"
#include "engine/measure/MeasureCarrier.h"
#include "engine/measure/MeasureSpectrum.h"

namespace tymbal {
namespace {

Frame soundingFrames(const MeasuredSinger& singer)
{
    Frame frames = 0;
    for (const MeasuredSegment& segment : singer.syllables.empty() ? singer.echemes : singer.syllables)
        frames += segment.span.range.length();
    return frames;
}

bool liesIn(const Span& part, const Span& whole)
{
    return part.range.within(whole.range) == part.range && bandsAgree(part.band, whole.band) &&
           (part.channel == whole.channel || part.channel == allChannels || whole.channel == allChannels);
}

/// The background comes from the gaps between `syllables` and from around the span; with none, from around it alone.
SongSpectrum spectrumAmong(AudioReader& reader, const Span& span, std::span<const MeasuredSegment> syllables)
{
    if (syllables.size() < 2)
        return spectrumOf(reader, span);
    std::vector<FrameRange> sounds;
    sounds.reserve(syllables.size());
    for (const MeasuredSegment& syllable : syllables)
        sounds.push_back(syllable.span.range);
    SpectrumMeter meter(reader, span.channel, span.range.length());
    meter.measureBackground(span.range, sounds, span.range.length());
    return meter.measure(span.range);
}

} // namespace

SpanMeasurement measureSpan(AudioReader& reader, const Span& span, const SegmentList& segments)
{
    std::vector<const Segment*> inside;
    segments.forEachIn(span.range, [&](const Segment& segment) {
        if ((segment.tier == tiers::syllable || segment.tier == tiers::echeme) && liesIn(segment.span, span))
            inside.push_back(&segment);
    });
    std::vector<MeasuredSinger> singers = separateSingers(std::move(inside));
    MeasuredSinger singer;
    if (!singers.empty())
        singer = std::move(*std::ranges::max_element(singers, {}, soundingFrames));
    measureRhythm(singer, reader.format().sampleRate);
    if (const std::optional<Carrier> carrier = findCarrier(spectrumAmong(reader, span, singer.syllables), span.band))
        singer.summary.values.include(carrier->values);
    return {singer.summary, singer.label, std::ssize(singer.syllables), std::ssize(singer.echemes),
            std::ssize(singers)};
}

std::unordered_map<SegmentId, Measurements> measureSegments(const Recording& recording, const SegmentList& segments,
                                                            const Progress& progress)
{
    std::vector<MeasuredSinger> singers = timeSingers({segments.begin(), segments.end()}, recording.format.sampleRate);
    for (MeasuredSinger& singer : singers)
        std::erase_if(singer.echemes, [](const MeasuredSegment& echeme) { return echeme.id == SegmentId::None; });
    hearSingers(singers, recording, progress);
    std::unordered_map<SegmentId, Measurements> values;
    values.reserve(segments.size());
    for (const MeasuredSinger& singer : singers) {
        for (const auto* list : {&singer.syllables, &singer.echemes, &singer.others}) {
            for (const MeasuredSegment& segment : *list)
                values.emplace(segment.id, segment.values);
        }
    }
    return values;
}

std::vector<MeasuredSinger> timeSingers(std::span<const Segment> segments, int sampleRate)
{
    std::vector<const Segment*> all;
    all.reserve(segments.size());
    for (const Segment& segment : segments)
        all.push_back(&segment);
    std::vector<MeasuredSinger> singers = separateSingers(std::move(all));
    for (MeasuredSinger& singer : singers)
        measureRhythm(singer, sampleRate);
    return singers;
}

void hearSingers(std::vector<MeasuredSinger>& singers, const Recording& recording, const Progress& progress,
                 std::span<const FrameRange> otherSong)
{
    for (MeasuredSinger& singer : singers)
        measureSpectra(singer, recording, progress.part(1.0 / static_cast<double>(singers.size())), otherSong);
    // Regions alone make no song, however loud they are.
    std::ranges::stable_sort(singers, std::greater(), [](const MeasuredSinger& singer) {
        return std::pair(soundingFrames(singer) > 0, singer.energy);
    });
    if (singers.empty())
        progress.advance(1);
}

} // namespace tymbal
