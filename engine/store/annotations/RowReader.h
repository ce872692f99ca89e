#pragma once

#include "engine/store/annotations/AnnotationFormat.h"

namespace tymbal {

/// What a format knows about the columns of its tables.
struct TableLayout {
    ColumnRoles roles;
    QList<qsizetype> spent; ///< columns that the format reads itself. The others with no role are kept as they are.
    bool certain = false;   ///< the format vouches for its roles, whatever the headings and cells are like
    bool pictures = false;  ///< text has control pictures in place of tabs and line breaks
    bool guarded = true;    ///< text may have a guard against formulas
    bool fromZero = false;  ///< channels count from 0, as they also do in any table that has a channel 0
};

/// Makes an Annotation of each row of a table. The table and the options must outlive it. It throws FileError.
class RowReader {
public:
    /// Lays the user's choice over `layout`. Throws AmbiguousTable where the two leave the reading open.
    RowReader(const Table& table, TableLayout layout, const ReadOptions& options);

    /// One for each row, in order.
    AnnotationList read(const Progress& progress) const;

    /// -1 where the role has none.
    qsizetype column(Role role) const;
    /// Nothing for a gap.
    std::optional<double> number(const Table::Row& row, qsizetype column) const;
    [[noreturn]] void askUser(const QString& cause) const;

private:
    void follow(const ColumnChoice& choice);
    void settleLabel();
    void settleTimes();
    void settleNumbers();
    bool isChosen(Role role) const { return m_options.choice.columns.contains(role); }
    TimeUnit timeUnit(Role role) const;
    TablePreview preview() const;

    Annotation annotation(const Table::Row& row) const;
    QString text(const Table::Row& row, qsizetype column) const;
    std::optional<double> seconds(const Table::Row& row, Role role, const QString& file) const;
    std::optional<double> hertz(const Table::Row& row, Role role) const;
    [[noreturn]] void refuse(const Table::Row& row, qsizetype column, const QString& wanted) const;

    const Table& m_table;
    TableLayout m_layout;
    const ReadOptions& m_options;
    std::map<Role, TimeUnit> m_timeUnits;
    std::map<Role, FrequencyUnit> m_frequencyUnits;
    QList<std::pair<qsizetype, QString>> m_others;
    char m_decimalMark = '.';
    QString m_labelDoubt;
    QStringList m_notes;
};

} // namespace tymbal
