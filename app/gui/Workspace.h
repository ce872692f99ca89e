#pragma once

#include "app/gui/document/Document.h"
#include "app/gui/jobs/Jobs.h"
#include "app/gui/playback/Player.h"
#include "widgets/common/Banner.h"

#include <QWidget>

class QMenu;

namespace tymbal {

/// What the workspaces of one window share. The jobs come last, so they end before what they deliver to.
struct Workbench {
    Document document;
    Player player;
    Jobs jobs{document.queue()};
};

/// One of the main window's pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// What Space does here: plays the sound that the user is pointing at.
    virtual void play() = 0;
    /// Its own menus for the menu bar, which are there, and whose shortcuts work, only while it is shown.
    virtual QList<QMenu*> menus() const = 0;

signals:
    /// For the window's banner.
    void notice(const tymbal::Notice& notice);
    /// A few words for the status bar.
    void statusChanged(const QString& text);
    /// The user wants to see this sound in Annotate.
    void openRequested(tymbal::RecordingId recording, const tymbal::Span& span);
    void addRecordingsRequested();
};

} // namespace tymbal
