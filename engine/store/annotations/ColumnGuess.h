#pragma once

#include "engine/store/annotations/AnnotationFormat.h"
#include "engine/store/annotations/ClassColumns.h"

namespace tymbal {

/// What a format knows about the columns of its tables.
struct TableLayout {
    ColumnRoles roles;      ///< they count only where it is `certain`
    QList<qsizetype> spent; ///< columns that the format reads itself. The others with no role are kept as they are.
    bool certain = false;   ///< the format vouches for its roles; else a ColumnJudge gives them out
    bool pictures = false;  ///< text has control pictures in place of tabs and line breaks
    bool guarded = true;    ///< text may have a guard against formulas
    bool fromZero = false;  ///< channels count from 0, as they also do in any table that has a channel 0
    bool rowForRow = true;  ///< else a row with no times gives no annotation, and one with several classes several
    std::optional<TimeUnit> timeUnit; ///< for headings that name none
    std::optional<FrequencyUnit> frequencyUnit;
};

/// What the columns of a table are taken to mean.
struct ColumnGuess {
    ColumnRoles roles;
    std::optional<ClassColumns> classes;
    /// Why the user must be asked; empty where the table can be read.
    QString question;
    /// The roles that the user must settle, each with the columns that fit it. What `roles` has for them is a guess.
    std::map<Role, QList<qsizetype>> open;
    QList<Role> likely; ///< those whose columns only their values speak for, and that the user must confirm
    QString labelDoubt;
    QList<qsizetype> rivals; ///< columns that fitted a role, and were not taken
};

/// Lays the user's choice over the layout's roles, or over those that the headings and values suggest. The table must
/// outlive the guess. Throws UsageError for a choice of a column that the table lacks.
ColumnGuess guessColumns(const Table& table, const TableLayout& layout, const ColumnChoice& choice);

/// Whether a column has a number, and nothing else but gaps.
bool holdsNumbers(const Table& table, qsizetype column);

} // namespace tymbal
