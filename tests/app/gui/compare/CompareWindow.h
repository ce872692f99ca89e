#pragma once

#include "app/gui/compare/CompareWorkspace.h"
#include "tests/support/window/Settling.h"
#include "widgets/common/EmptyState.h"
#include "widgets/compare/MatrixView.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QTextEdit>
#include <QVBoxLayout>

namespace tymbal::test {

inline constexpr int patienceMs = 60'000;

/// The workspace under a menu bar, as the main window has it.
struct Window {
    Workbench bench;
    QWidget top;
    CompareWorkspace* workspace = new CompareWorkspace(bench);

    Window()
    {
        auto* bar = new QMenuBar;
        bar->addMenu(workspace->menus().first());
        (new QVBoxLayout(&top))->addWidget(workspace);
        top.layout()->setMenuBar(bar);
        top.resize(1366, 690);
        top.show();
        activate();
    }

    void activate()
    {
        // An activation that an earlier window left in the queue would take the keyboard away again.
        QCoreApplication::processEvents();
        top.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&top));
    }

    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) const
    {
        return top.findChild<Widget*>(name);
    }

    void click(const QString& name) const
    {
        QWidget* widget = find(name);
        QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
        awaitEdits(bench.document);
    }

    void type(const QString& name, const QString& text) const
    {
        find<QAbstractSpinBox>(name)->selectAll();
        QTest::keyClicks(find(name), text);
    }

    void run() const
    {
        QTRY_VERIFY(find("runComparison")->isEnabled());
        click("runComparison");
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(bench), patienceMs);
    }

    QString advice() const { return find<EmptyState>()->findChild<QLabel*>()->text(); }
    QString notes() const { return find<QTextEdit>("notes")->toPlainText(); }

    /// Picks `name` from the Export button's menu.
    void exportBy(const QString& name) const
    {
        QMenu* menu = find<QPushButton>("exportResults")->menu();
        QTimer::singleShot(0, menu, [menu, action = find<QAction>(name)] {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
        });
        click("exportResults");
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(bench), patienceMs);
    }

    void showTab(const QString& title) const
    {
        for (QTabBar* bar : top.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (bar->tabText(tab).startsWith(title))
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            }
        }
    }

    void choose(const QString& name, const QString& text) const
    {
        auto* box = find<QComboBox>(name);
        const int index = box->findText(text, Qt::MatchContains);
        QVERIFY(index >= 0);
        box->setCurrentIndex(index);
        emit box->activated(index);
    }

    void clickCell(const MatrixCell& cell) const
    {
        auto* view = find<MatrixView>();
        QTRY_VERIFY(!view->matrixLayout().frames.empty());
        QTest::qWait(10);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->centreOf(cell));
    }
};

} // namespace tymbal::test
