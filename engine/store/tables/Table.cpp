#include "engine/store/tables/Table.h"

#include "engine/core/Error.h"
#include "engine/store/tables/Numbers.h"

#include <QObject>
#include <QRegularExpression>
#include <QSet>

#include <array>
#include <span>

namespace tymbal {
namespace {

constexpr qsizetype mostTitleLines = 50;
constexpr qsizetype longestHeader = 1 << 18;
/// The likeliest to be text in a cell comes last.
constexpr std::array delimiters = {'\t', ';', '|', ','};

QStringList keysOf(QStringList names)
{
    std::ranges::transform(names, names.begin(), headingKey);
    return names;
}

QList<QStringView> firstLines(const QString& text)
{
    QList<QStringView> lines;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (lines.size() == mostTitleLines)
            break;
        lines << line.left(longestHeader);
    }
    return lines;
}

bool isNumber(const QString& cell)
{
    return numberIn(cell) || elapsedSecondsIn(cell);
}

/// How many of a line's first two cells are numbers, before its delimiter is known. Audacity's backslash counts.
qsizetype leadingNumbers(QStringView line)
{
    static const QRegularExpression noComma("[\t;|]");
    static const QRegularExpression padding(R"([\s"])", QRegularExpression::UseUnicodePropertiesOption);
    const QString start = line.left(200).toString();
    QStringList cells = start.contains('\t') || start.count(noComma) > 1 ? start.split(noComma) : start.split(',');
    cells.replaceInStrings(padding, QString());
    cells.removeAll(QString());
    return isNumber(cells.value(0)) || cells.value(0) == "\\" ? 1 + (isNumber(cells.value(1)) ? 1 : 0) : 0;
}

bool startsWithNumber(QStringView line)
{
    return leadingNumbers(line) > 0;
}

void checkLimit(const QString& path, qsizetype count, qsizetype most, const QString& cause)
{
    if (count > most)
        throw FileError(path, cause.arg(most));
}

std::vector<CellRow> rowsOf(const TextFile& file, QStringView text, int firstLine, char delimiter,
                            const Progress& progress)
{
    const qsizetype lines = text.count(u'\n');
    checkLimit(file.path, lines, mostTableLines, QObject::tr("is over the limit of %L1 lines for a table"));
    checkLimit(file.path, lines + text.count(QChar(delimiter)), mostTableCells,
               QObject::tr("is over the limit of %L1 cells for a table"));
    SplitText split = splitCells(text, delimiter, firstLine, progress);
    if (split.unclosedQuoteLine > 0) {
        throw FileError(
            file.path,
            QObject::tr("has a quotation mark on line %1 that is never closed").arg(split.unclosedQuoteLine));
    }
    return std::move(split.rows);
}

/// The one that most of the first lines have; lines that start with a number speak for the rest.
char likeliestDelimiter(QList<QStringView> lines)
{
    if (std::ranges::any_of(lines, startsWithNumber))
        lines.removeIf(std::not_fn(startsWithNumber));
    lines.removeIf([](QStringView line) { return line.trimmed().empty(); });
    const auto* found = std::ranges::find_if(delimiters, [&](char delimiter) {
        const auto has = [&](QStringView line) { return line.contains(QChar(delimiter)); };
        return 2 * std::ranges::count_if(lines, has) > (delimiter == '\t' ? 0 : lines.size());
    });
    return found == delimiters.end() ? '\t' : *found;
}

qsizetype firstFilled(const CellRow& row)
{
    return std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin();
}

bool hasNumber(const CellRow& row)
{
    return std::ranges::any_of(row.cells, isNumber);
}

/// A spreadsheet's last row, whose sums would pass for times, and its first word for a file or a label.
void dropTotals(std::vector<CellRow>& rows)
{
    static const QStringList words = {"total", "totals", "total:", "grandtotal", "average"};
    while (!rows.empty() && words.contains(headingKey(rows.back()[firstFilled(rows.back())])))
        rows.pop_back();
}

/// R's write.table() starts each row with its name, and gives that column no heading. `headerLine` is as in the file.
bool lacksHeadingForRowNames(const std::vector<CellRow>& rows, QStringView headerLine, char delimiter)
{
    const qsizetype width = rows.front().cells.size() + 1;
    const auto body = std::span(rows).subspan(1);
    const auto isFull = [&](const CellRow& row) { return row.cells.size() == width; };
    if (std::ranges::none_of(body, isFull) || headerLine.endsWith(QChar(delimiter)) || headerLine.endsWith(u"\"\""))
        return false;
    QSet<QString> names;
    for (const CellRow& row : body)
        names << row.cells.first();
    const bool numbered = std::ranges::all_of(names, [](const QString& name) { return name.toUInt() > 0; });
    if (names.size() < std::ssize(body))
        return false;
    if (headerLine.startsWith(u'"'))
        return numbered ? 2 * std::ranges::count_if(body, isFull) >= std::ssize(body)
                        : std::ranges::all_of(body, isFull);
    // Between commas, a decimal comma makes one cell more too.
    const auto hasPoint = [](const QString& cell) { return cell.contains('.') && numberIn(cell); };
    return numbered && std::ranges::all_of(body, isFull) &&
           (delimiter != ',' || std::ranges::any_of(body.front().cells, hasPoint));
}

std::function<bool(const QString&)> isOneOf(const QStringList& keys)
{
    return [wanted = QSet(keys.begin(), keys.end())](const QString& cell) { return wanted.contains(headingKey(cell)); };
}

} // namespace

QString headingKey(QStringView heading)
{
    QString key;
    for (const QChar c : heading) {
        if (!c.isSpace() && !QStringView(u"_#.*-()[]（）").contains(c))
            key += c.toLower();
    }
    return key;
}

Table::Table(const QString& path, const QStringList& keyColumns) : Table(readTextFile(path), keyColumns) {}

Table::Table(const TextFile& file, const QStringList& keyColumns) : Table(requireHeader(file, keyColumns)) {}

Table::Table(QString path, char delimiter, std::vector<Row> rows, bool hasHeader)
    : m_path(std::move(path)), m_delimiter(delimiter), m_hasHeader(hasHeader), m_rows(std::move(rows))
{
    qsizetype width = 0;
    for (const Row& row : m_rows)
        width = std::max(width, row.cells.size());
    checkLimit(m_path, width, mostTableColumns, QObject::tr("is over the limit of %L1 columns for a table"));
    checkLimit(m_path, width * std::ssize(m_rows), mostTableCells,
               QObject::tr("is over the limit of %L1 cells for a table"));
    // Not translated: such a heading is kept with the segments, and exported.
    for (qsizetype column = 0; column < width; ++column)
        m_header << (hasHeader ? m_rows.front()[column] : QString("Column %1").arg(column + 1));
    m_keys = keysOf(m_header);
    if (!hasHeader)
        return;

    const QStringList header = m_rows.front().cells;
    std::erase_if(m_rows, [&](const Row& row) { return row.cells == header; });
    for (const Row& row : m_rows) {
        if (row.cells.size() > header.size()) {
            throw FileError(m_path, QObject::tr("has more cells on line %1 than in its header; name every column, and "
                                                "put quotation marks round text that holds a separator")
                                        .arg(row.line));
        }
    }
}

std::optional<Table> Table::withHeader(const TextFile& file, const std::function<bool(const QString&)>& known,
                                       const Progress& progress)
{
    const QList<QStringView> lines = firstLines(file.text);
    std::pair<qsizetype, qsizetype> best; // known headings, then all
    qsizetype bestLine = 0;
    char bestDelimiter = 0;
    for (qsizetype line = 0; line < lines.size() && leadingNumbers(lines[line]) < 2; ++line) {
        if (startsWithNumber(lines[line]))
            continue;
        for (const char delimiter : delimiters) {
            // A heading that was wrapped in its cell leaves a quotation mark open at the end of the line.
            const QString closing = lines[line].count(u'"') % 2 == 1 ? "\"" : "";
            const std::vector<Row> rows = splitCells(lines[line].toString() + closing, delimiter).rows;
            const QStringList cells = rows.empty() ? QStringList() : rows.front().cells;
            const std::pair<qsizetype, qsizetype> score(std::ranges::count_if(QSet(cells.begin(), cells.end()), known),
                                                        cells.size());
            if (score.first > 0 && score > best)
                std::tie(best, bestLine, bestDelimiter) = std::tuple(score, line, delimiter);
        }
    }
    if (bestDelimiter == 0)
        return std::nullopt;
    const QStringView text(lines[bestLine].begin(), file.text.constEnd());
    std::vector<Row> rows = rowsOf(file, text, static_cast<int>(bestLine) + 1, bestDelimiter, progress);
    if (lacksHeadingForRowNames(rows, lines[bestLine], bestDelimiter))
        rows.front().cells.prepend(QString());
    Table table(file.path, bestDelimiter, std::move(rows), true);
    dropTotals(table.m_rows);
    return table;
}

Table Table::withoutHeader(const TextFile& file, const Progress& progress)
{
    const char delimiter = likeliestDelimiter(firstLines(file.text));
    return {file.path, delimiter, rowsOf(file, file.text, 1, delimiter, progress), false};
}

Table Table::requireHeader(const TextFile& file, const QStringList& keyColumns)
{
    if (std::optional<Table> table = withHeader(file, isOneOf(keyColumns)))
        return std::move(*table);
    if (file.text.count(u'\n') > mostTitleLines) {
        throw FileError(file.path,
                        QObject::tr("has no header row with a \"%1\" column within the limit of %2 lines from its top")
                            .arg(keyColumns.first(), QString::number(mostTitleLines)));
    }
    throw FileError(file.path, QStringView(file.text).trimmed().empty()
                                   ? QObject::tr("is empty")
                                   : QObject::tr("has no header row with a \"%1\" column").arg(keyColumns.first()));
}

Table Table::ofNumbers(const TextFile& file, const QStringList& keyColumns, const Progress& progress)
{
    if (std::optional<Table> table = withHeader(file, isOneOf(keyColumns), progress))
        return std::move(*table);
    const char delimiter = likeliestDelimiter(firstLines(file.text));
    std::vector<Row> rows = rowsOf(file, file.text, 1, delimiter, progress);
    dropTotals(rows);
    if (rows.empty())
        return {file.path, delimiter, {}, false};

    const auto titlesEnd = rows.begin() + std::min<qsizetype>(std::ssize(rows), mostTitleLines);
    auto first = std::find_if(rows.begin(), titlesEnd, [](const Row& row) { return isNumber(row[firstFilled(row)]); });
    if (first == titlesEnd)
        first = std::find_if(rows.begin(), titlesEnd, hasNumber);
    if (first == titlesEnd && std::any_of(titlesEnd, rows.end(), hasNumber))
        throw FileError(file.path, QObject::tr("has over %1 lines above its header").arg(mostTitleLines - 1));
    if (first == titlesEnd) {
        throw FileError(file.path, QObject::tr("has no column of numbers; cells must have tabs, commas, semicolons or "
                                               "bars between them"));
    }
    // What is as wide as the data is no title: it is the header, or a row whose first number was mistyped.
    const qsizetype width = std::clamp<qsizetype>(first->cells.size(), 2, 3);
    while (first != rows.begin() && first[-1].cells.size() >= width && hasNumber(first[-1]))
        --first;
    const bool hasHeader = first != rows.begin() && first[-1].cells.size() >= std::max(width, first->cells.size());
    rows.erase(rows.begin(), hasHeader ? first - 1 : first);
    if (const qsizetype margin = firstFilled(std::ranges::min(rows, {}, firstFilled)); margin > 0) {
        for (Row& row : rows)
            row.cells.remove(0, margin);
    }
    return {file.path, delimiter, std::move(rows), hasHeader};
}

Table Table::withRows(std::vector<Row> rows) const
{
    return {m_path, m_delimiter, std::move(rows), false};
}

qsizetype Table::column(const QStringList& names) const
{
    const qsizetype index = firstColumn(names);
    if (index >= 0 && m_keys.count(m_keys[index]) > 1)
        throw FileError(m_path, QObject::tr("has two columns named \"%1\"").arg(m_header[index]));
    return index;
}

qsizetype Table::firstColumn(const QStringList& names) const
{
    for (const QString& name : names) {
        if (const qsizetype index = m_keys.indexOf(headingKey(name)); index >= 0)
            return index;
    }
    return -1;
}

} // namespace tymbal
