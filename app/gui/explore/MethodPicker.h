#pragma once

#include "engine/core/Registry.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace tymbal {

class SettingsForm;

/// One of a catalogue's methods, with its settings folded away below it. Both are kept in QSettings.
class MethodPicker : public QWidget {
    Q_OBJECT

public:
    /// `name` is the object name of its list, and its key in the settings; `title` is its accessible name.
    MethodPicker(const Catalogue& catalogue, const QString& name, const QString& title, QWidget* parent = nullptr);

    MethodChoice choice() const;

signals:
    void changed();

private:
    const MethodInfo& method() const;
    void makeForm();
    void showFold();

    const Catalogue& m_catalogue;
    QString m_key;
    QComboBox* m_list;
    QToolButton* m_unfold;
    SettingsForm* m_form = nullptr;
};

} // namespace tymbal
