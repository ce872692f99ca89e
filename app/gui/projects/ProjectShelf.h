#pragma once

#include <QStringList>

/// Where Tymbal keeps the projects that the user has not named, and which projects were open lately.
namespace tymbal::shelf {

/// The path of the project for audio that is opened without one. The same sources always give the same path, so
/// opening them again brings their labels back.
QString unfiledPathFor(const QStringList& sources);
bool isUnfiled(const QString& project);
/// Deletes an unfiled project, which must be closed.
void discard(const QString& project);
/// Notes that an unfiled project went on under `saved`.
void noteFiled(const QString& unfiled, const QString& saved);
/// What noteFiled() was last given for `unfiled`, if that file is still there; else empty.
QString filedAs(const QString& unfiled);

QString demoFolder();
bool isDemo(const QString& project);

void remember(const QString& project);
/// The latest first, then every other unfiled one. All exist.
QStringList recent();
/// "Crickets", "Crickets (unfiled)", "Demo (synthetic songs)".
QString titleOf(const QString& project);

} // namespace tymbal::shelf
