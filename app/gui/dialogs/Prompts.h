#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// Modal questions. Their text is plain, file dialogs start where the last one ended, and an empty path or -1 means
/// that the user cancelled.
namespace tymbal {

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QStringList& filters, bool several);
QString askFolder(QWidget* parent, const QString& title);
/// A name typed without an ending gets that of the chosen filter. The user has agreed to replace an existing file.
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters);

/// Which of `answers`, the first being the default, the user chose; Cancel is offered too.
int ask(QWidget* parent, const QString& question, const QString& explanation, const QStringList& answers);
void showError(QWidget* parent, const QString& message);
/// Runs `action`, and shows any Error that it throws. False after one.
bool attempt(QWidget* parent, const std::function<void()>& action);

} // namespace tymbal
