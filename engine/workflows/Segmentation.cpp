#include "Segmentation.h"

#include "Detector.h"

namespace tymbal {

std::vector<Segment> proposeSegments(const Recording& recording, const Span& where, const SegmentationPlan& plan,
                                     const Progress& progress)
{
    const auto detector = detectors().make(plan.detector);
    AudioReader audio(recording.path);
    std::vector<FrameRange> ranges = detector->detect(audio, where, progress);
    if (plan.echemes)
        ranges = groupIntoEchemes(ranges, audio.format().sampleRate);

    Segment proposal{.recording = recording.id,
                     .span = where,
                     .tier = plan.echemes ? tiers::echeme : tiers::syllable,
                     .status = Status::Proposed,
                     .source = plan.detector.id};
    std::vector<Segment> segments;
    segments.reserve(ranges.size());
    for (const FrameRange& range : ranges) {
        proposal.span.range = range;
        segments.push_back(proposal);
    }
    return segments;
}

} // namespace tymbal
