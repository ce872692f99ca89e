#pragma once

#include "app/gui/projects/Projects.h"
#include "app/gui/window/MainWindow.h"
#include "engine/core/system/UserFolders.h"
#include "tests/support/Scratch.h"
#include "tests/support/window/Dialogs.h"
#include "tests/support/window/FakeSpeaker.h"
#include "tests/support/window/Settling.h"
#include "widgets/timeline/TimelineView.h"

#include <QApplication>
#include <QSettings>
#include <QTableView>

namespace tymbal::test {

/// The main window, with settings and unfiled projects in `home`, worked by mouse and keys as a user would.
class Sitting {
public:
    explicit Sitting(const Scratch& home, QSize size = {1366, 740})
    {
        QCoreApplication::setOrganizationName("tymbal");
        keepSettingsInFile();
        QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, home.path("settings"));
        qputenv("XDG_DATA_HOME", home.path("share").toUtf8());
        m_window = std::make_unique<MainWindow>();
        bench().player.setOutput(speaker.output());
        m_answering.callOnTimeout([this] { answerAboutSubFolders(); });
        m_answering.start(20);
        m_window->resize(size);
        m_window->show();
        settle();
    }

    MainWindow& window() const { return *m_window; }
    Workbench& bench() const { return m_window->bench(); }
    Document& document() const { return bench().document; }
    const SegmentList& segments() const { return document().segments(); }
    TimelineView& timeline() const { return *find<TimelineView>(); }
    QString banner() const
    {
        return m_window->centralWidget()->findChild<Banner*>({}, Qt::FindDirectChildrenOnly)->text();
    }
    QString labelOf(const Segment& segment) const { return document().collection().labels.nameOf(segment.label); }

    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) const
    {
        return m_window->findChild<Widget*>(name);
    }

    /// Waits until the window has the keyboard, and no job or edit is running.
    void settle() const
    {
        m_window->activateWindow();
        // A dialog that a job opens meanwhile takes the keyboard, and does not give it back when it closes.
        const auto active = [this] {
            if (!m_window->isActiveWindow() && !QApplication::activeModalWidget())
                m_window->activateWindow();
            return m_window->isActiveWindow();
        };
        QVERIFY(QTest::qWaitFor(active));
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(bench()), 120'000);
        if (std::exchange(m_answered, false))
            QVERIFY(QTest::qWaitFor(active));
        QCoreApplication::processEvents();
        awaitEdits(document());
    }

    void open(const QStringList& paths) const
    {
        m_window->projects().open(paths);
        settle();
    }

    /// Keys go through the window system's way in, so shortcuts and focus count. "Ctrl+B", "Tab".
    void press(const QString& keys) const
    {
        for (const QString& each : keys.split(' ')) {
            QTest::keySequence(m_window->windowHandle(), QKeySequence(each));
            awaitResult();
        }
    }

    void type(const QString& text) const { QTest::keyClicks(QApplication::focusWidget(), text); }
    void enter(const QString& text) const
    {
        type(text);
        press("Return");
        QCoreApplication::processEvents();
    }

    void click(QWidget* widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {}) const
    {
        QVERIFY(widget->isVisible());
        const QPoint inWindow = widget->mapTo(m_window.get(), point.isNull() ? widget->rect().center() : point);
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, modifiers, inWindow);
        awaitResult();
    }

    void clickRow(const QString& table, int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        const auto* view = find<QTableView>(table);
        click(view->viewport(), view->visualRect(view->model()->index(row, 0)).center(), modifiers);
    }

    QPoint at(double seconds, double hz = 4000) const
    {
        return timeline().positionOf(toFrames(seconds, document().current()->format.sampleRate), hz);
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const
    {
        QWindow* handle = m_window->windowHandle();
        const QPoint offset = timeline().mapTo(m_window.get(), QPoint());
        QTest::mousePress(handle, Qt::LeftButton, modifiers, from + offset);
        QTest::mouseMove(handle, (from + to) / 2 + offset);
        QTest::mouseRelease(handle, Qt::LeftButton, modifiers, to + offset);
        awaitResult();
    }

    FakeSpeaker speaker{10};
    /// Whether each key and click waits until its edit is shown.
    bool isPatient = true;
    /// The button that answers what a folder's sub-folders are; empty to leave the question to the test.
    QString subFolders = "foldersAreSpecies";

private:
    void awaitResult() const
    {
        if (isPatient)
            awaitEdits(document());
    }

    void answerAboutSubFolders() const
    {
        auto* question = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!question || question->objectName() != "subFolderQuestion" || subFolders.isEmpty())
            return;
        question->findChild<QAbstractButton*>(subFolders)->click();
        question->accept();
        m_answered = true;
    }

    std::unique_ptr<MainWindow> m_window;
    QTimer m_answering;
    mutable bool m_answered = false; ///< since the window last settled
};

} // namespace tymbal::test
