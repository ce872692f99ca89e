#pragma once

#include "app/gui/document/Document.h"
#include "engine/core/Error.h"
#include "engine/edit/Edits.h"
#include "engine/edit/LabelPlanner.h"
#include "widgets/tables/Column.h"

namespace tymbal {

/// A name that is only part of a label's is more likely unfinished than new.
inline void refuseHalfTyped(const LabelTree& labels, const QString& text)
{
    if (text.isEmpty() || findLabel(labels, text) != LabelId::None)
        return;
    for (const LabelId id : labels.inOrder()) {
        if (labels.nameOf(id).contains(text, Qt::CaseInsensitive)) {
            throw UsageError(
                Document::tr("There is no label “%1”. Pick “%2” from the list as you type, or add the new one "
                             "with Labels ▸ New Label.")
                    .arg(text, labels.nameOf(id)));
        }
    }
}

/// Sets a column of `items` to `text`, as one step. A name typed as a label becomes one. Throws UsageError.
template <class Item>
void editColumn(Document& document, Changes<Item> Delta::* changes, const std::vector<const Item*>& items,
                const Column<Item>& column, const QString& text)
{
    Delta start;
    std::function<void(Item&)> change = [column, text](Item& item) { column.set(item, text); };
    if (column.holdsLabel) {
        refuseHalfTyped(document.collection().labels, text);
        LabelPlanner planner(document.collection().labels);
        const LabelId label = text.isEmpty() ? LabelId::None : planner.ensure({{text}});
        start.labels = planner.changes();
        change = [label](Item& item) { giveLabel(item, label); };
    }
    document.editByPlan(Document::tr("Change %1").arg(column.title), items.size(), [=] {
        Delta delta = start;
        delta.*changes = changeEach(items, change);
        return delta;
    });
}

} // namespace tymbal
