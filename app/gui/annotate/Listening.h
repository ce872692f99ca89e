#pragma once

#include "Desk.h"

class QToolBar;

namespace tymbal {

/// The commands that play the current recording, and the playhead.
class Listening : public QObject {
    Q_OBJECT

public:
    Listening(const Desk& desk, QMenu* menu);

    void fillToolBar(QToolBar& bar);
    /// The chosen span, else from the cursor to the end.
    void play();

private:
    void play(const Span& span);
    void showState();

    Desk m_desk;
    QMenu* m_optionsMenu;
    QAction* m_playButton;
};

} // namespace tymbal
