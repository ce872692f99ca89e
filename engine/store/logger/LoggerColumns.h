#pragma once

#include "engine/store/tables/Table.h"

/// Where a logger's table has its times and temperatures.
namespace tymbal {

struct LoggerColumns {
    qsizetype date = -1;  ///< with or without the time of day
    qsizetype clock = -1; ///< the time of day, where it has a column of its own
    qsizetype zone = -1;
    qsizetype temperature = -1;
    qsizetype unit = -1;
};

struct LoggerTable {
    Table table;
    QStringList titles; ///< the lines above the header
};

/// Finds the header, which names a time and a temperature. Throws FileError.
LoggerTable readLoggerTable(const TextFile& file);

/// `wanted` is the heading of the temperatures, or their column's number; it may be empty where there is no choice.
/// Throws FileError and LoggerQuestion.
LoggerColumns findLoggerColumns(const Table& table, const QString& wanted);

/// "C" or "F", where a heading or a cell names one; else empty.
QString temperatureUnitIn(const QString& text);
/// The number in a cell such as "21,5 °C".
std::optional<double> degreesIn(QString cell);

} // namespace tymbal
