#pragma once

#include "engine/store/columns/ColumnQuestion.h"
#include "engine/store/columns/ColumnRole.h"
#include "engine/store/tables/Table.h"

namespace tymbal {

/// Gives each role its column, by the rule that docs/tables.md describes:
///
/// 1. The user's choice counts over everything.
/// 2. A column is a candidate where its heading has one of the role's names and its values fit.
/// 3. Better values win, then a whole name over part of a heading, then the higher rank.
/// 4. Where two are equal and their values differ, or one has the better values and the other the whole name, the
///    role is open.
/// 5. A role that no heading names goes by its Demand.
///
/// A column has one role, unless the user gives it two. Earlier roles choose first. The table must outlive the judge.
class ColumnJudge {
public:
    struct Verdict {
        qsizetype column = -1; ///< where it is open, the first of the candidates
        bool chosen = false;   ///< by the user, who may have said "none"
        bool open = false;
        ColumnRole::Naming naming; ///< Match::None where only the values spoke for it
        QList<qsizetype> rivals;   ///< free columns with other values that fit too, best first
    };

    /// No role takes a column of `reserved`, unless it is chosen. Throws UsageError for a choice of a column that the
    /// table lacks, and passes over choices for other roles.
    ColumnJudge(const Table& table, std::vector<ColumnRole> roles, const ChosenColumns& chosen = {},
                const QList<qsizetype>& reserved = {});

    const Verdict& verdict(const QString& role) const { return m_verdicts.at(role); }
    /// -1 where the role has none.
    qsizetype column(const QString& role) const { return verdict(role).column; }
    bool isFree(qsizetype column) const;
    const std::vector<ColumnSample>& columns() const { return m_columns; }

    /// Throws ColumnQuestion if any role is open.
    void settle() const;
    /// The cause that settle() gives; empty where no role is open.
    QString doubt() const;
    /// For a question of the caller's own, and for the window's dialog.
    ColumnPreview preview() const;
    /// Says which columns were taken, and which others fitted.
    QString summary() const;

private:
    void takeByName(const ColumnRole& role, Heading::Match least);
    void takeByValues(const ColumnRole& role);
    bool differ(qsizetype one, qsizetype other) const;

    const Table& m_table;
    std::vector<ColumnRole> m_roles;
    std::vector<ColumnSample> m_columns;
    std::vector<bool> m_reserved;
    std::map<QString, Verdict> m_verdicts;
};

/// The column that a user means by a heading or a number from 1, or -1 for "none". Throws UsageError.
qsizetype chosenColumn(const Table& table, const QString& name);
/// The first rows, with no offers.
ColumnPreview previewOf(const Table& table);

/// The table whose header is the row near the top in which most cells name one of `roles`. Where no row does, it has
/// no header. Throws FileError.
Table tableFor(const TextFile& file, const std::vector<ColumnRole>& roles, const Progress& progress = {});

} // namespace tymbal
