#pragma once

#include "engine/core/Method.h"

#include <QWidget>

namespace tymbal {

/// A tick box for each of some methods, with its settings folded away below it. Both are remembered in
/// QSettings.
class MethodList : public QWidget {
    Q_OBJECT

public:
    /// `usual` are ticked until the user says otherwise.
    MethodList(const std::vector<MethodInfo>& methods, const std::vector<MethodChoice>& usual,
               QWidget* parent = nullptr);

    std::vector<MethodChoice> ticked() const;
    /// Gives those methods their settings too. The others keep theirs.
    void setTicked(const std::vector<MethodChoice>& choices);

signals:
    /// A tick or a setting.
    void changed();

private:
    class Row;
    std::vector<Row*> m_rows;
};

} // namespace tymbal
