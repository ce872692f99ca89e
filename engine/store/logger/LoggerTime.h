#pragma once

#include <QDate>

#include <array>
#include <optional>

/// Dates and times as loggers and spreadsheets write them.
namespace tymbal {

enum class DateOrder { DayFirst, MonthFirst, YearFirst };

struct LoggerTime {
    std::array<int, 3> numbers{};
    std::optional<DateOrder> order;   ///< of `numbers`, where the text itself settles it
    std::optional<int> secondOfDay;   ///< nothing for a date alone
    std::optional<int> offsetSeconds; ///< from UTC
    QString zoneName;                 ///< a short one after the time, such as CEST
    bool dotted = false;              ///< as 02.06.2024, which is day first unless other dates say not

    /// Invalid where the numbers cannot be in that order. Its own order counts over `assumed`.
    QDate date(DateOrder assumed) const;
};

/// A date, with or without a time and a zone; a spreadsheet's count of days; or Unix time.
std::optional<LoggerTime> loggerTimeIn(const QString& text);
/// A time of day alone, which leaves the date's numbers zero.
std::optional<LoggerTime> timeOfDayIn(const QString& text);
/// The offset from UTC that text such as "Date Time, GMT+02:00", "Time (UTC)" or "-0500" gives, in seconds.
std::optional<int> zoneOffsetIn(const QString& text);

} // namespace tymbal
