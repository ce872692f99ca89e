#pragma once

#include "widgets/jobs/Runner.h"
#include "widgets/timeline/SegmentPicking.h"

#include <QTimer>

namespace tymbal {

/// The gestures of a timeline's left button: they place the cursor, select, and ask for segments to be made, moved
/// and resized, through the view's signals.
class TimelineEditing {
public:
    TimelineEditing(TimelineView& view, TimelineScene& scene);

    void press(QPoint point, Qt::KeyboardModifiers modifiers);
    void move(QPoint point);
    void release(QPoint point);
    /// Ends the drag, and asks for nothing.
    void abandon();
    /// Drops requests that still wait for their edges to be snapped.
    void forgetPending() { m_snapping.cancelAll(); }
    bool isDragging() const { return m_drag.has_value(); }
    bool isReshaping() const { return m_drag && !m_drag->originals.empty(); }
    Qt::CursorShape cursorAt(QPoint point) const;
    /// Picks the segment at `point`, unless it is selected already.
    void pickForMenu(QPoint point);

private:
    enum class Action { Draw, Select, Move, Resize };
    using Reshaped = std::vector<std::pair<SegmentId, Span>>;

    struct Drag {
        Action action = Action::Select;
        QPoint pressPoint;
        double pressFrame = 0;
        double pressHz = 0;
        Qt::KeyboardModifiers modifiers;
        Qt::Edges edges;
        Reshaped originals;
        std::optional<Span> selectionBefore;
        bool moved = false;
    };

    Action actionAt(QPoint point, const Grip& grip, Qt::KeyboardModifiers modifiers) const;
    void begin();
    void click(QPoint point, Qt::KeyboardModifiers modifiers);
    void extendSelectionTo(Frame frame);
    void pick(const SegmentIds& ids);
    void finish(Action action, Reshaped spans, Qt::Edges edges);
    void scrollPastEdge();
    void clearDrafts();

    Frame frameAt(double x) const;
    Span sweptSpan() const;
    Reshaped reshaped() const;

    TimelineView& m_view;
    TimelineScene& m_scene;
    std::optional<Drag> m_drag;
    QTimer m_scrollTimer;
    Runner m_snapping{WorkQueue::Display};
};

} // namespace tymbal
