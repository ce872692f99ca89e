#pragma once

#include "engine/store/Sqlite.h"

/// The tables of a survey's file, and the steps from each format to the next. All of these throw FileError.
namespace tymbal::surveySchema {

/// Refuses what is no survey, or one from a newer Tymbal.
void check(const Database& database, const QString& path);
bool isCurrent(const Database& database);
/// Brings an earlier format, or an empty database, up to date in one transaction. `path` is the survey's own, from
/// which its recordings are found.
void upgrade(const Database& database, const QString& path);

} // namespace tymbal::surveySchema
