#pragma once

#include "Registry.h"

#include <QWidget>

namespace tymbal {

/// A tick box for each method of a catalogue, with its settings folded away below it. Both are remembered in
/// QSettings.
class MethodList : public QWidget {
    Q_OBJECT

public:
    /// Until the user says otherwise, all the methods are ticked, or only the first.
    MethodList(const Catalogue& catalogue, bool allTicked, QWidget* parent = nullptr);

    std::vector<MethodChoice> ticked() const;

signals:
    void ticksChanged();

private:
    class Row;
    std::vector<Row*> m_rows;
};

} // namespace tymbal
