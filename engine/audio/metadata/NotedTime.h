#pragma once

#include <QDateTime>

#include <optional>

class QRegularExpressionMatch;

namespace tymbal {

/// A time as a recorder noted it; for use inside this module only.
struct NotedTime {
    QDateTime clock;                  ///< its digits, held as if in UTC
    std::optional<int> offsetSeconds; ///< from UTC

    /// From the groups year, month, day, hour, minute, second and fraction, and the zone in offsetIn(). Nothing for
    /// digits that are no time.
    static std::optional<NotedTime> in(const QRegularExpressionMatch& match);
    /// From ISO 8601 or the like, at the start of `text`. A date alone gives nothing.
    static std::optional<NotedTime> inField(const QString& text);

    /// In ISO 8601, to the millisecond.
    QString text() const;
    /// How much later `other` is: in UTC where both have a zone, and else by their clocks.
    double secondsTo(const NotedTime& other) const;
    /// Whether it is in 1970, where a clock that was never set starts, or has yet to come.
    bool isImpossible() const;
};

/// From the groups zone, sign, zoneHour and zoneMinute; nothing without a zone.
std::optional<int> offsetIn(const QRegularExpressionMatch& match);

/// Whether clocks anywhere on Earth are this far from UTC.
bool isZone(qint64 offsetSeconds);

} // namespace tymbal
