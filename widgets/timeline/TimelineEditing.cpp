#include "widgets/timeline/TimelineEditing.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/text/Text.h"
#include "engine/measure/EdgeFitting.h"

namespace tymbal {
namespace {

/// In pixels: how far a press moves before it is a drag, how tall a selecting drag is before it has a band, and how far
/// an edge may snap.
constexpr int dragThreshold = 4;
constexpr int bandThreshold = 30;
constexpr int snapReach = 12;
constexpr std::size_t mostDrafts = 100;

Band ordered(double oneHz, double otherHz)
{
    return {std::min(oneHz, otherHz), std::max(oneHz, otherHz)};
}

QString describe(const Span& span, int sampleRate)
{
    const QString duration = durationText(toSeconds(span.range.length(), sampleRate));
    return span.band ? duration + "   " + bandText(*span.band) : duration;
}

} // namespace

TimelineEditing::TimelineEditing(TimelineView& view, TimelineScene& scene) : m_view(view), m_scene(scene)
{
    m_scrollTimer.setInterval(16);
    m_scrollTimer.callOnTimeout([this] { scrollPastEdge(); });
}

TimelineEditing::Action TimelineEditing::actionAt(QPoint point, const Grip& grip, Qt::KeyboardModifiers modifiers) const
{
    const bool selecting = m_scene.tool == TimelineView::Tool::Select;
    if (m_scene.layout.ruler.contains(point) || modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        return Action::Select;
    if (grip.edges)
        return Action::Resize;
    const bool inSelectedBox =
        grip.mark && grip.mark->selected && grip.mark->boxed && m_scene.layout.spectrogram.contains(point);
    if ((grip.mark && m_scene.layout.lanes.contains(point)) || (selecting && inSelectedBox))
        return Action::Move;
    return selecting ? Action::Select : Action::Draw;
}

Qt::CursorShape TimelineEditing::cursorAt(QPoint point) const
{
    if (!m_drag && !m_scene.layout.body().united(m_scene.layout.ruler).contains(point))
        return Qt::ArrowCursor;
    const Grip grip = m_drag ? Grip{nullptr, m_drag->edges} : gripAt(m_scene, point);
    const Action action = m_drag ? m_drag->action : actionAt(point, grip, {});
    if (action == Action::Move)
        return m_drag ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    if (action != Action::Resize)
        return action == Action::Draw ? Qt::CrossCursor : Qt::IBeamCursor;
    if (!grip.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        return Qt::SizeHorCursor;
    if (!grip.edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge))
        return Qt::SizeVerCursor;
    const bool falling = grip.edges.testFlag(Qt::LeftEdge) == grip.edges.testFlag(Qt::TopEdge);
    return falling ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void TimelineEditing::press(QPoint point, Qt::KeyboardModifiers modifiers)
{
    if (!m_scene.layout.body().united(m_scene.layout.ruler).contains(point))
        return;
    const Grip grip = gripAt(m_scene, point);
    const Viewport viewport = m_scene.viewport();
    m_drag = {.action = actionAt(point, grip, modifiers),
              .pressPoint = point,
              .pressFrame = viewport.frameAt(point.x()),
              .pressHz = viewport.hzAt(point.y()),
              .modifiers = modifiers,
              .edges = grip.edges,
              .selectionBefore = m_scene.selection};
}

void TimelineEditing::begin()
{
    m_drag->moved = true;
    m_scrollTimer.start();
    m_scene.draftColour = m_scene.activeColour;
    if (m_drag->action != Action::Move && m_drag->action != Action::Resize)
        return;
    const Mark* mark = gripAt(m_scene, m_drag->pressPoint).mark;
    if (!mark)
        return;
    const SegmentId id = mark->id;
    const bool selected = mark->selected;
    const auto hold = [this](SegmentId each) {
        if (const Segment* segment = m_scene.segments->find(each))
            m_drag->originals.emplace_back(each, segment->span);
    };
    m_scene.draftColour = m_scene.marks.colourOf(*mark);
    hold(id);
    if (selected && m_drag->action == Action::Move) {
        for (const SegmentId other : m_scene.marks.selected()) {
            if (other != id)
                hold(other);
        }
    }
    if (!selected)
        pick({id});
}

void TimelineEditing::move(QPoint point)
{
    m_scene.pointer = point;
    if (m_drag && !m_drag->moved && (point - m_drag->pressPoint).manhattanLength() >= dragThreshold)
        begin();
    if (!m_drag || !m_drag->moved)
        return;
    const bool sweeping = m_drag->originals.empty();
    const Reshaped spans = sweeping ? Reshaped{{SegmentId::None, sweptSpan()}} : reshaped();
    m_scene.drafts.clear();
    m_scene.dragText = describe(spans.front().second, m_scene.format().sampleRate);
    if (m_drag->action == Action::Select) {
        m_view.setSelection(spans.front().second);
    } else {
        for (const auto& [id, span] : spans) {
            if (m_scene.drafts.empty() || (m_scene.drafts.size() < mostDrafts && span.range.overlaps(m_scene.range)))
                m_scene.drafts.push_back(span);
        }
    }
    emit m_view.readoutChanged(m_scene.dragText);
    m_view.update();
}

void TimelineEditing::release(QPoint point)
{
    move(point);
    if (!m_drag)
        return;
    const Span swept = sweptSpan();
    const Reshaped spans = reshaped();
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    clearDrafts();
    if (!drag.moved) {
        click(point, drag.modifiers);
    } else if (drag.action == Action::Select) {
        SegmentIds ids = segmentsUnder(m_scene, swept, m_scene.layout.laneAt(drag.pressPoint));
        if (m_scene.layout.ruler.contains(drag.pressPoint))
            ids.clear();
        if (drag.modifiers.testFlag(Qt::ControlModifier))
            ids.insert(m_scene.marks.selected().begin(), m_scene.marks.selected().end());
        m_view.setCursorFrame(swept.range.start);
        pick(ids);
    } else if (drag.action == Action::Draw) {
        m_view.setSelection({});
        if (!swept.range.empty())
            finish(drag.action, {{SegmentId::None, swept}}, Qt::LeftEdge | Qt::RightEdge);
    } else if (spans != drag.originals) {
        finish(drag.action, spans, drag.edges);
    }
}

void TimelineEditing::finish(Action action, Reshaped spans, Qt::Edges edges)
{
    const auto request = [this, action](const Reshaped& result) {
        if (action == Action::Draw)
            emit m_view.spanDrawn(result.front().second);
        else
            emit m_view.segmentsReshaped(result);
    };
    if (!m_scene.snapping || !edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge)) {
        request(spans);
        return;
    }
    m_scene.drafts = {spans.front().second};
    const Frame reach = std::llround(snapReach * m_scene.viewport().framesPerPixel());
    const SnapReach reaches{edges.testFlag(Qt::LeftEdge) ? reach : 0, edges.testFlag(Qt::RightEdge) ? reach : 0};
    const auto deliver = [this, request](const Reshaped& result) {
        if (!m_drag)
            clearDrafts();
        request(result);
    };
    m_snapping.start(
        Runner::Urgent,
        [recording = *m_scene.recording, spans, reaches](const Progress&) mutable {
            AudioReader reader(recording);
            spans.front().second = snapToSound(reader, spans.front().second, reaches);
            return spans;
        },
        deliver, [deliver, spans](const QString&) { deliver(spans); });
}

void TimelineEditing::abandon()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt))
        m_view.setSelection(drag->selectionBefore);
    clearDrafts();
}

void TimelineEditing::clearDrafts()
{
    m_scrollTimer.stop();
    m_scene.drafts.clear();
    m_scene.dragText.clear();
    m_view.update();
}

void TimelineEditing::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    const Mark* mark = gripAt(m_scene, point).mark;
    const std::vector<SegmentId>& selected = m_scene.marks.selected();
    SegmentIds ids;
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        if (!mark || selected.empty() || m_scene.selection) {
            extendSelectionTo(frameAt(point.x()));
            if (m_scene.selection && m_scene.tool == TimelineView::Tool::Select)
                pick(segmentsUnder(m_scene, *m_scene.selection, -1));
            return;
        }
        ids = selectionExtendedTo(m_scene, *mark);
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        ids.insert(selected.begin(), selected.end());
        if (mark && ids.erase(mark->id) == 0)
            ids.insert(mark->id);
    } else {
        if (mark)
            ids = {mark->id};
        m_view.setCursorFrame(frameAt(point.x()));
    }
    m_view.setSelection({});
    pick(ids);
}

void TimelineEditing::extendSelectionTo(Frame frame)
{
    Span span = m_scene.selection.value_or(Span{{m_scene.cursor, m_scene.cursor}, m_scene.channel});
    (2 * frame < span.range.start + span.range.end ? span.range.start : span.range.end) = frame;
    m_view.setSelection(span);
}

void TimelineEditing::pick(const SegmentIds& ids)
{
    m_view.setSelectedSegments(ids);
    emit m_view.segmentsPicked(ids);
}

void TimelineEditing::pickForMenu(QPoint point)
{
    if (const Mark* mark = gripAt(m_scene, point).mark; mark && !mark->selected)
        pick({mark->id});
}

void TimelineEditing::scrollPastEdge()
{
    const QRect area = m_scene.layout.spectrogram;
    const int x = m_scene.pointer.x();
    // A maximised window leaves the pointer little room outside, so scrolling starts at a useful speed.
    if (const int beyond = x - std::clamp(x, area.left(), area.right()); beyond != 0) {
        m_view.scrollBy((std::clamp(beyond, -100, 100) + std::copysign(12, beyond)) / 2500);
        move(m_scene.pointer);
    }
}

Frame TimelineEditing::frameAt(double x) const
{
    return std::clamp<Frame>(std::llround(m_scene.viewport().frameAt(x)), m_scene.range.start, m_scene.range.end);
}

Span TimelineEditing::sweptSpan() const
{
    const Frame from = std::llround(m_drag->pressFrame);
    const Frame to = frameAt(m_scene.pointer.x());
    Span span{{std::min(from, to), std::max(from, to)}, m_scene.channel};
    const int height = std::abs(m_scene.pointer.y() - m_drag->pressPoint.y());
    const bool boxed = m_drag->action == Action::Select
                           ? height >= bandThreshold
                           : m_scene.tool == TimelineView::Tool::DrawBox && height >= dragThreshold;
    if (boxed && m_scene.layout.spectrogram.contains(m_drag->pressPoint)) {
        const double hz = m_scene.viewport().hzAt(m_scene.pointer.y());
        span.band = ordered(m_drag->pressHz, std::clamp(hz, m_scene.band.lowHz, m_scene.band.highHz));
    }
    return span;
}

TimelineEditing::Reshaped TimelineEditing::reshaped() const
{
    Reshaped spans = m_drag->originals;
    if (spans.empty())
        return spans;
    const AudioFormat format = m_scene.format();
    Frame shift = frameAt(m_scene.pointer.x()) - std::llround(m_drag->pressFrame);
    const bool onSpectrogram = m_scene.layout.spectrogram.contains(m_drag->pressPoint);
    double shiftHz = onSpectrogram ? m_scene.viewport().hzAt(m_scene.pointer.y()) - m_drag->pressHz : 0;
    const double topHz = format.fullBand().highHz;

    if (m_drag->action == Action::Resize) {
        auto& [range, channel, band] = spans.front().second;
        if (m_drag->edges.testFlag(Qt::LeftEdge))
            range.start = std::max<Frame>(0, std::min(range.start + shift, range.end - 1));
        if (m_drag->edges.testFlag(Qt::RightEdge))
            range.end = std::min(format.frames, std::max(range.end + shift, range.start + 1));
        if (band && m_drag->edges.testFlag(Qt::BottomEdge))
            band->lowHz = std::max(0.0, std::min(band->lowHz + shiftHz, band->highHz - 1));
        if (band && m_drag->edges.testFlag(Qt::TopEdge))
            band->highHz = std::min(topHz, std::max(band->highHz + shiftHz, band->lowHz + 1));
        return spans;
    }

    // The group stops as one at the ends of the recording and of its band.
    for (const auto& [id, span] : spans) {
        shift = std::max(-span.range.start, std::min(shift, std::max<Frame>(0, format.frames - span.range.end)));
        if (span.band)
            shiftHz = std::max(-span.band->lowHz, std::min(shiftHz, std::max(0.0, topHz - span.band->highHz)));
    }
    for (auto& [id, span] : spans) {
        span.range = {span.range.start + shift, span.range.end + shift};
        if (span.band)
            span.band = {span.band->lowHz + shiftHz, span.band->highHz + shiftHz};
    }
    return spans;
}

} // namespace tymbal
