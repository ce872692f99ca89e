#pragma once

#include <QObject>

namespace tymbal {

/// While it lives, Tab goes through every window's controls in the order of their layouts. Qt's own order is that in
/// which they were made, which puts a form that is unfolded later at the very end.
class TabOrder : public QObject {
public:
    explicit TabOrder(QObject* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace tymbal
