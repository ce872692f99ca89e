#pragma once

#include "app/gui/survey/ModelPanel.h"
#include "engine/model/FieldPipeline.h"
#include "tests/support/sounds/Meadow.h"
#include "tests/support/window/Sitting.h"
#include "widgets/survey/ActivityPanel.h"

#include <QMenuBar>
#include <QPointer>
#include <QTabBar>

namespace tymbal::test {

/// A window with something to show everywhere, and a walk through it that knows no text, so that it works in any
/// language and finds new tabs and dialogs by itself.
class WindowWalk {
public:
    /// Gets a window, a dialog or a drop-down form while it shows, and a name for the place.
    using Visit = std::function<void(QWidget& shown, const QString& place)>;

    explicit WindowWalk(const Scratch& home) : sitting(home), m_home(home) {}

    /// Opens recordings, and makes segments, a map, a comparison, a model and a survey.
    void furnish()
    {
        Meadow meadow(m_home);
        meadow.record("field/bog/20240630_215950.wav", 14, {{Meadow::low, 1}, {Meadow::high, 8}});
        sitting.open({meadow.collection()});
        for (const char* keys : {"Ctrl+D", "P 1", "Alt+2 Ctrl+R", "Ctrl+A", "Alt+3 Ctrl+R", "Alt+4"}) {
            sitting.press(keys);
            sitting.settle();
        }
        sitting.find<ModelPanel>()->train(fieldPipeline({{"effort", 0.1}}));
        sitting.settle();
        typePathWhenAsked(m_home.path("field"));
        for (const char* button : {"addSurveyFolder", "runSurvey"}) {
            sitting.click(sitting.find(button));
            sitting.settle();
        }
        QTRY_VERIFY_WITH_TIMEOUT(
            !sitting.find<ActivityPanel>()->activity().table(ActivityTable::By::Site).labels.empty(), 60'000);
        sitting.press("Alt+1");
    }

    void visitAll(const Visit& visit)
    {
        m_seen.clear();
        for (int workspace = 1; workspace <= 4; ++workspace) {
            sitting.press(QString("Alt+%1").arg(workspace));
            sitting.settle();
            const QString place = QString("workspace%1").arg(workspace);
            visitTabs(sitting.window(), place, visit);
            for (const QAction* title : sitting.window().menuBar()->actions())
                visitMenu(*QMenu::menuInAction(title), place, visit);
        }
    }

    Sitting sitting;

private:
    static void visitTabs(QWidget& shown, const QString& place, const Visit& visit)
    {
        QTest::qWait(30);
        visit(shown, place);
        for (QTabBar* bar : shown.findChildren<QTabBar*>()) {
            if (!bar->isVisible() || bar->parent()->objectName() == "workspaces")
                continue;
            const int first = bar->currentIndex();
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (tab == first || !bar->isTabVisible(tab))
                    continue;
                bar->setCurrentIndex(tab);
                QTest::qWait(30);
                visit(shown, place + " > " + bar->tabText(tab));
            }
            bar->setCurrentIndex(first);
        }
        // Folded options.
        QList<QAbstractButton*> opened;
        for (QAbstractButton* button : shown.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isCheckable() && button->text().contains(u'▸'))
                opened.emplace_back(button)->click();
        }
        if (!opened.empty()) {
            // Each turn of the event loop passes a new width up by one layout.
            for (int turn = 0; turn < 10; ++turn)
                QTest::qWait(3);
            visit(shown, place + " > unfolded");
        }
        std::ranges::for_each(opened, &QAbstractButton::click);
    }

    void visitMenu(QMenu& menu, const QString& place, const Visit& visit)
    {
        for (QAction* action : menu.actions()) {
            const QString name = place + " > " + action->iconText();
            if (!action->isEnabled() || m_seen.contains(action))
                continue;
            m_seen << action;
            if (QMenu* below = QMenu::menuInAction(action); below && below->isEmpty()) {
                below->popup({});
                visit(*below, name);
                below->close();
            } else if (below) {
                visitMenu(*below, place, visit);
            } else if (action->text().endsWith(u'…') || action->objectName().startsWith("show") ||
                       action->shortcut()[0].key() == Qt::Key_F1) {
                visitDialogs(*action, name, visit);
            }
        }
    }

    void visitDialogs(QAction& action, const QString& place, const Visit& visit) const
    {
        const auto visitAndClose = [&] {
            for (const QPointer<QWidget> dialog : QApplication::topLevelWidgets()) {
                if (!dialog || !dialog->isVisible() || dialog == &sitting.window())
                    continue;
                if (!qobject_cast<QFileDialog*>(dialog)) {
                    QVERIFY(QTest::qWaitFor([this] { return sitting.bench().jobs.running().empty(); }, 60'000));
                    visitTabs(*dialog, place, visit);
                }
                dialog->close();
            }
        };
        QTimer modal;
        QObject::connect(&modal, &QTimer::timeout, [&] {
            if (QApplication::activeModalWidget())
                visitAndClose();
        });
        modal.start(5);
        action.trigger();
        sitting.settle();
        modal.stop();
        visitAndClose();
        sitting.settle();
    }

    const Scratch& m_home;
    QSet<const QAction*> m_seen;
};

} // namespace tymbal::test
