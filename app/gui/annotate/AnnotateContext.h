#pragma once

#include "app/gui/Workspace.h"
#include "app/gui/annotate/MenuActions.h"
#include "engine/core/Error.h"
#include "widgets/timeline/TimelineView.h"

namespace tymbal {

/// What the parts of the Annotate workspace share. Each part holds a copy.
struct AnnotateContext {
    Workspace& workspace;
    Document& document;
    Jobs& jobs;
    Player& player;
    TimelineView& timeline;
    MenuActions& actions;

    /// The highlighted sound, else the smallest span that holds the selected segments.
    std::optional<Span> chosenSpan() const;
    /// Selects one segment in place of any highlighted sound, and brings it into view.
    void goTo(const Segment& segment) const;
    /// Makes `change` to each selected segment, and brings `labels`, as one step. `change` may run on another thread.
    void changeSelected(const QString& step, const std::function<void(Segment&)>& change, const Changes<Label>& labels,
                        const Document::Done& done) const;
    std::function<SegmentId()> segmentIds() const;

    void say(const QString& text) const { emit workspace.statusChanged(text); }
    void tell(const Notice& notice) const { emit workspace.notice(notice); }
};

/// "1 segment", "2,500 segments".
QString segmentsText(qint64 count);

} // namespace tymbal
