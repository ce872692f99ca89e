#pragma once

#include <QPushButton>

namespace tymbal {

/// Takes a double click for one click. It is for a button that stops work, in the place of the one that started it.
class SingleClickButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void mouseDoubleClickEvent(QMouseEvent*) override {}
};

} // namespace tymbal
