#include "engine/measure/Temperatures.h"

#include "engine/store/logger/Degrees.h"
#include "engine/store/logger/ZoneNames.h"

#include <QObject>

#include <cmath>

namespace tymbal {
namespace {

using Reading = TemperatureLog::Reading;

constexpr qint64 widestGapSeconds = qint64{3} * 3600;
constexpr qint64 farthestReadingSeconds = 1800;

QString clockText(qint64 seconds)
{
    return QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC).toString("yyyy-MM-dd HH:mm");
}

std::optional<double> temperatureAt(const std::vector<Reading>& readings, qint64 seconds)
{
    const auto after = std::ranges::lower_bound(readings, seconds, {}, &Reading::seconds);
    const Reading& next = after == readings.end() ? readings.back() : *after;
    const Reading& previous = after == readings.begin() ? next : after[-1];
    if (const qint64 gap = next.seconds - previous.seconds; gap > 0 && gap <= widestGapSeconds)
        return std::lerp(previous.celsius, next.celsius, static_cast<double>(seconds - previous.seconds) / gap);
    const Reading& nearest = seconds - previous.seconds < next.seconds - seconds ? previous : next;
    return std::abs(nearest.seconds - seconds) <= farthestReadingSeconds ? std::optional(nearest.celsius)
                                                                         : std::nullopt;
}

/// Where the recording names no zone, its clock's time as if that were UTC. Invalid where it has no time of day.
struct Start {
    QDateTime time;
    bool zoned = false;
};

Start startOf(const Recording& recording)
{
    const QString& timestamp = recording.notes.timestamp;
    if (!timestamp.contains('T'))
        return {};
    const QDateTime time = QDateTime::fromString(timestamp, Qt::ISODate);
    // This computer's zone must play no part, and may not even have that hour.
    return time.timeSpec() == Qt::LocalTime ? Start{QDateTime::fromString(timestamp + 'Z', Qt::ISODate)}
                                            : Start{time, true};
}

/// The middle of a recording on the log's clock; nothing where it has no time of day.
std::optional<qint64> middleOf(const Recording& recording, const TemperatureLog& log, const QTimeZone& zone)
{
    const auto [start, zoned] = startOf(recording);
    if (!start.isValid())
        return std::nullopt;
    qint64 seconds = start.toSecsSinceEpoch();
    if (zoned && !log.zoned)
        seconds += zone.offsetFromUtc(start);
    if (!zoned && log.zoned)
        seconds -= zone.offsetFromUtc(start.addSecs(-zone.offsetFromUtc(start)));
    return seconds + std::llround(recording.format.seconds() / 2);
}

[[noreturn]] void askZone(const TemperatureLog& log, const Recording& recording)
{
    std::vector<LoggerQuestion::Choice> choices = log.likelyZones;
    // Many recorders write UTC wherever they are, so that says nothing of the logger.
    if (const int offset = startOf(recording).time.offsetFromUtc(); offset != 0 && choices.empty())
        choices.push_back({offsetName(offset), QObject::tr("a logger whose clock agreed with the recorder's")});
    const QString cause = log.zoned ? QObject::tr("has a time zone, but the time of %1 has none")
                                    : QObject::tr("has no time zone, but the time of %1 has one");
    throw LoggerQuestion(log.path, cause.arg(recording.fileName()), &LoggerAnswers::zone, choices);
}

/// The zone of whichever clock names none, where the log leaves only one; empty where none is needed.
QString evidentZone(const TemperatureLog& log, std::vector<Recording> recordings)
{
    std::erase_if(recordings, [&](const Recording& recording) {
        const Start start = startOf(recording);
        return !start.time.isValid() || start.zoned == log.zoned;
    });
    if (recordings.empty())
        return {};
    if (log.inLocalTime && log.likelyZones.size() == 1)
        return log.likelyZones.front().answer;
    QStringList fitting;
    for (const LoggerQuestion::Choice& choice : log.likelyZones) {
        const QTimeZone zone = zoneNamed(choice.answer);
        const auto isCovered = [&](const Recording& recording) {
            return temperatureAt(log.readings, *middleOf(recording, log, zone)).has_value();
        };
        if (std::ranges::any_of(recordings, isCovered))
            fitting << choice.answer;
    }
    if (log.likelyZones.size() < 2 || fitting.size() != 1)
        askZone(log, recordings.front());
    return fitting.front();
}

} // namespace

TemperatureMatch matchTemperatures(const QString& path, LoggerAnswers answers, std::vector<Recording> recordings,
                                   const Progress& progress)
{
    for (const Recording& recording : recordings)
        answers.years.insert(recording.notes.timestamp.left(4).toInt());
    const TemperatureLog log = readTemperatureLog(path, answers, progress);
    const QString& zone = answers.zone;
    const QString taken = zone.isEmpty() ? evidentZone(log, recordings) : zone;
    const QTimeZone missingZone = taken.isEmpty() ? QTimeZone() : zoneNamed(taken);
    QStringList remarks = log.notes;
    if (taken != zone) {
        remarks << (log.zoned ? QObject::tr("Recordings that name no time zone were taken to be on %1.")
                              : QObject::tr("The logger's clock was taken to be on %1."))
                       .arg(taken);
    }
    TemperatureMatch match{.columns = log.columns};
    for (Recording& recording : recordings) {
        const std::optional<qint64> middle = middleOf(recording, log, missingZone);
        const std::optional<double> celsius = middle ? temperatureAt(log.readings, *middle) : std::nullopt;
        if (celsius && setTemperature(recording.notes, {*celsius, log.source})) {
            ++match.matched;
        } else {
            match.unmatched << recording.path + ": " +
                                   (celsius  ? QObject::tr("keeps its ambient temperature")
                                    : middle ? QObject::tr("has no reading near %1").arg(clockText(*middle))
                                             : QObject::tr("has no time of day"));
        }
    }
    const QString kind = log.source == "ambient"
                             ? QObject::tr("%L1 of %L2 recordings got an ambient temperature.")
                             : QObject::tr("%L1 of %L2 recordings got a recorder's own temperature.");
    const QString period = log.zoned ? QObject::tr("The log runs from %1 to %2 UTC.")
                                     : QObject::tr("The log runs from %1 to %2 on its own clock.");
    match.summary =
        (QStringList{kind.arg(match.matched).arg(recordings.size()),
                     period.arg(clockText(log.readings.front().seconds), clockText(log.readings.back().seconds))} +
         remarks)
            .join(' ');
    match.recordings = std::move(recordings);
    return match;
}

} // namespace tymbal
