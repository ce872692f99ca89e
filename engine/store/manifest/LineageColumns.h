#pragma once

#include "engine/store/columns/ColumnJudge.h"
#include "engine/store/tables/Manifest.h"

namespace tymbal {

/// The places in `names` of those that count: not a repeat, nor background beside another name.
QList<qsizetype> countingPlaces(const QStringList& names);

/// Turns the label and rank columns of a table's rows into lineages.
class LineageColumns {
public:
    /// `label` may be -1. The ranks are found by their headings, but for a `genus` that was taken or chosen.
    LineageColumns(const Table& table, qsizetype label, const ColumnJudge::Verdict& genus);

    bool uses(qsizetype column) const;
    NamedLabels of(const CellRow& row) const;
    /// For a row with no label, one for each name in its lowest rank.
    std::vector<Lineage> ofRanks(const CellRow& row) const;

private:
    QStringList namesIn(const CellRow& row, qsizetype column) const;
    Lineage ranksOf(const CellRow& row, const QStringList& names, qsizetype place, bool alone) const;

    qsizetype m_label;
    bool m_mayHaveAuthors;
    bool m_commasPartLabels;
    qsizetype m_genus = -1;
    qsizetype m_species = -1;
    std::vector<std::pair<qsizetype, QString>> m_ranks;
};

} // namespace tymbal
