#include "app/gui/dialogs/Prompts.h"

#include "engine/core/Error.h"
#include "widgets/common/PlainText.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace tymbal {
namespace {

constexpr const char* lastFolderKey = "lastFolder";

QString lastFolder()
{
    return QSettings().value(lastFolderKey).toString();
}

QStringList choose(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().empty())
        return {};
    QSettings().setValue(lastFolderKey, QFileInfo(dialog.selectedFiles().first()).path());
    return dialog.selectedFiles();
}

} // namespace

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters, bool several)
{
    QFileDialog dialog(parent, title, lastFolder(), filters.join(";;"));
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    return choose(dialog);
}

QString askFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return choose(dialog).value(0);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters)
{
    QFileDialog dialog(parent, title, lastFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto followFilter = [&](const QString& filter) {
        static const QRegularExpression ending(R"(\*\.(\w+))");
        dialog.setDefaultSuffix(ending.match(filter).captured(1));
    };
    followFilter(filters.value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    dialog.selectFile(suggestedName);
    return choose(dialog).value(0);
}

int ask(QWidget* parent, const QString& question, const QString& explanation, const QStringList& answers)
{
    QMessageBox box(QMessageBox::Question, "Tymbal", {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + explanation);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(menuText(answer), QMessageBox::AcceptRole);
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.exec();
    return buttons.indexOf(box.clickedButton());
}

void showError(QWidget* parent, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, "Tymbal", {}, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(message);
    box.exec();
}

bool attempt(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        showError(parent, error.message());
        return false;
    }
}

} // namespace tymbal
