#pragma once

#include "engine/core/Registry.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace tymbal {

class SettingsForm;

/// Picks one method of a catalogue, which must outlive it, and shows that method's summary and settings.
class MethodChooser : public QWidget {
    Q_OBJECT

public:
    /// `title` may hold a mnemonic, and `name` becomes the object name of the list.
    MethodChooser(const QString& title, const QString& name, const Catalogue& catalogue, const MethodChoice& atFirst);

    MethodChoice choice() const;

signals:
    void changed();

private:
    void showChosen();

    const Catalogue& m_catalogue;
    QComboBox* m_list;
    QLabel* m_summary;
    QList<SettingsForm*> m_forms;
};

} // namespace tymbal
