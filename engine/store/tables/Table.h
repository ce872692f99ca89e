#pragma once

#include "engine/store/tables/Cells.h"
#include "engine/store/tables/TextFile.h"

#include <functional>
#include <optional>

namespace tymbal {

inline constexpr qsizetype mostTableLines = 2'000'000;
inline constexpr qsizetype mostTableColumns = 10'000;
inline constexpr qsizetype mostTableCells = 20'000'000;

/// The same for headings that differ only in letter case, spaces and punctuation: "Begin Time (s)" is "begintimes".
QString headingKey(QStringView heading);

/// A table as a spreadsheet saves it: cells are parted by commas, semicolons, tabs or bars, and titles, blank rows and
/// repeats of the header are passed over. R's row names get an empty heading. Whatever makes one throws FileError.
class Table {
public:
    using Row = CellRow;

    /// The header is the row near the top with the most of `keyColumns`, and there must be one.
    Table(const QString& path, const QStringList& keyColumns);
    Table(const TextFile& file, const QStringList& keyColumns);
    /// The header is the row near the top with the most cells that are `known`. Nothing where no row has one.
    static std::optional<Table> withHeader(const TextFile& file, const std::function<bool(const QString&)>& known,
                                           const Progress& progress = {});
    /// Every row that is not blank, however long, with the likeliest delimiter.
    static Table withoutHeader(const TextFile& file, const Progress& progress = {});
    /// Of rows that the caller has split or mended. With `hasHeader`, the first is the header.
    Table(QString path, char delimiter, std::vector<Row> rows, bool hasHeader);
    /// A table of numbers. Where no row has any of `keyColumns`, it starts at the first row with a number, and a row
    /// of words just above that is its header.
    static Table ofNumbers(const TextFile& file, const QStringList& keyColumns, const Progress& progress);
    /// The same file with other rows, and no header.
    Table withRows(std::vector<Row> rows) const;

    /// The column with the first of `names` that the table has, or -1. Names match by headingKey(). Throws FileError
    /// where two columns have that name.
    qsizetype column(const QStringList& names) const;
    /// As column(), but takes the first of two.
    qsizetype firstColumn(const QStringList& names) const;
    bool has(const QString& name) const { return firstColumn({name}) >= 0; }

    const QString& path() const { return m_path; }
    char delimiter() const { return m_delimiter; }
    bool hasHeader() const { return m_hasHeader; }
    /// A heading for every column. Without a header they are "Column 1" and so on.
    const QStringList& header() const { return m_header; }
    const QStringList& keys() const { return m_keys; }
    const std::vector<Row>& rows() const { return m_rows; }

private:
    static Table requireHeader(const TextFile& file, const QStringList& keyColumns);

    QString m_path;
    char m_delimiter;
    bool m_hasHeader;
    QStringList m_header;
    QStringList m_keys;
    std::vector<Row> m_rows;
};

} // namespace tymbal
