#pragma once

#include "engine/store/tables/Table.h"

namespace tymbal {

/// A logger's readings, and what stands above them.
struct LoggerTable {
    Table table;
    QStringList titles; ///< the lines above the header
    /// For each column, its cells in the rows of the header: loggers add rows for channels, serial numbers and units.
    QList<QStringList> captions;
    /// Of the time where the logger stood, where its readings are in UTC.
    std::optional<int> localOffsetSeconds;
    QStringList notes; ///< sentences on what was mended
};

/// The header is the row that names a time and a temperature, or else the rows, if any, above the first that holds a
/// date and a number. Throws FileError and Cancelled.
LoggerTable readLoggerTable(const TextFile& file, const Progress& progress);

bool namesTime(const QString& heading);
/// Whether a column's captions say that it holds temperatures as they were measured, and no dew points or alarms.
bool nameTemperature(const QStringList& captions);
/// Whether they say that it holds something else.
bool nameOtherQuantity(const QStringList& captions);

} // namespace tymbal
