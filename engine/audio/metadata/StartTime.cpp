#include "engine/audio/metadata/StartTime.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace tymbal {
namespace {

constexpr double hourSeconds = 3600;
constexpr double daySeconds = 24 * hourSeconds;
/// A recorder may open a file, name it and stamp it this far apart.
constexpr double slackSeconds = 4;

/// On these days a clock starts again when it has lost power.
bool isUnset(const NotedTime& time)
{
    const QDate date = time.clock.date();
    return time.isImpossible() ||
           (date.dayOfYear() == 1 && (date.year() == 1904 || date.year() == 1980 || date.year() == 2000));
}

/// The zone in which `clock` is the same moment as `other`, if `other` has a zone and there is one.
std::optional<int> zoneThatFits(const QDateTime& clock, const NotedTime& other)
{
    constexpr int quarterHour = 900;
    const double seconds = other.clock.msecsTo(clock) / 1000.0 + other.offsetSeconds.value_or(0);
    const qint64 offset = std::llround(seconds / quarterHour) * quarterHour;
    if (!other.offsetSeconds || std::abs(seconds - offset) > slackSeconds || !isZone(offset))
        return {};
    return static_cast<int>(offset);
}

/// Unless the name is sure, the one reading of it that lies near a time inside the file.
std::optional<NotedTime> timeOfName(NamedStart name, const std::vector<NotedTime>& inside)
{
    std::erase_if(name.readings, [&](const NotedTime& reading) {
        const auto isNear = [&](const NotedTime& time) { return std::abs(time.secondsTo(reading)) < daySeconds; };
        return !name.isSure && std::ranges::none_of(inside, isNear);
    });
    return name.readings.size() == 1 ? std::optional(name.readings.front()) : std::nullopt;
}

/// A piece that a program cut from a longer file keeps that file's notes, and only its name tells its own start.
NotedTime startOfCopy(const NotedTime& noted, NotedTime named)
{
    const double later = noted.secondsTo(named);
    if (later <= slackSeconds || later > daySeconds)
        return noted;
    // An hour or more may be the step to local time.
    if (!named.offsetSeconds && later < hourSeconds - slackSeconds)
        named.offsetSeconds = noted.offsetSeconds;
    return named;
}

/// Adds the zone and the fraction of a second, where another source knows them for the same time.
void complete(NotedTime& start, const NotedTime& other)
{
    const double later = start.clock.msecsTo(other.clock) / 1000.0;
    if (!start.offsetSeconds && std::abs(later) <= slackSeconds)
        start.offsetSeconds = other.offsetSeconds;
    if (start.clock.time().msec() == 0 && later > 0 && later < 1)
        start.clock = other.clock;
}

} // namespace

std::optional<NotedTime> chooseStart(StartClues clues)
{
    std::erase_if(clues.recorders, isUnset);
    std::erase_if(clues.general, isUnset);
    std::vector<NotedTime> all = clues.recorders;
    all.insert(all.end(), clues.general.begin(), clues.general.end());
    const bool hasHeader = clues.header && !isUnset(*clues.header);
    if (hasHeader)
        all.push_back(*clues.header);
    const std::optional<NotedTime> named = timeOfName(clues.name, all);
    if (named)
        all.insert(all.begin() + std::ssize(clues.recorders), *named);
    if (all.empty())
        return {};
    NotedTime start = named && clues.isCopy ? startOfCopy(all.front(), *named) : all.front();
    for (const NotedTime& other : std::span(all).first(all.size() - (hasHeader ? 1 : 0)))
        complete(start, other);
    // A phone names a file in local time, and notes the same moment in UTC.
    for (const NotedTime& other : clues.general) {
        if (!start.offsetSeconds)
            start.offsetSeconds = zoneThatFits(start.clock, other);
    }
    if (hasHeader && !start.offsetSeconds && zoneThatFits(start.clock, *clues.header) != 0)
        start.offsetSeconds = zoneThatFits(start.clock, *clues.header);
    return start;
}

} // namespace tymbal
