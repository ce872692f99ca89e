#pragma once

#include "engine/core/Method.h"

#include <QWidget>

namespace tymbal {

/// A field for each of a method's parameters, made from their declarations. One that is 0 or 1 is a check box.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(const MethodInfo& method, QWidget* parent = nullptr);

    /// Those that differ from their defaults.
    Settings settings() const;
    /// A parameter that is not given goes back to its default. Does not emit changed().
    void setSettings(const Settings& settings);

signals:
    void changed();

private:
    QWidget* checkBoxFor(const Parameter& parameter);
    QWidget* spinBoxFor(const Parameter& parameter);

    std::vector<std::pair<Parameter, QWidget*>> m_fields;
};

} // namespace tymbal
