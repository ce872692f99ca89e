#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

namespace tymbal::test {

/// Calls `act` once, as soon as a modal dialog of this type is open. Call it before the click that opens the dialog.
template <class Dialog>
void whenOpen(const std::function<void(Dialog&)>& act)
{
    QTimer::singleShot(5, qApp, [act] {
        auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        if (dialog) {
            dialog->activateWindow();
            // Qt drops an activation that arrives while a menu is closing, and asking again then brings no other.
            if (QGuiApplication::focusWindow() == dialog->windowHandle())
                QApplication::setActiveWindow(dialog);
        }
        // Until it is active, keys meant for it would go to the shortcuts of the window behind.
        if (dialog && QApplication::activeWindow() == dialog && !dialog->property("answered").toBool()) {
            dialog->setProperty("answered", true);
            act(*dialog);
        } else {
            whenOpen(act);
        }
    });
}

inline void typePath(QFileDialog& dialog, const QString& path)
{
    auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    // A dialog that hears of the typing while it is not active replaces the text with a name from its list.
    const QSignalBlocker quiet(field);
    field->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

/// Puts `path` into the next file dialog, and accepts it.
inline void typePathWhenAsked(const QString& path)
{
    whenOpen<QFileDialog>([path](QFileDialog& dialog) { typePath(dialog, path); });
}

/// Clicks the next message box's button whose text holds `answer`, and keeps the box's text in `question`.
inline void answerWhenAsked(const QString& answer, QString* question = nullptr)
{
    whenOpen<QMessageBox>([answer, question](QMessageBox& box) {
        if (question)
            *question = box.text();
        for (QAbstractButton* button : box.buttons()) {
            if (button->text().contains(answer))
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        qFatal("No button \"%s\" for: %s", qPrintable(answer), qPrintable(box.text()));
    });
}

} // namespace tymbal::test
