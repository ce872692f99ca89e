#pragma once

#include <QStringList>

#include <vector>

namespace tymbal {

/// A table as a spreadsheet saves it: cells are parted by commas, semicolons or tabs, and titles, blank rows and
/// repeats of the header are passed over.
class Table {
public:
    struct Row {
        int line = 0;      ///< where it starts in the file, from 1
        QStringList cells; ///< one a column, trimmed

        /// Empty for column -1.
        QString operator[](qsizetype column) const { return cells.value(column); }
    };

    /// The header is the first row with a column named any of `keyColumns`. Throws FileError.
    Table(const QString& path, const QStringList& keyColumns);

    /// The column with the first of `names` that the table has, or -1. Names are given in lower case, and match
    /// whatever the case, spaces and underscores. Throws FileError where two columns have that name.
    qsizetype column(const QStringList& names) const;
    const QStringList& header() const { return m_header; }
    const std::vector<Row>& rows() const { return m_rows; }

private:
    QString m_path;
    QStringList m_header;
    QStringList m_keys;
    std::vector<Row> m_rows;
};

} // namespace tymbal
