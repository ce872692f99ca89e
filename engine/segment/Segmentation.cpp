#include "engine/segment/Segmentation.h"

#include "engine/audio/AudioOpening.h"
#include "engine/core/Error.h"
#include "engine/core/text/Text.h"

#include <QObject>

namespace tymbal {
namespace {

/// Pauses are told from gaps by the song's own timing, so echemes need more of it than a short range holds.
constexpr double echemeContextSeconds = 5;

/// The singers in `where`, with echemes in place of syllables if the plan asks for them.
std::vector<Singer> listen(const Recording& recording, const Span& where, const SegmentationPlan& plan, int columns,
                           const Progress& progress)
{
    const auto detector = detectors().make(plan.detector);
    AudioReader audio = openAudio(recording, progress);
    const LevelTrace blank(where.range, columns);
    if (!plan.echemes || where.range.empty())
        return detector->listen(audio, where, blank, progress);

    const int sampleRate = audio.format().sampleRate;
    const Frame context = toFrames(echemeContextSeconds, sampleRate);
    const FrameRange range = where.range.within(audio.format().whole());
    std::vector<Singer> singers = detector->listen(
        audio, {{range.start - context, range.end + context}, where.channel, where.band}, blank, progress);
    for (Singer& singer : singers) {
        singer.syllables = groupIntoEchemes(singer.syllables, sampleRate);
        cutTo(singer.syllables, range);
    }
    return singers;
}

} // namespace

Span searchedSpan(const Recording& recording, std::optional<Band> band)
{
    const double topHz = recording.format.fullBand().highHz;
    if (band && band->lowHz >= topHz)
        throw FileError(recording.path, QObject::tr("reaches only %1, below the band").arg(frequencyText(topHz)));
    if (band)
        band->highHz = std::min(band->highHz, topHz);
    return {recording.format.whole(), allChannels, band};
}

std::vector<Segment> proposeSegments(const Recording& recording, const Span& where, const SegmentationPlan& plan,
                                     const Progress& progress)
{
    const std::vector<Span> spans = spansOf(listen(recording, where, plan, 0, progress), where);
    Segment proposal{.recording = recording.id,
                     .tier = plan.echemes ? tiers::echeme : tiers::syllable,
                     .status = Status::Proposed,
                     .source = {Provenance::Kind::Detector, plan.detector.id}};
    std::vector<Segment> segments;
    segments.reserve(spans.size());
    for (const Span& span : spans) {
        proposal.span = span;
        segments.push_back(proposal);
    }
    return segments;
}

DetectionPreview previewDetection(const Recording& recording, const Span& visible, const SegmentationPlan& plan,
                                  int columns, const Progress& progress)
{
    std::vector<Singer> singers = listen(recording, visible, plan, columns, progress);
    const auto silent = [](const Singer& singer) { return singer.syllables.empty(); };
    if (std::ranges::all_of(singers, silent))
        singers.resize(std::min<std::size_t>(singers.size(), 1));
    else
        std::erase_if(singers, silent);
    return {spansOf(singers, visible), std::move(singers)};
}

} // namespace tymbal
