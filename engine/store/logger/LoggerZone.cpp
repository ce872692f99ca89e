#include "engine/store/logger/LoggerZone.h"

#include "engine/store/logger/LoggerTime.h"
#include "engine/store/logger/ZoneNames.h"

#include <QObject>
#include <QRegularExpression>
#include <QTimeZone>

#include <array>
#include <map>

namespace tymbal {
namespace {

constexpr int hourSeconds = 3600;
constexpr qint64 daySeconds = 86'400;

struct Seasons {
    const char* winter;
    const char* summer; ///< an hour ahead; empty where there is none
    double winterHours;
    const char* place;
};

/// Qt has these names only on some systems, and then in the system's language.
constexpr auto seasons = std::to_array<Seasons>({{"GMT", "BST", 0, "Europe/London"},
                                                 {"WET", "WEST", 0, "Europe/Lisbon"},
                                                 {"CET", "CEST", 1, "Europe/Berlin"},
                                                 {"MEZ", "MESZ", 1, "Europe/Berlin"},
                                                 {"EET", "EEST", 2, "Europe/Athens"},
                                                 {"OEZ", "OESZ", 2, "Europe/Athens"},
                                                 {"MSK", "", 3, "Europe/Moscow"},
                                                 {"NST", "NDT", -3.5, "America/St_Johns"},
                                                 {"AST", "ADT", -4, "America/Halifax"},
                                                 {"EST", "EDT", -5, "America/New_York"},
                                                 {"CST", "CDT", -6, "America/Chicago"},
                                                 {"MST", "MDT", -7, "America/Denver"},
                                                 {"PST", "PDT", -8, "America/Los_Angeles"},
                                                 {"AKST", "AKDT", -9, "America/Anchorage"},
                                                 {"HST", "", -10, "Pacific/Honolulu"},
                                                 {"BRT", "", -3, "America/Sao_Paulo"},
                                                 {"WAT", "", 1, "Africa/Lagos"},
                                                 {"CAT", "", 2, "Africa/Maputo"},
                                                 {"SAST", "", 2, "Africa/Johannesburg"},
                                                 {"EAT", "", 3, "Africa/Nairobi"},
                                                 {"AST", "", 3, "Asia/Riyadh"},
                                                 {"IST", "", 5.5, "Asia/Kolkata"},
                                                 {"IST", "IDT", 2, "Asia/Jerusalem"},
                                                 {"GMT", "IST", 0, "Europe/Dublin"},
                                                 {"CST", "", 8, "Asia/Shanghai"},
                                                 {"PST", "", 8, "Asia/Manila"},
                                                 {"HKT", "", 8, "Asia/Hong_Kong"},
                                                 {"SGT", "", 8, "Asia/Singapore"},
                                                 {"JST", "", 9, "Asia/Tokyo"},
                                                 {"KST", "", 9, "Asia/Seoul"},
                                                 {"AWST", "", 8, "Australia/Perth"},
                                                 {"ACST", "ACDT", 9.5, "Australia/Adelaide"},
                                                 {"AEST", "AEDT", 10, "Australia/Sydney"},
                                                 {"NZST", "NZDT", 12, "Pacific/Auckland"}});

QStringList shortNamesIn(const QString& text)
{
    static const QRegularExpression capitals(R"((?<![A-Za-z])[A-Z]{3,4}(?![A-Za-z]))");
    QStringList names;
    for (const QRegularExpressionMatch& match : capitals.globalMatch(text))
        names << match.captured();
    return names;
}

bool namesBoth(const QStringList& names, const Seasons& place)
{
    return names.contains(place.winter) && names.contains(place.summer);
}

/// What the first short name in `text` may stand for: nothing, one time, or several as for CST.
std::vector<NamedTime> namedTimesIn(const QString& text)
{
    std::vector<NamedTime> times;
    for (const QString& name : shortNamesIn(text)) {
        for (const Seasons& place : seasons) {
            const int winter = qRound(place.winterHours * hourSeconds);
            if (name == place.winter || name == place.summer)
                times.push_back({name, name == place.winter ? winter : winter + hourSeconds, place.place});
        }
        if (!times.empty())
            break;
    }
    return times;
}

StatedZone zoneIn(const QString& text)
{
    static const QRegularExpression iana(R"(\b[A-Z][a-z]+/[A-Z][\w/-]+)");
    const QStringList names = shortNamesIn(text);
    const auto* both = std::ranges::find_if(seasons, [&](const Seasons& place) { return namesBoth(names, place); });
    if (both != seasons.end())
        return {.place = both->place, .followsPlace = true, .name = QString("%1/%2").arg(both->winter, both->summer)};
    if (const std::optional<int> offset = zoneOffsetIn(text))
        return {offset};
    const QString place = iana.match(text).captured();
    if (!place.isEmpty() && QTimeZone::isTimeZoneIdAvailable(place.toLatin1()))
        return {.place = place, .followsPlace = true, .name = place};
    const std::vector<NamedTime> times = namedTimesIn(text);
    if (times.size() == 1)
        return {.offsetSeconds = times.front().offsetSeconds, .place = times.front().place, .name = times.front().name};
    return {.meanings = times};
}

/// `times` run forwards. The hour that a clock shows twice is the later one once the times have gone back.
std::vector<int> offsetsAt(const QTimeZone& place, const std::vector<qint64>& times)
{
    std::vector<int> offsets;
    // To ask the zone takes far longer than the rest of a row.
    std::map<qint64, int> ofDays;
    const auto offsetOfDay = [&](qint64 day) {
        const auto [entry, isNew] = ofDays.try_emplace(day);
        if (isNew)
            entry->second = place.offsetFromUtc(QDateTime::fromSecsSinceEpoch(day * daySeconds, Qt::UTC));
        return entry->second;
    };
    for (std::size_t i = 0; i < times.size(); ++i) {
        const qint64 time = times[i];
        const int before = offsetOfDay(time / daySeconds - 1);
        const int after = offsetOfDay(time / daySeconds + 2);
        const auto holds = [&](int offset) {
            return place.offsetFromUtc(QDateTime::fromSecsSinceEpoch(time - offset, Qt::UTC)) == offset;
        };
        const bool wentBack = i > 0 && time - before <= times[i - 1] - offsets.back();
        offsets.push_back(before == after || !holds(after) || (holds(before) && !wentBack) ? before : after);
    }
    return offsets;
}

/// How often the step from one reading to the next changes by an hour.
qsizetype leapsIn(const std::vector<qint64>& times, const std::vector<int>& offsets)
{
    const auto step = [&](std::size_t i) { return times[i] - offsets[i] - (times[i - 1] - offsets[i - 1]); };
    qsizetype leaps = 0;
    for (std::size_t i = 2; i < times.size(); ++i)
        leaps += std::abs(step(i) - step(i - 1)) == hourSeconds ? 1 : 0;
    return leaps;
}

} // namespace

StatedZone statedZone(const QString& heading, const QStringList& titles)
{
    // As in an iButton's "Mission Start: Sun Jul 14 21:00:01 CEST 2024". The last is nearest to its first reading.
    static const QRegularExpression stamp(R"(\d:\d\d ([A-Z]{3,4}(?:[+-]\d\d:\d\d)?) \d{4}\b)");
    QStringList texts = {heading};
    texts << titles.filter("zone", Qt::CaseInsensitive);
    for (qsizetype line = titles.size() - 1; line >= 0; --line)
        texts << stamp.match(titles[line]).captured(1);
    for (const QString& text : std::as_const(texts)) {
        StatedZone zone = zoneIn(text);
        if (zone.isKnown() || !zone.meanings.empty())
            return zone;
    }
    return {};
}

std::vector<int> offsetsOf(const std::vector<qint64>& times, const StatedZone& zone)
{
    std::vector<int> fixed(times.size(), zone.offsetSeconds.value_or(0));
    if (zone.place.isEmpty())
        return fixed;
    const bool backwards = times.front() > times.back();
    std::vector<int> ofPlace =
        offsetsAt(QTimeZone(zone.place.toLatin1()), backwards ? std::vector(times.rbegin(), times.rend()) : times);
    if (backwards)
        std::ranges::reverse(ofPlace);
    return zone.followsPlace || leapsIn(times, ofPlace) < leapsIn(times, fixed) ? ofPlace : fixed;
}

std::vector<LoggerQuestion::Choice> likelyZones(const StatedZone& zone, const std::set<int>& offsets,
                                                std::optional<int> localOffsetSeconds)
{
    std::vector<LoggerQuestion::Choice> zones;
    zones.reserve(zone.meanings.size());
    for (const NamedTime& time : zone.meanings)
        zones.push_back({offsetName(time.offsetSeconds), QObject::tr("%1 as in %2").arg(time.name, time.place)});
    if (localOffsetSeconds.value_or(0) != 0)
        zones.push_back(
            {offsetName(*localOffsetSeconds), QObject::tr("a recorder on the local time that the log notes")});
    if (offsets.size() == 2) {
        if (!zone.place.isEmpty())
            zones.push_back({zone.place, QObject::tr("a recorder that followed summer time")});
        zones.push_back({offsetName(*offsets.rbegin()), QObject::tr("a recorder that stayed on summer time")});
        zones.push_back({offsetName(*offsets.begin()), QObject::tr("a recorder that stayed on winter time")});
    }
    // Many loggers write UTC wherever they are, so that alone says nothing of the recorder.
    if (offsets.size() == 1 && (*offsets.begin() != 0 || !zone.name.isEmpty() || localOffsetSeconds))
        zones.push_back(
            {offsetName(*offsets.begin()), QObject::tr("a recorder whose clock agreed with the log's times")});
    return zones;
}

} // namespace tymbal
