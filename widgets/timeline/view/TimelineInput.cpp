// The members of TimelineView that take the mouse, the wheel and Esc.

#include "engine/core/text/Text.h"
#include "widgets/timeline/painting/Axes.h"
#include "widgets/timeline/view/TimelineParts.h"

#include <QMouseEvent>

namespace tymbal {

QString TimelineView::Parts::readoutAt(QPoint point) const
{
    const Viewport viewport = scene.layout.overview.contains(point) ? scene.overviewViewport() : scene.viewport();
    if (point.x() < viewport.area.left() || point.x() >= viewport.area.right())
        return {};
    const int rate = scene.format().sampleRate;
    const double frame = viewport.frameAt(point.x());
    const QString time = clockText(frame / rate, std::min(1.0, viewport.framesPerPixel() / rate));
    QStringList parts{time.contains(':') ? time : tr("%1 s").arg(time)};
    if (scene.layout.spectrogram.contains(point)) {
        const double hz = viewport.hzAt(point.y());
        parts << frequencyText(hz);
        if (const std::optional<double> level = sound.levelAt(frame, hz))
            parts << tr("%1 dB").arg(decibelText(*level));
    }
    if (const Mark* mark = gripAt(scene, point).mark) {
        const QString name = scene.marks.isLabelled(*mark) ? scene.marks.nameOf(*mark).plain() : tr("Unlabelled");
        parts << (mark->proposed ? tr("%1 (proposed), %2") : tr("%1, %2"))
                     .arg(name, durationText(toSeconds(mark->range.length(), rate)));
    }
    return parts.join("   ");
}

void TimelineView::abandonDrag()
{
    m_parts->editing.abandon();
    m_parts->navigation.abandon();
}

bool TimelineView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress) &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && m_parts->isDragging()) {
        if (type == QEvent::KeyPress)
            abandonDrag();
        event->accept();
        return true;
    }
    if (type == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            m_parts->navigation.zoomTime(std::exp(gesture->value()),
                                         m_parts->scene.viewport().frameAt(gesture->position().x()));
    }
    if (type == QEvent::Resize || type == QEvent::FontChange || type == QEvent::ScreenChangeInternal)
        refresh();
    if (type == QEvent::Leave)
        emit readoutChanged({});
    return QWidget::event(event);
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (m_parts->isDragging())
        abandonDrag();
    else if (m_parts->scene.recording && !m_parts->navigation.press(event->pos(), event->button()) &&
             event->button() == Qt::LeftButton)
        m_parts->editing.press(event->pos(), event->modifiers());
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_parts->scene.recording)
        return;
    // A dialog that opens during a drag takes its release.
    if (!event->buttons() && m_parts->isDragging())
        abandonDrag();
    const QPoint point = event->pos();
    m_parts->navigation.move(point);
    m_parts->editing.move(point);
    const bool editing = m_parts->editing.isDragging();
    const std::optional<Qt::CursorShape> shape = editing ? std::nullopt : m_parts->navigation.cursorAt(point);
    setCursor(shape ? *shape : m_parts->editing.cursorAt(point));
    if (!editing)
        emit readoutChanged(m_parts->readoutAt(point));
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    m_parts->navigation.move(event->pos());
    m_parts->navigation.release();
    m_parts->editing.release(event->pos());
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const bool plain = event->button() == Qt::LeftButton && !event->modifiers();
    if (plain && m_parts->navigation.doubleClick(event->pos()))
        return;
    if (const Mark* mark = gripAt(m_parts->scene, event->pos()).mark; mark && plain)
        emit segmentActivated(mark->id);
    else
        mousePressEvent(event);
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    m_parts->navigation.wheel(*event);
    if (m_parts->editing.isDragging())
        m_parts->editing.move(event->position().toPoint());
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Mouse)
        m_parts->editing.pickForMenu(event->pos());
    emit contextMenuRequested(event->globalPos());
}

} // namespace tymbal
