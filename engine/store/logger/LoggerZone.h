#pragma once

#include "engine/store/logger/TemperatureLog.h"

#include <optional>
#include <set>

/// The time zone that a logger's table states for all its rows.
namespace tymbal {

/// A place whose time has a short name, such as CEST.
struct NamedTime {
    QString name;
    int offsetSeconds = 0;
    QString place; ///< an IANA zone that changes to and from summer time as this time's users do
};

struct StatedZone {
    std::optional<int> offsetSeconds;
    QString place;             ///< whose summer time the clock may have followed
    bool followsPlace = false; ///< it is sure to have
    QString name;              ///< as the table has it, where that is the name of a local time and no offset
    /// Where the name could mean several times, and so states none.
    std::vector<NamedTime> meanings;

    bool isKnown() const { return offsetSeconds || followsPlace; }
};

/// From the headings of the times, or else from a title.
StatedZone statedZone(const QString& heading, const QStringList& titles);

/// The offset from UTC of each time on the logger's clock, in seconds since 1970 and in the table's order. The zone
/// must be known. A clock that is named for one season follows its place where the readings show it being put on or
/// back.
std::vector<int> offsetsOf(const std::vector<qint64>& times, const StatedZone& zone);

/// For TemperatureLog::likelyZones. `offsets` are those of the readings.
std::vector<LoggerQuestion::Choice> likelyZones(const StatedZone& zone, const std::set<int>& offsets,
                                                std::optional<int> localOffsetSeconds);

} // namespace tymbal
