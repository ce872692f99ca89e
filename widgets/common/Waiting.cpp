#include "Waiting.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPointer>
#include <QScopedValueRollback>
#include <QSet>
#include <QTabBar>
#include <QThread>
#include <QTimer>
#include <QWindow>

#include <deque>

namespace tymbal {
namespace {

constexpr int busyCursorAfterMs = 200;
constexpr const char* answersProperty = "answersWhileWaiting";

QSet<QKeySequence>& answeredKeys()
{
    static QSet<QKeySequence> keys;
    return keys;
}

bool isModifier(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_Meta;
}

/// Filters the application's events from the start of a wait until all that it held back has had its turn.
class Queue : public QObject {
public:
    static Queue& instance()
    {
        static Queue queue;
        return queue;
    }

    bool isWaiting() const { return m_waiting; }

    void waitFor(QThread& thread)
    {
        QEventLoop loop;
        connect(&thread, &QThread::finished, &loop, &QEventLoop::quit);
        bool busy = false;
        if (qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
            QTimer::singleShot(busyCursorAfterMs, Qt::CoarseTimer, &loop, [&busy] {
                busy = true;
                QGuiApplication::setOverrideCursor(Qt::BusyCursor);
            });
        }
        QCoreApplication::instance()->installEventFilter(this);
        m_waiting = true;
        thread.start();
        loop.exec();
        thread.wait(); // the loop also ends when the program is told to quit
        m_waiting = false;
        if (busy)
            QGuiApplication::restoreOverrideCursor();
        goOnLater();
    }

    /// With `isInput`, it is something that no later key or click may overtake.
    void hold(QObject* context, std::function<void()> act, bool isInput)
    {
        m_turns.push_back({context, std::move(act), isInput});
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (!m_waiting && (m_replaying || m_turns.empty()))
            return false;
        if (watched->isWindowType())
            return holdsBack(*static_cast<QWindow*>(watched), *event);
        // The wheel changes the value of these, where elsewhere it changes only the view.
        return event->type() == QEvent::Wheel &&
               (qobject_cast<QComboBox*>(watched) || qobject_cast<QAbstractSpinBox*>(watched) ||
                qobject_cast<QTabBar*>(watched));
    }

private:
    struct Turn {
        QPointer<QObject> context;
        std::function<void()> act;
        bool isInput = false;
    };

    bool holdsInput() const { return std::ranges::any_of(m_turns, &Turn::isInput); }

    bool holdsBack(QWindow& window, QEvent& event)
    {
        switch (event.type()) {
        case QEvent::ShortcutOverride:
            // To accept it is to get the key as a plain press, which is then held back.
            event.setAccepted(holdsInput() ||
                              !answeredKeys().contains(static_cast<QKeyEvent&>(event).keyCombination()));
            return true;
        case QEvent::KeyPress:
        case QEvent::KeyRelease:
            holdKey(window, static_cast<QKeyEvent&>(event));
            return true;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseButtonRelease:
        case QEvent::MouseMove:
            return holdsBackMouse(window, static_cast<QMouseEvent&>(event));
        case QEvent::ContextMenu:
            return true;
        case QEvent::Close:
            event.ignore();
            hold(&window, [&window] { window.close(); }, true);
            return true;
        default:
            return false;
        }
    }

    void holdKey(QWindow& window, const QKeyEvent& event)
    {
        // A key that is kept down must not pile up steps that go on after it is let go.
        if (event.isAutoRepeat())
            return;
        // Sent to a widget, a key is first offered to the shortcuts.
        const auto send = [copy = std::shared_ptr<QEvent>(event.clone())] {
            QWidget* popup = QApplication::activePopupWidget();
            QWidget* focus = QApplication::focusWidget();
            if (QWidget* receiver = popup ? popup : focus ? focus : QApplication::activeWindow())
                QCoreApplication::sendEvent(receiver, copy.get());
        };
        hold(&window, send, event.type() == QEvent::KeyPress && !isModifier(event.key()));
    }

    bool holdsBackMouse(QWindow& window, const QMouseEvent& event)
    {
        if (event.isBeginEvent() || event.type() == QEvent::MouseButtonDblClick) {
            const QWidget* top = QWidget::find(window.winId());
            const QWidget* widget = top ? top->childAt(event.position().toPoint()) : nullptr;
            m_answersPress = !holdsInput() && widget &&
                             (widget->property(answersProperty).toBool() || widget->inherits("QScrollBar"));
        }
        if (event.type() == QEvent::MouseMove && event.buttons() == Qt::NoButton)
            return holdsInput();
        if (m_answersPress) {
            m_answersPress = !event.isEndEvent();
            return false;
        }
        // Mouse events that exist at one time share their position, so this one is made anew in its turn.
        const auto send = [&window, type = event.type(), local = event.position(), global = event.globalPosition(),
                           button = event.button(), buttons = event.buttons(), modifiers = event.modifiers()] {
            QMouseEvent again(type, local, global, button, buttons, modifiers);
            QCoreApplication::sendEvent(&window, &again);
        };
        hold(&window, send, true);
        return true;
    }

    /// Not at once, since the step that waited has yet to finish.
    void goOnLater() { QMetaObject::invokeMethod(this, &Queue::takeTurn, Qt::QueuedConnection); }

    void takeTurn()
    {
        if (m_waiting)
            return;
        if (m_turns.empty()) {
            m_answersPress = false;
            return QCoreApplication::instance()->removeEventFilter(this);
        }
        const Turn turn = std::move(m_turns.front());
        m_turns.pop_front();
        goOnLater(); // first, since the turn may open a dialog, to which the next keys belong
        const QScopedValueRollback replaying(m_replaying, true);
        if (turn.context)
            turn.act();
    }

    std::deque<Turn> m_turns;
    bool m_waiting = false;
    bool m_replaying = false;
    bool m_answersPress = false;
};

} // namespace

void runAside(const std::function<void()>& work)
{
    if (QThread::currentThread() != QCoreApplication::instance()->thread() || Queue::instance().isWaiting())
        return work();
    std::exception_ptr failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work();
        } catch (...) {
            failure = std::current_exception();
        }
    }));
    Queue::instance().waitFor(*thread);
    if (failure)
        std::rethrow_exception(failure);
}

void afterWaiting(QObject* context, std::function<void()> act)
{
    if (Queue::instance().isWaiting())
        Queue::instance().hold(context, std::move(act), false);
    else
        act();
}

void answerWhileWaiting(const QAction& action)
{
    for (const QKeySequence& keys : action.shortcuts())
        answeredKeys() << keys;
}

void answerWhileWaiting(QWidget& widget)
{
    widget.setProperty(answersProperty, true);
}

} // namespace tymbal
