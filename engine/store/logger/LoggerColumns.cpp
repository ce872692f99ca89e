#include "engine/store/logger/LoggerColumns.h"

#include "engine/store/logger/LoggerTime.h"
#include "engine/store/logger/TemperatureLog.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>
#include <QRegularExpression>

#include <span>

namespace tymbal {
namespace {

constexpr qsizetype mostTitleLines = 50;
constexpr qsizetype longestLine = 10'000;
/// The rows that tell what a column holds.
constexpr std::size_t tellingRows = 200;
constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool namesTemperature(const QString& heading)
{
    static const QRegularExpression wanted(
        R"(temp(?![os]\b)|celsius|fahrenheit|°\s?[CF]|[℃℉]|^t_?(air)?(\b|_)|^value$)", anyCase);
    static const QRegularExpression derived(R"(dew|taupunkt|alarm|index|bulb|chill|feels|unit|stamp)", anyCase);
    return heading.contains(wanted) && !heading.contains(derived);
}

bool namesTime(const QString& heading)
{
    static const QRegularExpression wanted(
        R"(dat[aeou]|time|stamp|zeit|heure|fecha|hora|tijd|\b(tid|ora|day|hour|temp[os]|utc)\b)", anyCase);
    return heading.contains(wanted) && !namesTemperature(heading);
}

bool isHeader(const QStringList& cells)
{
    return std::ranges::any_of(cells, namesTime) && std::ranges::any_of(cells, namesTemperature) &&
           std::ranges::none_of(cells, [](const QString& cell) { return loggerTimeIn(cell).has_value(); });
}

QStringList headerIn(QStringView line)
{
    for (const char delimiter : {'\t', ';', '|', ','}) {
        const std::vector<CellRow> rows = splitCells(line, delimiter).rows;
        if (!rows.empty() && isHeader(rows.front().cells))
            return rows.front().cells;
    }
    return {};
}

qsizetype chooseTemperature(const Table& table, const QList<qsizetype>& columns, const QString& wanted)
{
    const QStringList& header = table.header();
    if (!wanted.isEmpty()) {
        const qsizetype named = table.column({wanted});
        const qsizetype column = named >= 0 ? named : wanted.toInt() - qsizetype{1};
        if (column < 0 || column >= header.size())
            throw FileError(table.path(), QObject::tr("has no column \"%1\"").arg(wanted));
        return column;
    }
    if (columns.empty())
        throw FileError(table.path(), QObject::tr("has no temperatures below its header"));
    if (columns.size() == 1)
        return columns.front();
    std::vector<LoggerQuestion::Choice> choices;
    for (const qsizetype column : columns)
        choices.push_back({QString::number(column + 1), header[column]});
    throw LoggerQuestion(table.path(), QObject::tr("has several columns of temperatures"), &LoggerAnswers::column,
                         choices);
}

} // namespace

LoggerTable readLoggerTable(const TextFile& file)
{
    QStringList lines;
    QStringList header;
    qsizetype headerLine = 0;
    for (const QStringView line : QStringView(file.text).tokenize(u'\n')) {
        if (lines.size() == mostTitleLines)
            break;
        // A title may speak of times and temperatures too, but the header comes later and has more cells.
        if (const QStringList cells = headerIn(line.left(longestLine));
            !cells.empty() && cells.size() >= header.size() && cells != header) {
            header = cells;
            headerLine = lines.size();
        }
        lines << line.left(longestLine).toString();
    }
    if (header.empty()) {
        throw FileError(file.path, QStringView(file.text).trimmed().empty()
                                       ? QObject::tr("is empty")
                                       : QObject::tr("has no header row that names a time and a temperature, such as "
                                                     "\"Date, Time, Temperature (°C)\""));
    }
    header.removeAll(QString());
    std::ranges::transform(header, header.begin(), headingKey);
    return {Table(file, header), lines.first(headerLine)};
}

LoggerColumns findLoggerColumns(const Table& table, const QString& wanted)
{
    const std::span rows = std::span(table.rows()).first(std::min(table.rows().size(), tellingRows));
    LoggerColumns columns{.zone = table.firstColumn({"time zone", "zone", "UTC offset", "tz"}),
                          .unit = table.firstColumn({"unit", "units", "temperature unit", "temp unit"})};
    bool dateHasClock = false;
    QList<qsizetype> temperatures;
    for (qsizetype column = 0; column < table.header().size(); ++column) {
        const auto holds = [&](const auto& test) {
            return std::ranges::any_of(rows, [&](const CellRow& row) { return bool(test(row[column])); });
        };
        const auto isFull = [](const QString& cell) {
            return loggerTimeIn(cell).value_or(LoggerTime()).secondOfDay > 0;
        };
        const QString& heading = table.header()[column];
        if (namesTemperature(heading) &&
            std::ranges::any_of(table.rows(), [&](const CellRow& row) { return degreesIn(row[column]).has_value(); })) {
            temperatures << column;
        } else if (!namesTime(heading) || column == columns.zone || dateHasClock) {
            continue;
        } else if (holds(loggerTimeIn)) {
            dateHasClock = holds(isFull);
            columns.date = columns.date < 0 || dateHasClock ? column : columns.date;
        } else if (columns.clock < 0 && holds(timeOfDayIn)) {
            columns.clock = column;
        }
    }
    if (columns.date < 0 && !rows.empty()) {
        throw FileError(table.path(),
                        QObject::tr("has no date that can be read on line %1; write it as 2024-06-30 21:15")
                            .arg(rows.front().line));
    }
    if (dateHasClock)
        columns.clock = -1;
    columns.temperature = chooseTemperature(table, temperatures, wanted);
    return columns;
}

QString temperatureUnitIn(const QString& text)
{
    // A degree sign that was saved in an old encoding arrives as the replacement character.
    static const QRegularExpression pattern(
        R"((?|(c)(?:elsius|entigrade)|(f)ahrenheit|(?:[°º˚*\x{FFFD}] ?|[(\[_]|deg(?:rees?)?[ ._]?|)"
        R"(temp[a-z]*?(?: in)?[ ,./-]*|\d ?|^)([CF])(?![a-z\d])))",
        anyCase);
    return pattern.match(QString(text).replace(u'℃', "°C").replace(u'℉', "°F")).captured(1).toUpper();
}

std::optional<double> degreesIn(QString cell)
{
    static const QRegularExpression unit(R"( ?(?:[°º\x{FFFD}] ?[CF]?|[CF℃℉])$)");
    // No temperature has thousands, so a comma is always the decimal mark.
    return numberIn(cell.remove(unit).replace(',', '.'));
}

} // namespace tymbal
