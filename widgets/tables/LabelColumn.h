#pragma once

#include "Column.h"
#include "Error.h"
#include "LabelPlanner.h"

#include <QObject>

namespace tymbal {

using LabelsOf = std::function<const LabelTree&()>;

/// The label of a segment or of a recording. Only one that exists can be set, in any spelling.
template <class Item>
Column<Item> labelColumn(const LabelsOf& labels)
{
    return {.id = "label",
            .title = QObject::tr("Label"),
            .text = [labels](const Item& item) { return labels().nameOf(item.label); },
            .set =
                [labels](Item& item, const QString& text) {
                    item.label = findLabel(labels(), text);
                    if (item.label == LabelId::None && !text.isEmpty())
                        throw UsageError(QObject::tr("There is no label \"%1\".").arg(text));
                },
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
            .widthChars = 19};
}

} // namespace tymbal
