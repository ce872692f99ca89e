#pragma once

#include "Column.h"
#include "Document.h"
#include "Edits.h"
#include "LabelPlanner.h"

namespace tymbal {

/// Sets a column of `items` to `text`, as one step. A name typed as a label becomes one. Throws UsageError.
template <class Item>
void editColumn(Document& document, Changes<Item> Delta::* changes, const std::vector<const Item*>& items,
                const Column<Item>& column, const QString& text)
{
    Delta delta;
    if (column.id == "label") {
        LabelPlanner planner(document.collection().labels);
        const LabelId label = text.isEmpty() ? LabelId::None : planner.ensure({{text}});
        delta.labels = planner.changes();
        delta.*changes = changeEach(items, [label](Item& item) { giveLabel(item, label); });
    } else {
        delta.*changes = changeEach(items, [&](Item& item) { column.set(item, text); });
    }
    document.edit(Document::tr("Change %1").arg(column.title), std::move(delta));
}

} // namespace tymbal
