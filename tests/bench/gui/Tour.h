#pragma once

#include "tests/bench/gui/TimedWork.h"

#include <QAction>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace tymbal::test {

/// The moves that the benchmark's works are made of.
struct Tour {
    const Sitting& user;
    const Scratch& scratch;

    using Act = std::function<void()>;

    Act keys(const QString& sequence) const
    {
        return [*this, sequence] { user.press(sequence); };
    }
    Act command(const QString& name) const
    {
        return [*this, name] { user.find<QAction>(name)->trigger(); };
    }
    std::function<void(bool)> after(const QString& sequence) const
    {
        return [press = keys(sequence)](bool) { press(); };
    }
    std::function<bool()> soundIsDrawn() const
    {
        return [*this] { return user.document().current() && user.timeline().isComplete(); };
    }
    std::function<bool()> lastStepIs(const QString& start) const
    {
        return [*this, start] { return user.document().undoText().startsWith(start); };
    }

    /// Ticks every box of the next dialog if `tickAll`, accepts it, and then calls `next`.
    static void acceptWhenAsked(bool tickAll, const Act& next = [] {})
    {
        whenOpen<QDialog>([=](QDialog& dialog) {
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
                box->setChecked(tickAll || box->isChecked());
            emit dialog.findChild<QDialogButtonBox*>()->accepted();
            next();
        });
    }

    void closeProject() const
    {
        if (!user.document().project())
            return;
        QTimer answer;
        answer.callOnTimeout([] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                for (QAbstractButton* button : box->buttons()) {
                    if (button->text() == "Leave Unfiled")
                        button->click();
                }
            }
        });
        answer.start(5);
        user.press("Ctrl+W");
        user.settle();
    }

    Work open(const QString& name, const QString& path, bool isJob) const
    {
        return {name,
                {},
                [*this, path] { user.window().projects().open({path}); },
                soundIsDrawn(),
                isJob,
                [*this](bool) {
                    closeProject();
                    user.press("Alt+1");
                }};
    }

    Work reopen(const QString& name, const QString& needs) const
    {
        const auto path = std::make_shared<QString>();
        return {name,
                needs,
                [*this, path] { user.window().projects().open({*path}); },
                soundIsDrawn(),
                false,
                [*this, path](bool) {
                    user.press("Alt+1");
                    *path = user.document().project()->path();
                    closeProject();
                }};
    }

    /// `act` must lead to a file dialog, by way of whatever dialog `ask` answers. Without a `file`, it asks for a
    /// folder.
    Work save(const QString& name, const QString& needs, const QString& file, const Act& act, bool isJob = false,
              const std::function<void(const QString&)>& ask = typePathWhenAsked) const
    {
        const QString folder = scratch.path("exports/" + name);
        const auto startInEmptyFolder = [folder](bool) {
            QDir(folder).removeRecursively();
            QDir().mkpath(folder);
            QSettings().setValue("lastFolder", folder);
        };
        return {name,
                needs,
                [=] {
                    ask(QDir::cleanPath(folder + '/' + file));
                    act();
                },
                [folder] { return !QDir(folder).isEmpty(); },
                isJob,
                startInEmptyFolder};
    }

    static void byWayOfOptions(const QString& path)
    {
        acceptWhenAsked(false, [path] { typePathWhenAsked(path); });
    }

    static void byWayOfPreview(const QString& path)
    {
        whenOpen<QDialog>([path](QDialog& dialog) {
            auto* buttons = dialog.findChild<QDialogButtonBox*>();
            auto* poll = new QTimer(&dialog);
            poll->callOnTimeout([=] {
                if (!std::ranges::all_of(buttons->buttons(), &QWidget::isEnabled))
                    return;
                poll->stop();
                typePathWhenAsked(path);
                emit buttons->accepted();
            });
            poll->start(5);
        });
    }
};

} // namespace tymbal::test
