#pragma once

#include "engine/store/columns/ColumnQuestion.h"
#include "engine/store/logger/LoggerTable.h"

/// Where a logger's table has its times and temperatures.
namespace tymbal {

struct LoggerColumns {
    qsizetype date = -1;  ///< with or without the time of day
    qsizetype clock = -1; ///< the time of day, where it has a column of its own
    qsizetype zone = -1;
    qsizetype temperature = -1;
    qsizetype unit = -1;
    ColumnPreview preview;
};

/// Throws FileError, ColumnQuestion, and UsageError for a choice of a column that the table lacks.
LoggerColumns findLoggerColumns(const LoggerTable& source, const ChosenColumns& wishes);

} // namespace tymbal
