#pragma once

#include "engine/core/data/Recording.h"
#include "engine/store/logger/TemperatureLog.h"

namespace tymbal {

struct TemperatureMatch {
    std::vector<Recording> recordings; ///< all that were given, in their order, the matched ones changed
    qsizetype matched = 0;
    QStringList unmatched; ///< "path: cause"
    QString summary;       ///< sentences for the user, with the log's own notes
    ColumnPreview columns;
};

/// Gives each recording the temperature of the log at `path` at its middle: on the line between the readings before and
/// after, where these are at most three hours apart, else that of one within half an hour. A recorder's own temperature
/// never replaces an ambient one. Where only the log or only a recording has a time zone, the answers' zone is the
/// other's. Without it, a log in local time gives its own zone, and one that points to several gives the only one in
/// which it covers a recording. Otherwise LoggerQuestion is thrown, and UsageError where that names no zone. Throws
/// what readTemperatureLog() does, too.
TemperatureMatch matchTemperatures(const QString& path, LoggerAnswers answers, std::vector<Recording> recordings,
                                   const Progress& progress = {});

} // namespace tymbal
