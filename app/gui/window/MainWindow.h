#pragma once

#include "app/gui/Workspace.h"

#include <QMainWindow>

class QTabWidget;

namespace tymbal {

class AnnotateWorkspace;
class Projects;

/// Puts the workspaces together, under the menus that they share and over the status bar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& bench() { return m_bench; }
    Projects& projects() const { return *m_projects; }
    /// As it was when last closed; maximised the first time.
    void showRemembered();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addWorkspace(Workspace* workspace, const QString& title, const QKeySequence& key);
    Workspace& workspace(int index) const;
    void showWorkspace();
    void addHelpMenu();
    void warn(const QString& message);
    void refuse(const QString& message);
    void showBusyCursor();
    void showTitle();

    Workbench m_bench;
    Projects* m_projects;
    Banner* m_banner;
    QTabWidget* m_tabs;
    AnnotateWorkspace* m_annotate;
    QMenu* m_windowMenu;
    QList<QMenu*> m_leadingMenus;
    QList<QMenu*> m_trailingMenus;
};

} // namespace tymbal
