#include "Table.h"

#include "Error.h"
#include "TextFile.h"

#include <QRegularExpression>

#include <csv.h>

namespace tymbal {
namespace {

constexpr int mostTitleLines = 50;

QString keyOf(QString name)
{
    static const QRegularExpression filler(R"([\s_#]+)", QRegularExpression::UseUnicodePropertiesOption);
    return name.remove(filler).toLower();
}

QStringList keysOf(QStringList names)
{
    std::ranges::transform(names, names.begin(), keyOf);
    return names;
}

struct Splitter {
    std::vector<Table::Row> rows;
    Table::Row current;
    int line = 1;
    bool wellFormed = true;

    void addCell(QString cell)
    {
        static const QRegularExpression guardedFormula(R"(^'\s*[=+\-@])");
        if (current.cells.empty())
            current.line = line;
        line += cell.count('\n');
        if (cell.startsWith('\'') && cell.contains(guardedFormula))
            cell.remove(0, 1); // put there by CsvWriter
        current.cells << cell.trimmed();
    }

    void endRow()
    {
        ++line;
        while (!current.cells.empty() && current.cells.last().isEmpty())
            current.cells.removeLast();
        if (!current.cells.empty())
            rows.push_back(std::exchange(current, {}));
    }
};

Splitter split(const QString& text, int firstLine, char delimiter)
{
    const auto onCell = [](void* bytes, std::size_t size, void* splitter) {
        static_cast<Splitter*>(splitter)->addCell(QString::fromUtf8(static_cast<const char*>(bytes), size));
    };
    const auto onRow = [](int, void* splitter) { static_cast<Splitter*>(splitter)->endRow(); };

    Splitter splitter{.line = firstLine};
    const QByteArray bytes = text.toUtf8();
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, delimiter);
    csv_parse(&parser, bytes.constData(), bytes.size(), onCell, onRow, &splitter);
    // A quote within a cell is text, but one that is never closed would swallow the rest of the table.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    splitter.wellFormed = csv_fini(&parser, onCell, onRow, &splitter) == 0;
    csv_free(&parser);
    return splitter;
}

/// The rows from the header on.
Splitter splitFromHeader(const QString& path, const QStringList& keyColumns)
{
    const QString text = readTextFile(path);
    qsizetype start = 0;
    for (int line = 1; line <= mostTitleLines && start < text.size(); ++line) {
        const QString candidate = text.mid(start, text.indexOf('\n', start) - start);
        QStringList best;
        char bestDelimiter = 0;
        for (const char delimiter : {',', ';', '\t', '|'}) {
            const auto rows = split(candidate, line, delimiter).rows;
            const QStringList keys = rows.empty() ? QStringList() : keysOf(rows.front().cells);
            const bool isHeader =
                std::ranges::any_of(keys, [&](const QString& key) { return keyColumns.contains(key); });
            if (isHeader && keys.size() > best.size())
                std::tie(best, bestDelimiter) = std::pair(keys, delimiter);
        }
        if (bestDelimiter != 0)
            return split(text.mid(start), line, bestDelimiter);
        start += candidate.size() + 1;
    }
    throw FileError(path, text.trimmed().isEmpty()
                              ? QObject::tr("is empty")
                              : QObject::tr("has no header row with a \"%1\" column").arg(keyColumns.first()));
}

} // namespace

Table::Table(const QString& path, const QStringList& keyColumns) : m_path(path)
{
    Splitter content = splitFromHeader(path, keyColumns);
    if (!content.wellFormed) {
        throw FileError(path, QObject::tr("has a quotation mark on line %1 that is never closed").arg(content.line));
    }
    m_header = content.rows.front().cells;
    m_keys = keysOf(m_header);
    for (Row& row : content.rows) {
        if (row.cells == m_header)
            continue;
        if (row.cells.size() > m_header.size()) {
            throw FileError(path, QObject::tr("has more cells on line %1 than in its header; name every column, and "
                                              "put quotation marks round text that holds a separator")
                                      .arg(row.line));
        }
        row.cells.resize(m_header.size());
        m_rows.push_back(std::move(row));
    }
}

qsizetype Table::column(const QStringList& names) const
{
    for (const QString& name : names) {
        if (m_keys.count(keyOf(name)) > 1)
            throw FileError(m_path, QObject::tr("has two columns named \"%1\"").arg(name));
        if (const qsizetype index = m_keys.indexOf(keyOf(name)); index >= 0)
            return index;
    }
    return -1;
}

} // namespace tymbal
