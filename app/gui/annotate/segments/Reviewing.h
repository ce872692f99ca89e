#pragma once

#include "app/gui/annotate/AnnotateContext.h"

namespace tymbal {

class RowsModel;

/// Goes through the segments from the keyboard, in the order of the table: hear, label, confirm or reject, next.
class Reviewing : public QObject {
    Q_OBJECT

public:
    Reviewing(const AnnotateContext& context, const RowsModel& rows, QMenu* menu);

    /// Gives the selected segments `label`, which confirms them, and makes it the active one. `labels` are the changes
    /// that make the label, where it is new. After a single proposal it goes on to the next.
    void giveLabel(LabelId label, const Changes<Label>& labels = {});

private:
    /// The segment `direction` (1 or -1) rows from the selection, or from the cursor, that `wanted` takes.
    SegmentId neighbour(int direction, const std::function<bool(const Segment&)>& wanted = {}) const;
    /// Where to go once the selection is dealt with, if it is one proposal; SegmentId::None after the last.
    std::optional<SegmentId> nextProposal() const;
    void goOn(std::optional<SegmentId> proposal);
    void visit(SegmentId id);
    void step(int direction);
    void confirmSelected();
    /// With `teach`, a model's proposals stay as background.
    void deleteSelected(bool teach);
    void selectWhere(const std::function<bool(const Segment&)>& wanted);

    AnnotateContext m_context;
    const RowsModel& m_rows;
};

} // namespace tymbal
