#include "engine/store/logger/LoggerColumns.h"

#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/store/columns/ColumnJudge.h"
#include "engine/store/columns/Grades.h"
#include "engine/store/logger/Degrees.h"
#include "engine/store/logger/LoggerTime.h"
#include "engine/store/logger/TemperatureLog.h"

#include <QObject>

namespace tymbal {
namespace {

enum DateGrade { NoDate, Counted, Written, WrittenWithClock, Named, NamedWithClock };
enum TemperatureGrade { NoTemperature, Possible, NamedButImpossible, NamedTemperature };

bool hasClock(const QString& cell)
{
    return loggerTimeIn(cell).value_or(LoggerTime()).secondOfDay > 0;
}

bool nameTime(const QStringList& captions)
{
    return std::ranges::any_of(captions, namesTime);
}

int dateGrade(const ColumnSample& column, const QStringList& captions)
{
    const auto isDate = [](const QString& cell) { return loggerTimeIn(cell).has_value(); };
    if (nameTime(captions) && column.any(isDate))
        return column.any(hasClock) ? NamedWithClock : Named;
    if (!column.most(isDate))
        return NoDate;
    return column.most(isNumeric) ? Counted : column.any(hasClock) ? WrittenWithClock : Written;
}

bool countsRows(const ColumnSample& column, const Table& table)
{
    const auto isNext = [&](const CellRow& row, const CellRow& next) {
        return next[column.index] == QString::number(qint64{row[column.index].toInt()} + 1);
    };
    return column.index == 0 && std::ranges::adjacent_find(table.rows(), std::not_fn(isNext)) == table.rows().end();
}

int temperatureGrade(const ColumnSample& column, const QStringList& captions, const Table& table)
{
    const auto isPossible = [](const QString& cell) {
        const std::optional<double> degrees = degreesIn(cell);
        return degrees && (isBelievable(*degrees) || isBelievable(celsiusOf(*degrees)));
    };
    const auto hasUnit = [](const QString& cell) { return degreesIn(cell) && !temperatureUnitIn(cell).isEmpty(); };
    if (nameOtherQuantity(captions) || !column.any([](const QString& cell) { return degreesIn(cell).has_value(); }))
        return NoTemperature;
    if (nameTemperature(captions) || column.most(hasUnit))
        return column.any(isPossible) ? NamedTemperature : NamedButImpossible;
    const bool isFlag = column.all([&](const QString& cell) { return cell == column.values.front(); }) &&
                        column.values.size() > 1 && !column.values.front().contains('.');
    return column.most(isPossible) && !isFlag && !nameTime(captions) && !countsRows(column, table) ? Possible
                                                                                                   : NoTemperature;
}

ColumnRole namedRole(const QString& id, const QString& title, const QList<QStringList>& names)
{
    return {.id = id, .title = title, .names = names, .wholeNamesOnly = true, .asksOnTie = false};
}

/// A user may well call a column of dates and times "time".
ChosenColumns withDatesAsDates(const Table& table, ChosenColumns chosen)
{
    if (chosen.contains("time") && !chosen.contains("date") &&
        sampleOf(table, chosenColumn(table, chosen["time"])).any(hasClock))
        chosen["date"] = chosen.extract("time").mapped();
    return chosen;
}

} // namespace

QStringList loggerRoles()
{
    return {"temperature", "date", "time", "zone", "unit"};
}

LoggerColumns findLoggerColumns(const LoggerTable& source, const ChosenColumns& wishes)
{
    const Table& table = source.table;
    const ChosenColumns chosen = withDatesAsDates(table, wishes);
    const auto captions = [&](const ColumnSample& column) { return source.captions.value(column.index); };
    const Grades dates(table, [&](const ColumnSample& column) { return dateGrade(column, captions(column)); });
    const Grades temperatures(
        table, [&](const ColumnSample& column) { return temperatureGrade(column, captions(column), table); });
    const bool datesHaveClocks = chosen.contains("date")
                                     ? sampleOf(table, chosenColumn(table, chosen.at("date"))).any(hasClock)
                                     : dates.best() == WrittenWithClock || dates.best() == NamedWithClock;
    const auto clockFit = [&](const ColumnSample& column) {
        const bool named = nameTime(captions(column));
        const auto isClock = [named](const QString& cell) {
            return (named || cell.contains(':')) && timeOfDayIn(cell);
        };
        return !datesHaveClocks && column.any(isClock) ? ColumnFit::Good : ColumnFit::No;
    };
    if (table.rows().empty())
        throw FileError(table.path(), QObject::tr("has no temperatures below its header"));
    if (dates.best() == NoDate && !chosen.contains("date")) {
        throw FileError(table.path(),
                        QObject::tr("has no date that can be read on line %1; write it as 2024-06-30 21:15")
                            .arg(table.rows().front().line));
    }

    // A logger may give one time in several forms, such as local time and UTC, and any of them serves.
    const ColumnJudge judge(
        table,
        {{.id = "date",
          .title = QObject::tr("Date"),
          .fit = dates.fit(),
          .demand = Demand::Required,
          .asksOnTie = false},
         {.id = "time",
          .title = QObject::tr("Time of day"),
          .fit = clockFit,
          .demand = Demand::Wanted,
          .asksOnTie = false},
         {.id = "temperature",
          .title = QObject::tr("Temperature"),
          .fit = temperatures.fit(),
          .demand = Demand::Required,
          // A heading that says nothing of temperatures may stand over anything.
          .asksWhenUnnamed = temperatures.best() == Possible},
         namedRole("zone", QObject::tr("Time zone"), {{"timezone"}, {"zone"}, {"utcoffset"}, {"tz"}}),
         namedRole("unit", QObject::tr("Unit"), {{"unit", "units"}, {"temperatureunit", "tempunit"}})},
        chosen);
    judge.settle();
    return {judge.column("date"),        judge.column("time"), judge.column("zone"),
            judge.column("temperature"), judge.column("unit"), judge.preview()};
}

} // namespace tymbal
