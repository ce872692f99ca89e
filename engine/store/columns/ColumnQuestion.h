#pragma once

#include "engine/core/Error.h"

#include <QStringList>

#include <map>
#include <vector>

/// What Tymbal and the user tell each other about a table's columns. Roles go by their ids, and columns count from 0.
namespace tymbal {

/// The user's word for each role: a heading, a column's number from 1, or "none".
using ChosenColumns = std::map<QString, QString>;

/// The top of a table, with the meaning of those columns that have a clear or a likely one.
struct ColumnPreview {
    struct Offer {
        QString id;
        QString title;
        bool required = false;
        qsizetype column = -1;
        bool open = false;           ///< the user has to say; `column` is then a guess at most
        QList<qsizetype> candidates; ///< the columns that fit it, where it is open or waits to be confirmed
    };

    QStringList headings;
    QList<QStringList> rows;
    std::vector<Offer> offers; ///< one for each role

    /// "Columns taken: Start = "onset", Label = "Species"." Empty where there are none. It names the `rivals` too,
    /// which fitted and were not taken.
    QString summary(const QList<qsizetype>& rivals = {}) const;
};

/// A table that can be read once the user has chosen its columns.
class ColumnQuestion : public FileError {
public:
    ColumnQuestion(const QString& path, const QString& cause, ColumnPreview columns)
        : FileError(path, cause), m_columns(std::move(columns))
    {
    }
    const ColumnPreview& columns() const { return m_columns; }

private:
    ColumnPreview m_columns;
};

/// A heading or a cell for a message: in quotation marks, on one line, and cut if it is long.
QString quotedCell(const QString& text);
/// The first few of those headings, quoted. A column whose heading is empty or repeated has its number too.
QString quotedHeadings(const QStringList& headings, const QList<qsizetype>& columns);
/// The cause of a question about the role with this title.
QString severalColumnsFor(const QString& title, const QStringList& headings, const QList<qsizetype>& columns);

} // namespace tymbal
