#include "TrainingSpans.h"

namespace tymbal {
namespace {

/// Background keeps this far from any segment, and lasts at least this long, so that it holds no edge of a song.
constexpr double clearanceSeconds = 0.1;

std::vector<Span> united(std::vector<Span> spans)
{
    std::ranges::sort(spans, {}, &Span::range);
    std::vector<Span> result;
    for (const Span& span : spans) {
        if (result.empty() || result.back().range.end <= span.range.start)
            result.push_back(span);
        else
            result.back() = result.back().joined(span);
    }
    return result;
}

std::vector<Span> background(const AudioFormat& format, std::span<const Segment> segments)
{
    const Frame clearance = toFrames(clearanceSeconds, format.sampleRate);
    std::vector<Span> taken = {{{format.frames, format.frames + 1}}};
    for (const Segment& segment : segments)
        taken.push_back({{segment.span.range.start - clearance, segment.span.range.end + clearance}});

    std::vector<Span> gaps;
    Frame start = 0;
    for (const Span& span : united(std::move(taken))) {
        if (span.range.start - start >= clearance)
            gaps.push_back({{start, span.range.start}});
        start = span.range.end;
    }
    return gaps;
}

} // namespace

std::map<LabelId, std::vector<Span>> trainingSpans(const Recording& recording, std::span<const Segment> segments)
{
    std::map<LabelId, std::vector<Span>> spans;
    bool hasLabelledSegments = false;
    for (const Segment& segment : segments) {
        if (segment.status != Status::Confirmed || segment.label == LabelId::None)
            continue;
        hasLabelledSegments = true;
        Span span = segment.span;
        span.range = span.range.within(recording.format.whole());
        if (segment.certainty != Certainty::Doubtful && !span.range.empty())
            spans[segment.label].push_back(span);
    }
    if (!hasLabelledSegments && recording.label != LabelId::None)
        return {{recording.label, {{recording.format.whole()}}}};

    for (auto& [label, ofLabel] : spans)
        ofLabel = united(std::move(ofLabel));
    if (recording.fullyLabelled) {
        if (std::vector<Span> gaps = background(recording.format, segments); !gaps.empty())
            spans[LabelId::None] = std::move(gaps);
    }
    return spans;
}

} // namespace tymbal
