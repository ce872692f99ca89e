#pragma once

#include "engine/core/data/LabelTree.h"
#include "widgets/tables/Column.h"

#include <QObject>

namespace tymbal {

using LabelsOf = std::function<const LabelTree&()>;

/// The label of a segment or of a recording.
template <class Item>
Column<Item> labelColumn(const LabelsOf& labels)
{
    return {.id = "label",
            .title = QObject::tr("Label"),
            .text = [labels](const Item& item) { return labels().nameOf(item.label); },
            .choices =
                [labels] {
                    QStringList names;
                    for (const LabelId id : labels().inOrder())
                        names << labels().nameOf(id);
                    return names;
                },
            .colour =
                [labels](const Item& item) {
                    const Label* label = labels().find(item.label);
                    return label ? QColor(label->colour) : QColor();
                },
            .widthChars = 19,
            .holdsLabel = true};
}

} // namespace tymbal
