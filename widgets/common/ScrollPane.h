#pragma once

#include <QScrollArea>

namespace tymbal {

/// A frameless area for a column of controls. It scrolls only up and down, and asks for the width that they need, which
/// hangs on the language and on what is unfolded.
class ScrollPane : public QScrollArea {
public:
    explicit ScrollPane(QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
};

} // namespace tymbal
