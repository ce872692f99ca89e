#pragma once

#include <QSettings>
#include <QSpinBox>

namespace tymbal {

/// A QSpinBox or a QDoubleSpinBox whose value is kept in QSettings under `key`, the last part of which names it.
template <class Box = QSpinBox, class Value>
Box* rememberedBox(const QString& key, Value least, Value most, Value initial, const QString& suffix = {})
{
    auto* box = new Box;
    box->setObjectName(key.section('/', -1));
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setValue(QSettings().value(key, initial).template value<Value>());
    box->setKeyboardTracking(false);
    box->setMinimumWidth(box->fontMetrics().averageCharWidth() * 14);
    QObject::connect(box, &Box::valueChanged, box, [key](Value value) { QSettings().setValue(key, value); });
    return box;
}

} // namespace tymbal
