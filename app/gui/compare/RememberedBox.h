#pragma once

#include <QSettings>
#include <QSpinBox>

namespace tymbal {

/// A QSpinBox or a QDoubleSpinBox called `name`, whose value is kept in Compare's QSettings.
template <class Box = QSpinBox, class Value>
Box* rememberedBox(const QString& name, Value least, Value most, Value initial, const QString& suffix = {})
{
    auto* box = new Box;
    const QString key = "compare/" + name;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setValue(QSettings().value(key, initial).template value<Value>());
    box->setKeyboardTracking(false);
    box->setMinimumWidth(box->fontMetrics().averageCharWidth() * 14);
    QObject::connect(box, &Box::valueChanged, box, [key](Value value) { QSettings().setValue(key, value); });
    return box;
}

} // namespace tymbal
