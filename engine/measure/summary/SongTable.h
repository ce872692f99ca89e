#pragma once

#include "engine/measure/summary/Pooling.h"
#include "engine/measure/summary/SongTableOptions.h"
#include "engine/measure/summary/TextTable.h"

namespace tymbal {

/// One song type of an individual, a population or a species.
struct SongTableColumn {
    LabelId label = LabelId::None;
    QString songType;
    QString name; ///< of the population or the individual
    std::vector<SungIndividual> individuals;
};

/// The table of a species description, with "mean ± SD (range; n)" in its cells. It points into its report.
class SongTable {
public:
    SongTable(const MeasurementReport& report, SongTableOptions options);

    /// Background is left out, and so are songs with no label where any has one.
    const std::vector<SongTableColumn>& columns() const { return m_columns; }
    /// Whether any column has something to show in that row, chosen or not.
    bool fills(const QString& row) const;
    /// With its note. Rows that are empty throughout are left out. Numbers follow numberLocale().
    TextTable text() const;
    /// That, with decimal points: a web page where `path` ends in .html, and else CSV.
    QByteArray fileContent(const QString& path) const;
    /// The same figures as numbers, in seconds and Hz, with a row for each cell.
    QByteArray figuresCsv() const;

private:
    /// Nothing for a row that holds no measurement or temperature.
    std::optional<Statistics> figuresOf(const SongTableColumn& column, const QString& row) const;
    std::vector<StyledText> cellsOf(const SongTableRow& row) const;
    StyledText headingOf(const SongTableColumn& column, bool withType) const;
    QString note() const;

    const MeasurementReport& m_report;
    SongTableOptions m_options;
    std::vector<SongTableRow> m_rows;
    std::vector<SongTableColumn> m_columns;
};

} // namespace tymbal
