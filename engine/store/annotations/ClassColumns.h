#pragma once

#include "engine/store/annotations/Verdicts.h"

namespace tymbal {

/// The columns of a table that has one for each class, with the class as its heading. Its cells are 1 and 0, or a
/// classifier's scores. The table must outlive it.
class ClassColumns {
public:
    /// Nothing where the columns that have no role are not like that. A column of words that was taken for the labels
    /// for want of a better is not in `taken`, but `hasWords`.
    static std::optional<ClassColumns> in(const Table& table, const ColumnRoles& taken, bool hasWords);

    const QList<qsizetype>& columns() const { return m_columns; }
    /// Whether they could hardly be anything else.
    bool isPlain() const { return !m_scale && m_columns.size() > 1; }
    /// Sentences that say how they are read.
    QString description() const;
    /// Adds `stretch` once for each class that `row` holds. Throws FileError.
    void addEach(const Table::Row& row, Annotation stretch, std::vector<Annotation>& annotations) const;

private:
    ClassColumns(const Table& table, QList<qsizetype> columns) : m_table(&table), m_columns(std::move(columns)) {}

    const Table* m_table;
    QList<qsizetype> m_columns;
    std::optional<ScoreScale> m_scale;
};

} // namespace tymbal
