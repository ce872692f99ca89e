#include "app/gui/projects/ProjectMenus.h"

#include "app/gui/dialogs/PersonName.h"
#include "app/gui/projects/ProjectShelf.h"
#include "app/gui/projects/Projects.h"
#include "widgets/common/Icons.h"
#include "widgets/common/PlainText.h"

#include <QMenu>

namespace tymbal {
namespace {

void addRecentMenu(QMenu& parent, Projects& projects)
{
    QMenu* menu = parent.addMenu(QObject::tr("&Recent"));
    menu->setObjectName("recent");
    menu->setProperty("transient", true);
    menu->setToolTipsVisible(true);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, &projects] {
        menu->clear();
        for (const QString& path : shelf::recent())
            menu->addAction(menuText(shelf::titleOf(path)), &projects, [&projects, path] { projects.open({path}); })
                ->setToolTip(toolTipText(path));
        menu->setEnabled(!menu->isEmpty());
    });
}

} // namespace

QMenu* makeFileMenu(const Document& document, Projects& projects, QWidget& window)
{
    auto* menu = new QMenu(QObject::tr("&File"), &window);
    menu->addAction(QObject::tr("&New Project…"), Qt::CTRL | Qt::Key_N, &projects, &Projects::askToCreate);
    menu->addAction(QObject::tr("&Open Project, Audio or Manifest…"), Qt::CTRL | Qt::Key_O, &projects,
                    &Projects::askToOpen);
    menu->addAction(QObject::tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, &projects,
                    &Projects::askToOpenFolder);
    addRecentMenu(*menu, projects);
    menu->addAction(QObject::tr("Open the &Demo"), &projects, &Projects::openDemo);
    menu->addSeparator();
    const QList<QAction*> needProject = {
        menu->addAction(QObject::tr("&Add Audio or Manifest…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, &projects,
                        &Projects::askToAdd),
        menu->addAction(QObject::tr("Add Fo&lder…"), &projects, &Projects::askToAddFolder),
        menu->addSeparator(),
        menu->addAction(QObject::tr("&Save"), Qt::CTRL | Qt::Key_S, &projects, &Projects::save),
        menu->addAction(QObject::tr("Sa&ve As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &projects,
                        [&projects] { projects.askToSaveAs(); }),
        menu->addAction(QObject::tr("&Close"), Qt::CTRL | Qt::Key_W, &projects, &Projects::askToClose)};
    menu->addAction(QObject::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);

    const auto refresh = [&document, needProject] {
        for (QAction* action : needProject)
            action->setEnabled(document.project() != nullptr);
    };
    QObject::connect(&document, &Document::reset, menu, refresh);
    refresh();
    return menu;
}

QMenu* makeEditMenu(Document& document, QWidget& window)
{
    auto* menu = new QMenu(QObject::tr("&Edit"), &window);
    QAction* undo = menu->addAction(icon(Glyph::Undo), {}, Qt::CTRL | Qt::Key_Z, &document, &Document::undo);
    QAction* redo = menu->addAction(icon(Glyph::Redo), {}, &document, &Document::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    menu->addAction(QObject::tr("Your &Name…"), &window, [&window] { askPersonName(&window); })
        ->setObjectName("personName");

    const auto refresh = [&document, undo, redo] {
        undo->setText(document.undoText().isEmpty() ? QObject::tr("&Undo")
                                                    : QObject::tr("&Undo %1").arg(menuText(document.undoText())));
        redo->setText(document.redoText().isEmpty() ? QObject::tr("&Redo")
                                                    : QObject::tr("&Redo %1").arg(menuText(document.redoText())));
        // Behind a large edit, there may be something to undo by the time that the key's turn comes.
        const bool busy = document.queue().isBusy();
        undo->setEnabled(busy || !document.undoText().isEmpty());
        redo->setEnabled(busy || !document.redoText().isEmpty());
        for (QAction* action : {undo, redo})
            action->setAutoRepeat(!busy);
    };
    QObject::connect(&document, &Document::reset, menu, refresh);
    QObject::connect(&document, &Document::changed, menu, refresh);
    QObject::connect(&document.queue(), &EditQueue::busyChanged, menu, refresh);
    refresh();
    return menu;
}

} // namespace tymbal
