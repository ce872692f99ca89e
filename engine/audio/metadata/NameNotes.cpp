#include "engine/audio/metadata/NameNotes.h"

#include <QRegularExpression>

namespace tymbal {
namespace {

constexpr int hourSeconds = 3600;
constexpr int daySeconds = 24 * hourSeconds;

/// Three numbers of a date, and a time of day. Date and time each keep to one separator.
const QRegularExpression& stampPattern()
{
    static const QRegularExpression pattern(
        R"((?<!\d)(?|)"
        R"((?<first>(?:19|20)\d\d)(?<dash>[-_. ]?)(?<middle>\d\d)\k<dash>(?<last>\d\d))"
        R"(|(?<first>\d\d)(?<dash>[-_.]?)(?<middle>\d\d)\k<dash>(?<last>(?:19|20)\d\d|\d\d)))"
        R"((?<divider>-birdnet-|[-_$ .]{0,3}T?))"
        R"((?<hour>\d\d|(?<=\D)\d(?=[.:h]))(?|)"
        R"((?<colon>[-_.: ]?)(?<minute>\d\d)\k<colon>(?<second>\d\d))"
        R"(|(?<colon>h)(?<minute>\d\d)m(?<second>\d\d)s?)"
        // With no seconds, 22.41 passes for a time only at the end of a name.
        R"(|(?<colon>[:h]|\.(?=\d\d(?: [AP]M)?\.\w+$)|(?<=T\d\d)[-_]?)(?<minute>\d\d)(?![.:m]?\d)))"
        // Fewer than three digits, with no zone after them, are the number of a part.
        R"((?:(?|[.,](?<fraction>\d{3,9}(?![\dA-Y])|\d\d?(?=Z|[+-]\d\d:?\d\d))|(?<fraction>\d{3})))?(?!\d))"
        R"((?:[ _]?(?<half>(?i)[AP]M)(?![A-Za-z\d]))?)");
    return pattern;
}

/// The zone at the start of `rest`, which follows a time.
std::optional<int> zoneAfter(const QString& rest, bool isIso)
{
    static const QRegularExpression named(
        R"(^(?<zone>[Zz]|[-_ ]?\(?(?i:UTC|GMT)(?:(?<sign>[+-])(?<zoneHour>\d\d?)(?:[-_:]?(?<zoneMinute>00|30|45))?(?!\d))?)"
        R"((?!(?:-\d\d?)?[.,]\d\d?(?![\dA-Za-z])))(?![A-Za-z+]))");
    static const QRegularExpression numbered(
        R"(^(?<zone>(?<apart>[_ (]{0,2})(?<sign>[+-])(?<zoneHour>\d\d)(?:[-_:]?(?<zoneMinute>00|30|45))?))"
        R"((?![\dA-Za-z]|\.\d+(?![\dA-Za-z])|-\d{4}))");
    if (const QRegularExpressionMatch match = named.match(rest); match.hasMatch())
        return offsetIn(match);
    const QRegularExpressionMatch match = numbered.match(rest);
    const std::optional<int> offset = offsetIn(match);
    // A hyphen also comes before running numbers: -04, -0000 and, in every long series, -0100.
    if (offset && match.captured("sign") == "-") {
        const bool surelyASign = isIso || !match.captured("apart").isEmpty();
        if (match.captured("zoneMinute").isEmpty() || !isZone(*offset) || (!surelyASign && *offset >= -hourSeconds))
            return {};
    }
    return offset;
}

/// The dates that a stamp's three numbers may be; some are not valid.
std::vector<QDate> datesIn(const QRegularExpressionMatch& stamp, bool isSoundTrap)
{
    constexpr int century = 2000;
    const int first = stamp.captured("first").toInt();
    const int middle = stamp.captured("middle").toInt();
    const int last = stamp.captured("last").toInt();
    if (stamp.capturedLength("first") == 4)
        return {QDate(first, middle, last)};
    const bool shortYear = stamp.capturedLength("last") == 2;
    const QDate yearFirst(century + first, middle, last);
    if (shortYear && isSoundTrap)
        return {yearFirst};
    // A long number needs its century in front to pass for a time.
    if (stamp.capturedLength("divider") == 0)
        return {};
    const int year = shortYear ? century + last : last;
    std::vector<QDate> dates = {QDate(year, middle, first)};
    if (first != middle && stamp.captured("dash") != ".")
        dates.emplace_back(year, first, middle);
    if (shortYear && first != last)
        dates.push_back(yearFirst);
    return dates;
}

NamedStart startOf(const QRegularExpressionMatch& stamp, const QString& name)
{
    static const QRegularExpression soundTrapSerial(R"(^\d{3,10}\.$)");
    const auto number = [&](const char* group) { return stamp.captured(group).toInt(); };
    // Such a time would be all of 2024-07-1422, say.
    if (stamp.capturedLength("divider") == 0 && stamp.capturedLength("dash") + stamp.capturedLength("colon") > 0)
        return {};
    int hour = number("hour");
    // After six digits in a row, AM and PM are the codes of a site or a recorder.
    const QString half = stamp.capturedLength("colon") > 0 ? stamp.captured("half").toUpper() : QString();
    if (!half.isEmpty() && hour >= 1 && hour <= 12)
        hour = hour % 12 + (half == "PM" ? 12 : 0);
    const QTime time(hour, number("minute"), number("second"),
                     stamp.captured("fraction").leftJustified(3, '0', true).toInt());
    const QString before = name.left(stamp.capturedStart());
    // Google's Pixel phones name their videos in UTC.
    const std::optional<int> offset =
        before == "PXL_" ? 0 : zoneAfter(name.mid(stamp.capturedEnd()), stamp.captured("divider").endsWith('T'));
    const bool isSoundTrap = stamp.capturedLength() == 12 && soundTrapSerial.match(before).hasMatch();
    NamedStart start;
    for (const QDate date : datesIn(stamp, isSoundTrap)) {
        const NotedTime reading{QDateTime(date, time, Qt::UTC), offset};
        if (date.isValid() && time.isValid() && !reading.isImpossible())
            start.readings.push_back(reading);
    }
    const bool hasCentury = stamp.capturedLength("first") == 4 || stamp.capturedLength("last") == 4;
    start.isSure = start.readings.size() == 1 && (hasCentury || isSoundTrap);
    return start;
}

/// The first AudioMoths' names are Unix times in hexadecimal, from 2016 to 2021.
NamedStart startInHex(const QString& name)
{
    static const QRegularExpression pattern(R"(^(5[89A-F][0-9A-F]{6})T?(\.\w+)+$)",
                                            QRegularExpression::CaseInsensitiveOption);
    // Eight decimal digits in another case of letters are a Batlogger's or an archive's number.
    static const QRegularExpression number(R"(^\d{8}\.(?!WAV))");
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch() || number.match(name).hasMatch())
        return {};
    return {{{QDateTime::fromSecsSinceEpoch(match.captured(1).toLongLong(nullptr, 16), Qt::UTC), 0}}, true};
}

} // namespace

NamedStart startInName(const QString& name)
{
    // Some of Frontier Labs' firmware puts a space for the zero of a day.
    static const QRegularExpression spacedDay(R"((?<!\d)(20\d{4}) (\d[T_]\d{6}))");
    static const QRegularExpression endMark(R"([-_ ](?:E|(?i:end|to)[-_ ]?)$)");
    if (const QRegularExpressionMatch match = spacedDay.match(name); match.hasMatch())
        return startInName(QString(name).replace(match.capturedEnd(1), 1, '0'));
    NamedStart start;
    for (QRegularExpressionMatch stamp = stampPattern().match(name); stamp.hasMatch();) {
        const NamedStart next = startOf(stamp, name);
        // The last stamp counts, since a prefix may hold one of its own, unless it is the recording's end.
        const auto isEnd = [&] {
            const double later = start.readings.front().secondsTo(next.readings.front());
            return later > 0 && (later <= daySeconds || endMark.match(name.left(stamp.capturedStart())).hasMatch());
        };
        if (!next.readings.empty() && next.isSure >= start.isSure && (start.readings.empty() || !isEnd()))
            start = next;
        stamp = stampPattern().match(name, next.isSure ? stamp.capturedEnd() : stamp.capturedStart() + 1);
    }
    return start.readings.empty() ? startInHex(name) : start;
}

QString positionInName(const QString& name)
{
    // The signs, the brackets and the four decimals tell a place from a clip's start and end.
    static const QRegularExpression pattern(R"((?|(?:^|[_ \[])([-+]\d\d?\.\d{4,}) ?([-+]\d{1,3}\.\d{4,}))"
                                            R"(|(?:\[| _)([-+]?\d\d?\.\d{4,}) ([-+]?\d{1,3}\.\d{4,})[\]_]))");
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? match.captured(1) + ' ' + match.captured(2) : QString();
}

QString serialInName(const QString& name)
{
    static const QRegularExpression pattern(
        R"(^(?:(?:S4[AUZ]|SM[3AMU]|2M[AMU])\d{5}|[0-9A-F]{16})(?=_+[01_+]*\d{8}[_$]))");
    return pattern.match(name).captured();
}

} // namespace tymbal
