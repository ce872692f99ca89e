#pragma once

#include "engine/store/annotations/ColumnRoles.h"
#include "engine/store/tables/Table.h"

/// What a table's values tell about its times, whatever its headings are.
namespace tymbal {

/// A number, or the seconds in a time with colons.
std::optional<double> timeIn(const QString& cell);
bool isTime(const QString& cell);
/// Whether a clock could show it: "21:15" or "00:01:05.2", but not "1:02.5".
bool isTimeOfDay(const QString& cell);

/// Whether a column counts the rows, from 0 or 1.
bool numbersRows(const Table& table, qsizetype column);
/// Whether no row of `end` lies before its `start`, and some row ends before the last one starts.
bool areStartsAndEnds(const Table& table, qsizetype start, qsizetype end);
/// Whether there are several rows and nine in ten have one length, as the windows of a classifier have.
bool areWindows(const Table& table, const ColumnRoles& taken);

/// Whether times with colons are as likely to be a clock's as to count from the start of a recording.
bool mayBeClockTimes(const Table& table, qsizetype column);
/// Whether the times are whole numbers, and too large to be sure that they are seconds.
bool mayCountSamples(const Table& table, const ColumnRoles& taken);

} // namespace tymbal
