#include "engine/store/logger/LoggerTable.h"

#include "engine/core/Error.h"
#include "engine/store/logger/Degrees.h"
#include "engine/store/logger/LoggerTime.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>
#include <QRegularExpression>

#include <span>

namespace tymbal {
namespace {

constexpr qsizetype mostTitleLines = 50;
constexpr std::ptrdiff_t mostHeaderRows = 8;
constexpr qsizetype longestLine = 10'000;
constexpr qsizetype longestCaption = 200;
constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool anyHas(const QStringList& captions, const QRegularExpression& pattern)
{
    return std::ranges::any_of(captions,
                               [&](const QString& caption) { return caption.left(longestCaption).contains(pattern); });
}

bool isTime(const QString& cell)
{
    return loggerTimeIn(cell).has_value();
}

bool isReading(const QString& cell)
{
    return degreesIn(cell).has_value();
}

bool isHeader(const QStringList& cells)
{
    return std::ranges::any_of(cells, namesTime) &&
           std::ranges::any_of(cells, [](const QString& cell) { return nameTemperature({cell}); }) &&
           std::ranges::none_of(cells, isTime);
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

QList<QStringList> captionsOf(std::span<const CellRow> rows, qsizetype width)
{
    QList<QStringList> captions(width);
    for (qsizetype column = 0; column < width; ++column) {
        for (const CellRow& row : rows) {
            if (!row[column].isEmpty() && !captions[column].contains(row[column]))
                captions[column] << row[column];
        }
    }
    return captions;
}

/// Some programs write a decimal comma between commas, without quotation marks. A row that is one cell too long is
/// mended where that can be done in just one way.
bool joinDecimals(std::vector<CellRow>& rows, qsizetype width)
{
    static const QRegularExpression parted(R"(^-?\d{1,3},\d{1,6}$)");
    bool mended = false;
    for (CellRow& row : rows) {
        QList<qsizetype> places;
        for (qsizetype place = 0; row.cells.size() == width + 1 && place < width; ++place) {
            if (QString(row.cells[place] + ',' + row.cells[place + 1]).contains(parted))
                places << place;
        }
        if (places.size() == 1) {
            const QString decimals = row.cells.takeAt(places.front() + 1);
            row.cells[places.front()] += ',' + decimals;
            mended = true;
        }
    }
    return mended;
}

/// iButton's program writes "6/30/24, 9:15:01 PM" so too.
void joinTimes(std::vector<CellRow>& rows, qsizetype width)
{
    for (CellRow& row : rows) {
        QStringList& cells = row.cells;
        if (cells.size() > width && cells[1].contains(':') && isTime(cells[0] + ' ' + cells[1])) {
            const QString clock = cells.takeAt(1);
            cells[0] += ' ' + clock;
        }
    }
}

/// A column's captions, without those that tell it from no neighbour, such as the logger's type and serial number.
QString headingOf(const QList<QStringList>& captions, qsizetype column)
{
    QStringList telling = captions[column];
    telling.removeIf([&](const QString& caption) {
        return numberIn(caption) || captions.value(column - 1).contains(caption) ||
               captions.value(column + 1).contains(caption);
    });
    return (telling.empty() ? captions[column] : telling).join(' ');
}

/// `rows` are those of `whole` below the header.
LoggerTable withHeadings(const Table& whole, const QStringList& headings, std::vector<CellRow> rows)
{
    QStringList notes;
    if (whole.delimiter() == ',')
        joinTimes(rows, headings.size());
    if (whole.delimiter() == ',' && joinDecimals(rows, headings.size()))
        notes << QObject::tr("Numbers that a comma parts, in rows with one cell too many, were read as decimals.");
    rows.insert(rows.begin(), {.cells = headings});
    return {.table = Table(whole.path(), whole.delimiter(), std::move(rows), true), .notes = notes};
}

LoggerTable belowNamedHeader(const TextFile& file, const QStringList& header, qsizetype headerLine,
                             const Progress& progress)
{
    try {
        QStringList keys = header;
        keys.removeAll(QString());
        std::ranges::transform(keys, keys.begin(), headingKey);
        return {Table(file, keys)};
    } catch (const FileError&) {
        // Its rows may be too long only for the commas in their cells. Blank titles keep the numbers of the lines.
        const QString body = QString(headerLine + 1, '\n') + file.text.section('\n', headerLine + 1);
        const Table whole = Table::withoutHeader({file.path, body}, progress);
        if (whole.delimiter() != ',')
            throw;
        return withHeadings(whole, header, whole.rows());
    }
}

/// Rows of units may follow a header.
void readCaptions(LoggerTable& source)
{
    std::vector<CellRow> top = {{.cells = source.table.header()}};
    for (const CellRow& row : source.table.rows()) {
        if (std::ssize(top) == mostHeaderRows || std::ranges::any_of(row.cells, isReading) ||
            std::ranges::any_of(row.cells, isTime))
            break;
        top.push_back(row);
    }
    source.captions = captionsOf(top, source.table.header().size());
}

/// TOMST's loggers write no header. A row has a count, the time in UTC, the local time's offset in quarters of an hour,
/// three temperatures, a moisture and two flags. A logger with one thermometer writes -200 for the other two.
std::optional<LoggerTable> asTomst(const Table& whole)
{
    constexpr int quarterSeconds = 900;
    constexpr int mostQuarters = 56;
    const CellRow& row = whole.rows().front();
    const auto isWhole = [&](qsizetype column) { return row[column] == QString::number(row[column].toInt()); };
    if (whole.header().size() > 10 || !std::ranges::all_of(std::array{0, 2, 6, 7, 8}, isWhole) || !isTime(row[1]) ||
        std::abs(row[2].toLongLong()) > mostQuarters || !isReading(row[3]) || !isReading(row[4]) || !isReading(row[5]))
        return std::nullopt;
    QStringList headings = whole.header();
    headings[1] = "Time (UTC)";
    headings[3] = row[5] == "-200" ? "T1 (°C)" : QObject::tr("T1, in the soil (°C)");
    headings[4] = QObject::tr("T2, at the surface (°C)");
    headings[5] = QObject::tr("T3, in the air (°C)");
    LoggerTable source = withHeadings(whole, headings, whole.rows());
    source.localOffsetSeconds = row[2].toInt() * quarterSeconds;
    readCaptions(source);
    return source;
}

/// The first row that has a date and a number, with a date below it too. A serial number may pass for a count of days,
/// so dates that are written out go first.
std::ptrdiff_t firstReadingIn(const std::vector<CellRow>& rows)
{
    for (const bool written : {true, false}) {
        const auto isDate = [written](const QString& cell) {
            return isTime(cell) && numberIn(cell).has_value() != written;
        };
        for (std::ptrdiff_t i = 0; i < std::min<std::ptrdiff_t>(std::ssize(rows), mostTitleLines); ++i) {
            QStringList others = rows[i].cells;
            const qsizetype date = std::ranges::find_if(others, isDate) - others.begin();
            if (date == others.size() || (i + 1 < std::ssize(rows) && !isDate(rows[i + 1][date])))
                continue;
            others.removeAt(date);
            if (std::ranges::any_of(others, isReading))
                return i;
        }
    }
    return -1;
}

LoggerTable aboveFirstReading(const TextFile& file, const QStringList& lines, const Progress& progress)
{
    const Table whole = Table::withoutHeader(file, progress);
    const std::vector<CellRow>& rows = whole.rows();
    const std::ptrdiff_t start = firstReadingIn(rows);
    if (start < 0)
        throw FileError(
            file.path,
            QObject::tr("has no row with both a time and a temperature in its first %1 lines").arg(mostTitleLines));
    if (std::optional<LoggerTable> tomst = start == 0 ? asTomst(whole) : std::nullopt)
        return std::move(*tomst);

    const auto first = rows.begin() + start;
    const auto top = std::find_if(first - std::min(start, mostHeaderRows), first,
                                  [&](const CellRow& row) { return row.cells.size() >= first->cells.size(); });
    const QList<QStringList> captions = captionsOf({top, first}, whole.header().size());
    QStringList headings;
    for (qsizetype column = 0; column < captions.size(); ++column)
        headings << headingOf(captions, column);
    LoggerTable source = top == first ? LoggerTable{whole.withRows({first, rows.end()})}
                                      : withHeadings(whole, headings, {first, rows.end()});
    source.titles = lines.mid(0, top->line - 1);
    source.captions = captions;
    return source;
}

} // namespace

LoggerTable readLoggerTable(const TextFile& file, const Progress& progress)
{
    if (QStringView(file.text).trimmed().empty())
        throw FileError(file.path, QObject::tr("is empty"));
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
    if (header.empty())
        return aboveFirstReading(file, lines, progress);
    LoggerTable source = belowNamedHeader(file, header, headerLine, progress);
    source.titles = lines.first(headerLine);
    readCaptions(source);
    return source;
}

bool namesTime(const QString& heading)
{
    static const QRegularExpression wanted(
        R"(dat[aeou]|time|stamp|zeit|heure|fecha|hora|tijd|\b(tid|ora|day|hour|temp[os]|utc)\b)", anyCase);
    return anyHas({heading}, wanted) && !nameTemperature({heading});
}

bool nameTemperature(const QStringList& captions)
{
    static const QRegularExpression wanted(
        R"(temp(?![os]\b)|celsius|fahrenheit|([°º\x{FFFD}]|deg)\s?[CF]\b|[℃℉]|^t_?(air|\d)?(\b|_)|^(value|C|F)$)",
        anyCase);
    return anyHas(captions, wanted) && !nameOtherQuantity(captions);
}

bool nameOtherQuantity(const QStringList& captions)
{
    static const QRegularExpression derived(R"(dew|taupunkt|rosée|rocío|alarm|index|bulb|chill|feels|unit|stamp)",
                                            anyCase);
    static const QRegularExpression other(
        R"(%|humid|feucht|moist|press|batt|light|\b(rh|lux|[hk]?pa|mbar|m?v|m/s)\b|^(#|no\.?|nr\.?)$)", anyCase);
    // A site's name, such as "Light trap", may stand above it.
    if (QStringList{"temperature", "temperatur", "température", "temperatura"}.contains(
            captions.value(captions.size() - 1), Qt::CaseInsensitive))
        return false;
    // A sensor's name may speak of both, as in "Temp/RH 2 (°C)".
    const auto hasUnit = [](const QString& caption) {
        return !temperatureUnitIn(caption.left(longestCaption)).isEmpty();
    };
    return anyHas(captions, derived) || (anyHas(captions, other) && std::ranges::none_of(captions, hasUnit));
}

} // namespace tymbal
