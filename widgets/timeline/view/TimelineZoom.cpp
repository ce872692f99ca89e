// The members of TimelineView that choose what part of the sound is in view.

#include "widgets/timeline/view/TimelineParts.h"

namespace tymbal {

FrameRange TimelineView::visibleRange() const
{
    return m_parts->scene.range;
}

void TimelineView::setVisibleRange(FrameRange range)
{
    const Frame frames = m_parts->scene.format().frames;
    const Frame length = std::min(frames, std::max(range.length(), TimelineScene::fewestFrames));
    const Frame start = std::clamp<Frame>(range.start + (range.length() - length) / 2, 0, frames - length);
    range = {start, start + length};
    if (std::exchange(m_parts->scene.range, range) == range)
        return;
    refresh();
    emit viewChanged();
}

Band TimelineView::visibleBand() const
{
    return m_parts->scene.band;
}

void TimelineView::setVisibleBand(Band band)
{
    const double topHz = m_parts->scene.format().fullBand().highHz;
    const double least = std::min(topHz, 10.0);
    band.highHz = std::clamp(band.highHz, least, topHz);
    band.lowHz = std::clamp(band.lowHz, 0.0, band.highHz - least);
    if (std::exchange(m_parts->scene.band, band) == band)
        return;
    refresh();
    emit viewChanged();
}

void TimelineView::zoomTime(double factor)
{
    const TimelineScene& scene = m_parts->scene;
    const auto middle = [](FrameRange range) { return (range.start + range.end) / 2; };
    const Frame focus = scene.selection ? middle(scene.selection->range) : scene.cursor;
    m_parts->navigation.zoomTime(factor, focus > 0 && scene.range.contains(focus) ? focus : middle(scene.range));
}

void TimelineView::zoomFrequency(double factor)
{
    m_parts->navigation.zoomFrequency(factor, m_parts->scene.viewport().scale.hzAt(0.5));
}

void TimelineView::zoomAmplitude(double factor)
{
    constexpr double least = 1e-4;
    constexpr double most = 10;
    std::optional<double>& limit = m_parts->scene.amplitudeLimit;
    limit = std::clamp(limit.value_or(amplitudeLimit()) / factor, least, most);
    // Two digits keep the axis readable; the scene keeps the rest, so that small turns of a wheel add up.
    m_parts->sound.setAmplitudeLimit(QString::number(*limit, 'g', 2).toDouble());
    update();
}

void TimelineView::fitAmplitude()
{
    m_parts->scene.amplitudeLimit.reset();
    m_parts->sound.setAmplitudeLimit({});
    update();
}

double TimelineView::amplitudeLimit() const
{
    return m_parts->scene.recording ? m_parts->sound.waveform().limit : 1;
}

void TimelineView::scrollBy(double pages)
{
    const FrameRange range = visibleRange();
    const Frame shift = std::llround(std::copysign(std::ceil(std::abs(pages) * range.length()), pages));
    setVisibleRange({range.start + shift, range.end + shift});
}

void TimelineView::reveal(FrameRange range)
{
    const FrameRange shown = visibleRange();
    Frame length = shown.length();
    if (range.length() > length)
        length = range.length() * 5 / 4;
    else if (!range.empty() && range.length() < 3 * m_parts->scene.viewport().framesPerPixel())
        length = std::min(length, range.length() * 40);
    else if (range.within(shown) == range)
        return;
    const Frame start = (range.start + range.end - length) / 2;
    setVisibleRange({start, start + length});
}

} // namespace tymbal
