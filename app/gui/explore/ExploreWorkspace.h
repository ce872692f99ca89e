#pragma once

#include "app/gui/Workspace.h"

class QPushButton;
class QStackedWidget;

namespace tymbal {

class EmptyState;
class MapPage;
class MapRunner;
class MapSetup;
class NotesView;

/// Maps of the project's sound, to see how its classes lie and to label clusters in bulk. Its widgets are made when it
/// is first shown.
class ExploreWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExploreWorkspace(Workbench& workbench, QWidget* parent = nullptr);

    void play() override;
    QList<QMenu*> menus() const override { return {m_menu}; }

    const MapRunner& runner() const { return *m_runner; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& action);
    void makeMenu();
    void makeWidgets();
    QWidget* makeSide();
    void refresh();
    void showAdvice();
    void showNotices();
    void showFailure(const QString& message);

    void draw();
    void playPoint(int point);
    void openPoint(int point);
    void label(const QString& name);
    void labelWithKey(int digit);
    void exportFigure();
    void exportPoints();
    void sayExported(const QString& path);

    Workbench& m_workbench;
    MapRunner* m_runner;
    QMenu* m_menu;
    QAction* m_draw = nullptr;
    QAction* m_names = nullptr;
    QList<QAction*> m_mapCommands; ///< that need points
    QList<QAction*> m_exports;
    QList<QAction*> m_tools;

    MapSetup* m_setup = nullptr;
    QPushButton* m_drawButton = nullptr;
    NotesView* m_notes = nullptr;
    Banner* m_banner = nullptr;
    QStackedWidget* m_pages = nullptr;
    EmptyState* m_advice = nullptr;
    QPushButton* m_adviceDraw = nullptr;
    QPushButton* m_adviceAdd = nullptr;
    MapPage* m_page = nullptr;
    QString m_failure;
    bool m_saidOutdated = false;
};

} // namespace tymbal
