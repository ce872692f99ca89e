#include "engine/store/logger/LoggerTime.h"

#include "engine/store/tables/Numbers.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace tymbal {
namespace {

constexpr int secondsInDay = 86'400;
constexpr qsizetype longestTime = 80;
constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// 0 where it is no English month.
int monthNamed(const QString& name)
{
    for (int month = 1; month <= 12; ++month) {
        if (name.size() >= 3 && QLocale::c().monthName(month).startsWith(name, Qt::CaseInsensitive))
            return month;
    }
    return 0;
}

/// "a" or "p" for each language's words for AM and PM; empty for one that means both.
QHash<QString, QString> halvesOfTheDay()
{
    QHash<QString, QString> halves;
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        for (const auto& [text, half] : {std::pair(locale.amText(), "a"), std::pair(locale.pmText(), "p")}) {
            const QString word = text.simplified().toLower();
            halves[word] = halves.value(word, half) == half ? half : "";
        }
    }
    return halves;
}

/// HOBOware writes times as the computer's language has them: "21h00min00s", "09:00:00 odp." or "下午09时00分00秒".
QString inEnglish(QString time)
{
    static const QRegularExpression units(R"((\d) ?[h时時시] ?(\d\d)(?: ?(?:min|m|分|분) ?(?:(\d\d) ?[s秒초]?)?)?)");
    static const QRegularExpression parts(R"(^(\D*)(\d[\d:.]*\d)(\D*)$)");
    static const QHash<QString, QString> halves = halvesOfTheDay();
    if (const QRegularExpressionMatch match = units.match(time); match.hasMatch()) {
        const QString seconds = match.capturedLength(3) > 0 ? ':' + match.captured(3) : QString();
        time.replace(match.capturedStart(), match.capturedLength(),
                     match.captured(1) + ':' + match.captured(2) + seconds);
    }
    const QRegularExpressionMatch match = parts.match(time);
    const QString half = halves.value(QString(match.captured(1) + match.captured(3)).simplified().toLower());
    return half.isEmpty() ? time : match.captured(2) + half + 'm';
}

LoggerTime afterDay(QDate start, double seconds)
{
    const qint64 whole = std::llround(seconds);
    const QDate date = start.addDays(whole / secondsInDay);
    return {{date.year(), date.month(), date.day()}, DateOrder::YearFirst, static_cast<int>(whole % secondsInDay)};
}

/// The ranges are the years from about 1990 to 2100.
std::optional<LoggerTime> countedTime(double count)
{
    if (count > 33'000 && count < 73'000) {
        LoggerTime time = afterDay({1899, 12, 30}, count * secondsInDay);
        if (count == std::floor(count))
            time.secondOfDay.reset();
        return time;
    }
    const double seconds = count > 1e11 ? count / 1000 : count;
    if (seconds < 6e8 || seconds > 1.9e9)
        return std::nullopt;
    LoggerTime time = afterDay({1970, 1, 1}, seconds);
    time.offsetSeconds = 0;
    return time;
}

std::optional<LoggerTime> dateOf(const QRegularExpressionMatch& match)
{
    LoggerTime time;
    std::array<bool, 3> named{};
    for (int i = 0; i < 3; ++i) {
        const QString part = match.captured(i + 1);
        named.at(i) = part.front().isLetter();
        time.numbers.at(i) = named.at(i) ? monthNamed(part) : part.toInt();
        if (named.at(i) && time.numbers.at(i) == 0)
            return std::nullopt;
    }
    if (match.capturedLength(1) == 4 && !named[0])
        time.order = DateOrder::YearFirst;
    else if (named[0])
        time.order = DateOrder::MonthFirst;
    else if (named[1])
        time.order = DateOrder::DayFirst;
    time.dotted =
        match.capturedLength(3) == 4 && match.captured().contains(match.captured(1) + '.' + match.captured(2) + '.');
    return time;
}

} // namespace

QDate LoggerTime::date(DateOrder assumed) const
{
    const auto made = [](int year, int month, int day) {
        return year >= 100 && year < 1900 ? QDate() : QDate(year < 100 ? 2000 + year : year, month, day);
    };
    const auto [first, second, third] = numbers;
    const DateOrder used = order.value_or(assumed);
    return used == DateOrder::YearFirst  ? made(first, second, third)
           : used == DateOrder::DayFirst ? made(third, second, first)
                                         : made(third, first, second);
}

std::optional<LoggerTime> loggerTimeIn(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+)?)"
        R"((?|(\d{4}|\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/. ]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d?)(?!\d))"
        R"(|((?:19|20)\d\d)(\d\d)(\d\d))\.?(?:[T_, ]+| at )?)",
        anyCase);
    if (text.size() > longestTime)
        return std::nullopt;
    const QString plain = text.simplified();
    const QRegularExpressionMatch match = pattern.match(plain);
    if (!match.hasMatch()) {
        const std::optional<double> count = numberIn(plain);
        return count ? countedTime(*count) : std::nullopt;
    }
    std::optional<LoggerTime> time = dateOf(match);
    if (!time || match.capturedEnd() == plain.size())
        return time;
    std::optional<LoggerTime> clock = timeOfDayIn(plain.sliced(match.capturedEnd()));
    if (clock) {
        clock->numbers = time->numbers;
        clock->order = time->order;
        clock->dotted = time->dotted;
    }
    return clock;
}

std::optional<LoggerTime> timeOfDayIn(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^(?|(\d\d?)[:.h](\d\d)(?:[:.'](\d\d)(?:[.,]\d+)?)?|(\d\d)(\d\d)(\d\d)?|(\d\d?)(?= ?[ap])))"
        R"( ?(?:([ap])\.? ?m\.?)? ?((?:Z|UTC|GMT|[+-])[+\-\d: ]*)?( ?[A-Z]{1,3}[TZ])?$)",
        anyCase);
    static const QRegularExpression shareOfDay(R"(^0(?:[.,](?:\d|\d{3,}))?$)");
    if (text.size() > longestTime)
        return std::nullopt;
    if (shareOfDay.match(text).hasMatch())
        return LoggerTime{.secondOfDay = std::lround(QString(text).replace(',', '.').toDouble() * secondsInDay)};
    QRegularExpressionMatch match = pattern.match(text.simplified());
    if (!match.hasMatch())
        match = pattern.match(inEnglish(text.simplified()));
    const QString half = match.captured(4).toLower();
    const int hour = match.captured(1).toInt();
    const int minute = match.captured(2).toInt();
    const int second = match.captured(3).toInt();
    const int seconds = ((half.isEmpty() ? hour : hour % 12 + (half == "p" ? 12 : 0)) * 60 + minute) * 60 + second;
    const std::optional<int> offset = zoneOffsetIn(match.captured(5));
    if (!match.hasMatch() || minute > 59 || second > 60 || seconds > secondsInDay || (!half.isEmpty() && hour > 12) ||
        (match.capturedLength(5) > 0 && !offset))
        return std::nullopt;
    return LoggerTime{.secondOfDay = seconds, .offsetSeconds = offset, .zoneName = match.captured(6).trimmed()};
}

std::optional<int> zoneOffsetIn(const QString& text)
{
    static const QRegularExpression pattern(R"((?:UTC|GMT|^) ?([+\x{2212}-]) ?(\d\d?)(?::?([0-5]\d))?(?![\d.:]))"
                                            R"(|(?<![a-z])(?:UTC|GMT)(?! ?[+\x{2212}-]|[a-z])|^Z$)",
                                            anyCase);
    const QRegularExpressionMatch match = pattern.match(text);
    const int hours = match.captured(2).toInt();
    if (!match.hasMatch() || hours > 14)
        return std::nullopt;
    return (match.captured(1) == "+" ? 60 : -60) * (hours * 60 + match.captured(3).toInt());
}

} // namespace tymbal
