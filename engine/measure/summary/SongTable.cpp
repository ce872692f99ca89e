#include "engine/measure/summary/SongTable.h"

#include "engine/core/text/NumberText.h"
#include "engine/core/text/TaxonNames.h"
#include "engine/core/text/Terms.h"
#include "engine/core/text/Text.h"
#include "engine/measure/summary/SongKinds.h"
#include "engine/store/tables/CsvWriter.h"

#include <QObject>

namespace tymbal {
namespace {

using By = SongTableOptions::By;

const MeasureInfo* measureNamed(const QString& id)
{
    const auto found = std::ranges::find(measures(), id, &MeasureInfo::id);
    return found == measures().end() ? nullptr : &*found;
}

/// How the figures of one row are printed.
struct RowFormat {
    QString unit;
    double scale = 1;
    int decimals = 1;
    bool wholeRange = false; ///< the things measured are counts

    QString number(double value, bool whole = false) const
    {
        // A spreadsheet takes a cell that starts with a hyphen for a formula.
        return decimalText(value * scale, 'f', whole ? 0 : decimals).replace('-', QChar(0x2212));
    }

    QString cell(const Statistics& figures) const
    {
        if (figures.n == 0)
            return {};
        const QString mean = number(figures.mean) + (figures.n > 1 ? " ± " + number(*figures.deviation()) : QString());
        const QString lowest = number(figures.lowest, wholeRange);
        const QString highest = number(figures.highest, wholeRange);
        const QString range = (figures.lowest < 0 ? QObject::tr("%1 to %2") : QString("%1–%2")).arg(lowest, highest);
        return figures.n == 1 && lowest == highest ? mean + " (1)"
                                                   : QString("%1 (%2; %3)").arg(mean, range).arg(figures.n);
    }
};

RowFormat formatOf(const MeasureInfo* info, std::span<const Statistics> row)
{
    if (!info)
        return {"°C"};
    Statistics means;
    for (const Statistics& figures : row) {
        if (figures.n > 0 && figures.mean != 0)
            means.add(std::abs(figures.mean));
    }
    if (info->unit == "s" && means.highest >= 1)
        return {"s", 1, 3};
    if (info->unit == "Hz" && info->isSpectral() && means.lowest >= 1000)
        return {"kHz", 0.001, 2};
    RowFormat format = info->unit == "s" ? RowFormat{"ms", 1000} : RowFormat{info->unit};
    format.wholeRange = info->id.contains("_per_");
    const auto forDigits = [&](int digits, double mean) {
        return digits - 1 - static_cast<int>(std::floor(std::log10(mean * format.scale)));
    };
    if (info->unit != "dB" && !format.wholeRange && means.n > 0)
        format.decimals = std::clamp(std::max({forDigits(3, means.highest), forDigits(2, means.lowest),
                                               means.lowest * format.scale < 100 ? 1 : 0}),
                                     0, 3);
    return format;
}

/// A count, or what the recordings have in a row of specimen data.
QString factOf(const SongTableColumn& column, const QString& row)
{
    qint64 count = 0;
    QStringList texts;
    for (const SungIndividual& individual : column.individuals) {
        count += row == "individuals" ? 1 : 0;
        for (const auto& [recording, singer] : individual.samples) {
            count += row == "recordings"  ? 1
                     : row == "echemes"   ? singer->echemes
                     : row == "syllables" ? singer->syllables
                                          : 0;
            texts << (row == "date"              ? recording->notes.timestamp.left(10)
                      : row == "files"           ? recording->fileName()
                      : row.startsWith("field:") ? fieldOf(*recording, row.section(':', 1))
                                                 : QString());
        }
    }
    texts.removeAll(QString());
    texts.removeDuplicates();
    std::ranges::sort(texts, naturalLess);
    if (row == "date" && texts.size() > 2)
        return QObject::tr("%1 to %2").arg(texts.first(), texts.last());
    return count > 0 ? QString::number(count) : texts.join("; ");
}

std::vector<SongTableColumn> columnsOf(const LabelSongs& songs, const SongTableOptions& options)
{
    std::vector<SongTableColumn> columns;
    if (options.by == By::Individual) {
        for (const SungIndividual& individual : individualsOf(songs.samples))
            columns.push_back({songs.label, songs.songType, individual.name, {individual}});
        return columns;
    }
    std::map<QString, std::pair<QString, std::vector<SongSample>>> populations;
    for (const SongSample& sample : songs.samples) {
        const QString name =
            options.by == By::Species ? QString() : fieldOf(*sample.recording, options.populationField);
        populations.try_emplace(name.toCaseFolded(), name, std::vector<SongSample>())
            .first->second.second.push_back(sample);
    }
    for (const auto& [key, population] : populations)
        columns.push_back({songs.label, songs.songType, population.first, individualsOf(population.second)});
    std::ranges::stable_sort(columns, naturalLess, &SongTableColumn::name);
    return columns;
}

} // namespace

SongTable::SongTable(const MeasurementReport& report, SongTableOptions options)
    : m_report(report), m_options(std::move(options))
{
    const std::vector<SongTableRow> offered = songTableRows(report);
    if (m_options.rows.empty())
        std::ranges::copy_if(offered, std::back_inserter(m_rows), &SongTableRow::usual);
    for (const QString& id : std::as_const(m_options.rows)) {
        if (const auto row = std::ranges::find(offered, id, &SongTableRow::id); row != offered.end())
            m_rows.push_back(*row);
    }
    bool labelled = false;
    for (const LabelSongs& songs : songsByLabel(report)) {
        if (songs.label == LabelId::None ? labelled : report.labels.roleOf(songs.label) == LabelRole::Background)
            continue;
        labelled |= songs.label != LabelId::None;
        if (m_options.songType.isEmpty() || songs.songType == tidySongType(m_options.songType))
            std::ranges::move(columnsOf(songs, m_options), std::back_inserter(m_columns));
    }
}

std::optional<Statistics> SongTable::figuresOf(const SongTableColumn& column, const QString& row) const
{
    const MeasureInfo* info = measureNamed(row);
    if (!info && row != "temperature_c" && row != "recorder_temperature_c")
        return std::nullopt;
    std::vector<IndividualFigure> figures;
    for (const SungIndividual& individual : column.individuals) {
        if (!info) {
            figures.push_back(temperatureOf(individual, row == "temperature_c" ? "ambient" : "recorder"));
        } else if (const Statistics& things = individual.summary.spread(info->measure); things.n > 0) {
            // The mean must be of the things that the range is of, which a mean spectrum's value is not.
            figures.push_back({info->isSpectral() ? things.mean : individual.summary.values[info->measure], things});
        }
    }
    if (m_options.by != By::Individual || figures.empty())
        return overIndividuals(figures);
    Statistics own = figures.front().things;
    own.mean = figures.front().value.value_or(0);
    return own;
}

std::vector<StyledText> SongTable::cellsOf(const SongTableRow& row) const
{
    std::vector<StyledText> cells{row.title};
    std::vector<Statistics> figures;
    for (const SongTableColumn& column : m_columns) {
        if (const std::optional<Statistics> found = figuresOf(column, row.id))
            figures.push_back(*found);
        else
            cells.emplace_back(factOf(column, row.id));
    }
    const RowFormat format = formatOf(measureNamed(row.id), figures);
    if (!figures.empty() && !format.unit.isEmpty())
        cells.front() = QObject::tr("%1 (%2)").arg(row.title, format.unit);
    for (const Statistics& each : figures)
        cells.emplace_back(format.cell(each));
    return cells;
}

bool SongTable::fills(const QString& row) const
{
    return std::ranges::any_of(m_columns, [&](const SongTableColumn& column) {
        const std::optional<Statistics> figures = figuresOf(column, row);
        return figures ? figures->n > 0 : !factOf(column, row).isEmpty();
    });
}

StyledText SongTable::headingOf(const SongTableColumn& column, bool withType) const
{
    StyledText heading =
        column.label == LabelId::None ? QObject::tr("Unlabelled") : styledName(m_report.labels, column.label);
    if (m_options.by != By::Species)
        heading += '\n' + (column.name.isEmpty() ? QObject::tr("population not given") : column.name);
    if (withType)
        heading += '\n' + termText(Term::SongType, column.songType);
    return heading;
}

TextTable SongTable::text() const
{
    const bool withType =
        std::ranges::any_of(m_columns, [](const SongTableColumn& column) { return column.songType != callingSong; });
    TextTable table{.rows = {{withType ? QString() : QObject::tr("Calling song")}}, .note = note()};
    for (const SongTableColumn& column : m_columns)
        table.rows.front().push_back(headingOf(column, withType));
    for (const SongTableRow& row : m_rows) {
        if (!fills(row.id) || (row.id == "individuals" && m_options.by == By::Individual) ||
            (row.id == "field:" + m_options.populationField && m_options.by == By::Population))
            continue;
        std::vector<StyledText> cells = cellsOf(row);
        std::ranges::replace(cells, StyledText(), StyledText("–"));
        table.rows.push_back(std::move(cells));
    }
    return m_options.transposed ? table.transposed() : table;
}

QByteArray SongTable::fileContent(const QString& path) const
{
    const PlainNumbers plainNumbers;
    return path.endsWith(".html", Qt::CaseInsensitive) ? text().html().toUtf8() : text().csv();
}

QString SongTable::note() const
{
    QStringList sentences{QObject::tr("Values are mean ± SD (range; n).")};
    if (m_options.by == By::Individual) {
        sentences << QObject::tr(
            "Mean, sample standard deviation (SD) and range are those of all the single "
            "syllables, echemes or other elements measured in an individual's recordings, and n is "
            "their number. For temperatures they are those of its recordings.");
    } else {
        sentences << QObject::tr("Each individual gives one value, the mean of all the syllables, echemes or other "
                                 "elements measured in its recordings. Mean and sample standard deviation (SD) are "
                                 "those of these values, and n is the number of individuals. The range is that of all "
                                 "the single elements measured; for temperatures, that of the recordings.");
    }
    const auto shows = [&](const char* part) {
        return std::ranges::any_of(m_rows, [&](const SongTableRow& row) { return row.id.contains(part); });
    };
    if (shows("_rate_"))
        sentences << QObject::tr("An individual's mean rate is 1 / its mean period.");
    if (shows("_duty_"))
        sentences << QObject::tr("An individual's mean duty cycle is 1 − its mean gap / its mean period.");
    sentences << QObject::tr("Recordings with the same specimen number or, lacking one, of the same group count as one "
                             "individual. Doubtful songs are left out, and songs of no stated type count as calling "
                             "songs.");
    return sentences.join(' ');
}

QByteArray SongTable::figuresCsv() const
{
    CsvWriter csv;
    csv.row(QString("label"), QString("population"), QString("individual"), QString("song_type"), QString("measure"),
            QString("mean"), QString("sd"), QString("min"), QString("max"), QString("n"));
    for (const SongTableColumn& column : m_columns) {
        for (const SongTableRow& row : m_rows) {
            const Statistics figures = figuresOf(column, row.id).value_or(Statistics());
            if (figures.n > 0) {
                csv.row(m_report.labels.nameOf(column.label), m_options.by == By::Population ? column.name : QString(),
                        m_options.by == By::Individual ? column.name : QString(), column.songType, row.id, figures.mean,
                        figures.deviation().value_or(std::nan("")), figures.lowest, figures.highest, figures.n);
            }
        }
    }
    return csv.bytes();
}

} // namespace tymbal
