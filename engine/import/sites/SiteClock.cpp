#include "engine/import/sites/SiteClock.h"

#include "engine/store/logger/LoggerTime.h"
#include "engine/store/logger/ZoneNames.h"

#include <QCalendar>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace tymbal {
namespace {

constexpr qint64 julianDayOf1970 = 2440588;
constexpr int shortestPauseHours = 3;

/// Writes `number` over the zeros before `end`. Qt's own formatting would be a quarter of a large export's time.
void putDigits(QString& text, qsizetype end, int number)
{
    for (; number > 0; number /= 10)
        text[--end] = QChar('0' + number % 10);
}

} // namespace

qint64 periodAt(double seconds, int length)
{
    return static_cast<qint64>(std::floor(seconds / length));
}

QString dateText(qint64 day)
{
    const auto [year, month, dayOfMonth] = QCalendar().partsFromDate(QDate::fromJulianDay(julianDayOf1970 + day));
    QString text = QStringLiteral("0000-00-00");
    putDigits(text, 4, year % 10'000);
    putDigits(text, 7, month);
    putDigits(text, 10, dayOfMonth);
    return text;
}

std::optional<int> middleOfPause(std::bitset<hoursPerDay> recorded)
{
    std::optional<int> middle;
    int longest = shortestPauseHours - 1;
    for (int hour = 0, run = 0; recorded.any() && hour < 2 * hoursPerDay; ++hour) {
        run = recorded[hour % hoursPerDay] ? 0 : run + 1;
        if (run > longest) {
            longest = run;
            middle = (hour - run / 2) % hoursPerDay;
        }
    }
    return middle;
}

std::optional<Stamp> Stamp::of(const QString& timestamp)
{
    const QStringView text(timestamp);
    qsizetype end = 11;
    while (end < text.size() && text[end] != u'Z' && text[end] != u'+' && text[end] != u'-')
        ++end;
    const QDate date = QDate::fromString(text.left(10), Qt::ISODate);
    const QTime time = QTime::fromString(text.mid(11, end - 11), Qt::ISODate);
    if (!date.isValid() || !time.isValid())
        return std::nullopt;
    Stamp stamp{1.0 * (date.toJulianDay() - julianDayOf1970) * daySeconds + time.msecsSinceStartOfDay() / 1000.0};
    if (end < text.size()) {
        const int minutes = text.mid(end + 1, 2).toInt() * 60 + (text.size() > end + 3 ? text.right(2).toInt() : 0);
        stamp.offset = (text[end] == u'-' ? -60 : 60) * minutes;
    }
    return stamp;
}

QString Stamp::text() const
{
    const qint64 day = periodAt(clock, daySeconds);
    const int second = static_cast<int>(clock - 1.0 * day * daySeconds);
    QString text = dateText(day) + QLatin1StringView("T00:00:00+00:00");
    putDigits(text, 13, second / hourSeconds);
    putDigits(text, 16, second / 60 % 60);
    putDigits(text, 19, second % 60);
    const int minutes = offset.value_or(0) / 60;
    text[19] = minutes == 0 ? u'Z' : minutes < 0 ? u'-' : u'+';
    putDigits(text, 22, std::abs(minutes) / 60 % 100);
    putDigits(text, 25, std::abs(minutes) % 60);
    text.truncate(!offset ? 19 : minutes == 0 ? 20 : 25);
    return text;
}

Stamp SiteTime::stamp() const
{
    if (!instant)
        return {clock};
    return basis == TimeBasis::Local ? Stamp{clock, qRound(clock - *instant)} : Stamp{*instant, 0};
}

SiteClock::SiteClock(Site said) : m_said(std::move(said))
{
    if (m_said.zone.contains('/'))
        m_zone = zoneWithId(m_said.zone.toLatin1());
    else if (const std::optional<int> offset = zoneOffsetIn(m_said.zone))
        m_zone = QTimeZone(*offset);
    m_clockOffset = zoneOffsetIn(m_said.clock);
}

void SiteClock::note(const QString& timestamp, double seconds, const std::optional<Position>& position)
{
    if (position) {
        m_positions.push_back(*position);
        m_middle.reset();
    }
    const std::optional<Stamp> stamp = Stamp::of(timestamp);
    if (!stamp)
        return;
    if (stamp->offset.value_or(0) != 0) {
        m_notedOffsets[periodAt(stamp->clock - *stamp->offset, daySeconds)] = *stamp->offset;
        return;
    }
    const double end = stamp->clock + std::min<double>(seconds, daySeconds);
    for (qint64 hour = periodAt(stamp->clock, hourSeconds); 1.0 * hour * hourSeconds < end; ++hour)
        (stamp->offset ? m_utcHours : m_bareHours).set((hour % hoursPerDay + hoursPerDay) % hoursPerDay);
}

SiteClock SiteClock::with(const Site& said) const
{
    SiteClock clock(said);
    clock.m_notedOffsets = m_notedOffsets;
    clock.m_utcHours = m_utcHours;
    clock.m_bareHours = m_bareHours;
    clock.m_positions = m_positions;
    return clock;
}

std::optional<Position> SiteClock::position() const
{
    if (!m_middle && !m_positions.empty()) {
        // One that was noted, since a mean of longitudes fails at the date line.
        const auto middle = m_positions.begin() + std::ssize(m_positions) / 2;
        std::ranges::nth_element(m_positions, middle, {},
                                 [](Position each) { return std::pair(each.latitude, each.longitude); });
        m_middle = *middle;
    }
    return m_said.position ? m_said.position : m_middle;
}

QString SiteClock::zone() const
{
    if (m_zone.isValid())
        return m_said.zone;
    QStringList names;
    if (m_clockOffset.value_or(0) != 0)
        names << m_said.clock;
    for (const auto& [day, offset] : m_notedOffsets)
        names << offsetName(offset);
    names.removeDuplicates();
    return names.join(", ");
}

int SiteClock::zoneOffsetAt(double instant) const
{
    if (instant < m_period.from || instant >= m_period.to) {
        const qint64 second = periodAt(instant, 1);
        const QDateTime time = QDateTime::fromSecsSinceEpoch(second, Qt::UTC);
        const QDateTime from = m_zone.previousTransition(time.addSecs(1)).atUtc;
        const QDateTime to = m_zone.nextTransition(time).atUtc;
        m_period = {from.isValid() ? from.toSecsSinceEpoch() : second - daySeconds,
                    to.isValid() ? to.toSecsSinceEpoch() : second + daySeconds, m_zone.offsetFromUtc(time)};
    }
    return m_period.offset;
}

std::optional<int> SiteClock::notedOffsetNear(double instant) const
{
    if (m_notedOffsets.empty())
        return m_clockOffset.value_or(0) != 0 ? m_clockOffset : std::nullopt;
    const qint64 day = periodAt(instant, daySeconds);
    const auto next = m_notedOffsets.lower_bound(day);
    if (next == m_notedOffsets.begin())
        return next->second;
    const auto last = std::prev(next);
    return next == m_notedOffsets.end() || day - last->first < next->first - day ? last->second : next->second;
}

/// A time that the clocks showed twice is the first, and one that they skipped is that of a clock not yet changed.
double SiteClock::instantOf(double local) const
{
    const int before = zoneOffsetAt(local - daySeconds);
    const int after = zoneOffsetAt(local + daySeconds);
    const bool changed = zoneOffsetAt(local - before) != before && zoneOffsetAt(local - after) == after;
    return local - (changed ? after : before);
}

SiteTime SiteClock::at(Stamp start, double seconds) const
{
    if (!start.offset)
        start.offset = m_clockOffset;
    const auto local = [](double clock, std::optional<double> instant) {
        return SiteTime{TimeBasis::Local, clock, instant, clock};
    };
    if (m_zone.isValid()) {
        const double instant = (start.offset ? start.clock - *start.offset : instantOf(start.clock)) + seconds;
        return local(instant + zoneOffsetAt(instant), instant);
    }
    const double clock = start.clock + seconds;
    const std::optional<int> offset = start.offset.value_or(0) != 0 ? start.offset : notedOffsetNear(start.clock);
    if (start.offset != 0)
        return local(clock, offset ? std::optional(clock - *offset) : std::nullopt);
    if (offset)
        return local(clock + *offset, clock);
    if (const std::optional<Position> place = position()) {
        const double moved = clock + std::round(place->longitude / 15) * hourSeconds;
        return {TimeBasis::Longitude, moved, clock, moved};
    }
    const int noon = middleOfPause(m_clockOffset ? m_utcHours | m_bareHours : m_utcHours).value_or(hoursPerDay / 2);
    return {TimeBasis::Utc, clock, clock, clock + (hoursPerDay / 2.0 - noon) * hourSeconds};
}

} // namespace tymbal
