#pragma once

#include "engine/store/annotations/Annotation.h"
#include "engine/store/annotations/ColumnRoles.h"
#include "engine/store/tables/Table.h"

/// Whether a table's rows are a machine's guesses, how sure it was, and which of them a person has confirmed.
namespace tymbal {

/// The words of a heading which say that a machine filled its column.
const QStringList& machineWords();

ColumnRole confidenceRole();
ColumnRole statusRole();

/// A number from 0 to 1, or one with a per cent sign.
std::optional<double> confidenceIn(QStringView cell);
/// What a word such as "verified" or "predicted" says of its row.
std::optional<Status> statusIn(const QString& cell);
/// Whether a heading tells that its numbers are no scores, as "peak_db" does.
bool namesMeasurement(const Heading& heading);

/// Tests of a value.
bool isConfidence(const QString& cell);
bool isStatus(const QString& cell);
bool isAnswer(const QString& cell);
/// Whether it is "POS", "NEG" or "UNK", which stand in a class's column: present, absent or unknown.
bool marksPresence(const QString& cell);
/// Whether it is a number that is not whole.
bool isFraction(const QString& cell);

/// The scale of a classifier's scores, which is told by their range.
class ScoreScale {
public:
    /// Passes once through `columns`.
    ScoreScale(const Table& table, const QList<qsizetype>& columns);

    bool isEmpty() const { return m_lowest > m_highest; }
    /// Whether they are small whole numbers, in which people rate their own labels.
    bool isRating() const;
    /// From 0 to 1. Nothing where the cell has no score, or the scale is not known.
    std::optional<double> confidenceOf(const QString& cell) const;
    /// A sentence about the scale of the scores under `headings`; empty where they run from 0 to 1.
    QString note(const QString& headings) const;

private:
    enum class Kind { Fraction, Percentage, Logit, Unknown };

    double m_lowest = std::numeric_limits<double>::max();
    double m_highest = std::numeric_limits<double>::lowest();
    bool m_whole = true;
    Kind m_kind = Kind::Fraction;
};

/// Gives each row its status and its confidence. The table must outlive it.
class Verdicts {
public:
    /// Where the roles were `judged`, one sign of a machine counts for the whole table. In a known format each row
    /// speaks for itself.
    Verdicts(const Table& table, const ColumnRoles& taken, bool judged);

    /// Puts a manual label in place of the machine's, too.
    void apply(const Table::Row& row, Annotation& annotation) const;
    /// The columns with a role that say more than an Annotation has a place for.
    const QList<qsizetype>& columnsToKeep() const { return m_kept; }
    const QStringList& notes() const { return m_notes; }

private:
    qsizetype m_scores;
    qsizetype m_statuses;
    qsizetype m_manual;
    ScoreScale m_scale;
    bool m_scaled = false;
    bool m_guesses = false;
    QList<qsizetype> m_kept;
    QStringList m_notes;
};

} // namespace tymbal
