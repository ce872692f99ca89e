#pragma once

#include "Method.h"

#include <QWidget>

class QDoubleSpinBox;

namespace tymbal {

/// A field for each of a method's parameters, made from their declarations.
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
    std::vector<std::pair<Parameter, QDoubleSpinBox*>> m_fields;
};

} // namespace tymbal
