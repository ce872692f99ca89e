#include "engine/audio/metadata/NotedTime.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace tymbal {

std::optional<NotedTime> NotedTime::in(const QRegularExpressionMatch& match)
{
    const auto number = [&](const char* name) { return match.captured(name).toInt(); };
    const QDate date(number("year"), number("month"), number("day"));
    const int milliseconds = match.captured("fraction").leftJustified(3, '0', true).toInt();
    const QTime time(number("hour"), number("minute"), number("second"), milliseconds);
    if (!date.isValid() || !time.isValid())
        return {};
    return NotedTime{QDateTime(date, time, Qt::UTC), offsetIn(match)};
}

std::optional<NotedTime> NotedTime::inField(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^(?<year>\d{4})[-_:/. ]?(?<month>\d\d)[-_:/. ]?(?<day>\d\d)[T ]+)"
        R"((?<hour>\d\d|\d(?=:))[-_:. ]?(?<minute>\d\d)(?:(?::|[-_. ]?(?=\d\d(?![\d:])))(?<second>\d\d))?)"
        R"((?:[.,](?<fraction>\d+))? ?(?<zone>Z|(?<sign>[+-])(?<zoneHour>\d\d?):?(?<zoneMinute>\d\d)?$)?)");
    return in(pattern.match(text));
}

QString NotedTime::text() const
{
    const QTime time = clock.time();
    const QString digits =
        clock.date().toString(Qt::ISODate) + 'T' + time.toString(time.msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    if (offsetSeconds.value_or(0) == 0)
        return offsetSeconds ? digits + 'Z' : digits;
    return digits + (*offsetSeconds < 0 ? '-' : '+') + QTime(0, 0).addSecs(std::abs(*offsetSeconds)).toString("HH:mm");
}

double NotedTime::secondsTo(const NotedTime& other) const
{
    const int zonesApart = offsetSeconds && other.offsetSeconds ? *other.offsetSeconds - *offsetSeconds : 0;
    return clock.msecsTo(other.clock) / 1000.0 - zonesApart;
}

bool NotedTime::isImpossible() const
{
    // West of Greenwich such a clock starts on the last day of 1969. A year's grace is for this computer's own clock.
    const QDate date = clock.date();
    return date.addDays(1).year() == 1970 || date > QDateTime::currentDateTimeUtc().date().addYears(1);
}

std::optional<int> offsetIn(const QRegularExpressionMatch& match)
{
    const int hours = match.captured("zoneHour").toInt();
    const int minutes = match.captured("zoneMinute").toInt();
    if (match.captured("zone").isEmpty() || hours > 14 || minutes > 59)
        return {};
    return (match.captured("sign") == "-" ? -60 : 60) * (60 * hours + minutes);
}

bool isZone(qint64 offsetSeconds)
{
    static constexpr std::array partHours = {-9.5, -4.5, -3.5, -2.5, 3.5,  4.5,   5.5,
                                             5.75, 6.5,  8.75, 9.5,  10.5, 12.75, 13.75};
    const double hours = offsetSeconds / 3600.0;
    return offsetSeconds % 3600 == 0 ? hours >= -12 && hours <= 14 : std::ranges::count(partHours, hours) > 0;
}

} // namespace tymbal
