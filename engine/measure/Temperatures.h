#pragma once

#include "engine/core/data/Recording.h"
#include "engine/store/logger/TemperatureLog.h"

namespace tymbal {

struct TemperatureMatch {
    std::vector<Recording> recordings; ///< all that were given, in their order, the matched ones changed
    qsizetype matched = 0;
    QStringList unmatched; ///< "path: cause"
    QString summary;       ///< sentences for the user, with the log's own notes
};

/// Gives each recording the log's temperature at its middle: on the line between the readings before and after, where
/// these are at most three hours apart, else that of one within half an hour. A recorder's own temperature never
/// replaces an ambient one. Where only the log or only a recording has a time zone, `zone` is the other's; without it
/// LoggerQuestion is thrown, and UsageError where it names none.
TemperatureMatch matchTemperatures(const TemperatureLog& log, std::vector<Recording> recordings, const QString& zone);

} // namespace tymbal
