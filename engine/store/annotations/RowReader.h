#pragma once

#include "engine/store/annotations/ColumnGuess.h"

namespace tymbal {

/// Makes an Annotation of each row of a table. The table and the options must outlive it. It throws FileError.
class RowReader {
public:
    /// Lays the user's choice over `layout`. Throws AmbiguousTable where the two leave the reading open.
    RowReader(const Table& table, TableLayout layout, const ReadOptions& options);

    /// In the order of the rows.
    AnnotationList read(const Progress& progress) const;

    /// -1 where the role has none.
    qsizetype column(Role role) const { return columnOf(m_guess.roles, role); }
    /// Nothing for a gap.
    std::optional<double> number(const Table::Row& row, qsizetype column) const;
    [[noreturn]] void askUser(const QString& cause) const;

private:
    void settleUnits();
    void settleNumbers();
    void askWhatIsOpen() const;
    bool isChosen(Role role) const { return m_options.choice.columns.contains(role); }
    Heading headingOf(Role role) const { return Heading(m_table.header().value(column(role))); }
    TablePreview preview() const;
    /// Suggests no column for `role`.
    [[noreturn]] void askAbout(Role role, const QString& cause) const;

    Annotation annotation(const Table::Row& row) const;
    QString text(const Table::Row& row, qsizetype column) const;
    std::optional<double> seconds(const Table::Row& row, Role role, const QString& file) const;
    std::optional<double> hertz(const Table::Row& row, Role role) const;
    [[noreturn]] void refuse(const Table::Row& row, qsizetype column, const QString& wanted) const;

    const Table& m_table;
    TableLayout m_layout;
    const ReadOptions& m_options;
    ColumnGuess m_guess;
    Verdicts m_verdicts;
    std::map<Role, TimeUnit> m_timeUnits;
    std::map<Role, FrequencyUnit> m_frequencyUnits;
    QList<std::pair<qsizetype, QString>> m_others;
    char m_decimalMark = '.';
    bool m_timeUnitIsOpen = false;
    std::optional<double> m_doubtfulTop; ///< of frequencies that may be in Hz or in kHz
    QStringList m_notes;
};

} // namespace tymbal
