#include "engine/store/manifest/LineageColumns.h"

#include "engine/core/data/RecordingLabels.h"
#include "engine/store/tables/Numbers.h"

#include <QRegularExpression>
#include <QSet>

namespace tymbal {
namespace {

/// The column of a rank, under its own name or Darwin Core's, or -1. An `order` of numbers is that of the rows.
qsizetype rankColumn(const Table& table, const QString& rank)
{
    ColumnRole role{.id = rank, .names = {{rank}}, .fillers = wordsOf("dwc taxon name"), .wholeNamesOnly = true};
    if (rank == "species")
        role.names << wordsOf("specificepithet epithet") << wordsOf("espece especie art sp");
    if (rank == "subspecies")
        role.names << wordsOf("infraspecificepithet ssp");
    std::pair<qsizetype, qsizetype> best(role.names.size(), -1);
    for (qsizetype column = 0; table.hasHeader() && column < table.header().size(); ++column) {
        const ColumnRole::Naming naming = role.naming(Heading(table.header()[column]));
        if (naming.match != Heading::Match::None && !sampleOf(table, column).all(isNumeric))
            best = std::min(best, {naming.rank, column});
    }
    return best.second;
}

/// Darwin Core's scientific names end in their authors: "Oecanthus pellucens (Scopoli, 1763)".
QString withoutAuthor(const QString& name)
{
    static const QRegularExpression authored(
        R"(^(\p{Lu}\p{Ll}+(?: \(\p{Lu}\p{Ll}+\)(?= \p{Ll}))?(?: (?!(?:d[aeu]|der|v[ao]n|l[ae]) )\p{Ll}[\p{Ll}-]+){0,2}))"
        R"( (?:\(\D{1,80}(?:\d{4})?\)|\p{L}\D{0,80} [12]\d{3}|\p{Lu}\p{Ll}*\.)$)");
    const QRegularExpressionMatch match = authored.match(name);
    return match.hasMatch() ? match.captured(1) : name;
}

/// "Cicada orni, Acheta sp." as its names; empty where a part is not like a scientific name.
QStringList speciesListIn(const QString& cell)
{
    static const QRegularExpression scientific(R"(^\p{Lu}\p{Ll}+(?: \p{Ll}[\p{Ll}-]+\.?){1,2}$)");
    QStringList names = cell.split(',');
    for (QString& name : names) {
        name = name.simplified();
        if (!name.contains(scientific))
            return {};
    }
    return names;
}

/// What follows a comma may be a common name, as in "Gryllus campestris, Field cricket", but that never comes first.
bool listsWithCommas(const Table& table, qsizetype column)
{
    QSet<QString> first;
    QSet<QString> later;
    for (const CellRow& row : table.rows()) {
        const QString cell = row[column];
        first << cell.section(',', 0, 0).simplified();
        for (const QString& name : cell.contains(',') ? speciesListIn(cell).mid(1) : QStringList())
            later << name;
    }
    return first.intersects(later);
}

/// `ranks` has the name at each rank that a row gives for `label`, highest first.
Lineage lineageOf(const QString& label, const Lineage& ranks)
{
    const auto isLabel = [&](const QString& name) { return name.compare(label, Qt::CaseInsensitive) == 0; };
    Lineage lineage;
    QString genus;
    std::size_t labelsDepth = 0;
    for (Taxon taxon : ranks) {
        if (isMissing(taxon.name))
            continue;
        const bool wasLabel = isLabel(taxon.name);
        if (taxon.rank == "genus")
            genus = taxon.name;
        // An epithet alone, such as "viridis", may belong to several genera.
        if (isEpithet(taxon.name)) {
            const qsizetype word = taxon.rank == "species" ? 1 : 2;
            if (taxon.rank.endsWith("species") && label.section(' ', word, word) == taxon.name)
                taxon.name = label.section(' ', 0, word);
            else if (taxon.rank == "species")
                taxon.name = speciesName(genus, taxon.name);
        }
        lineage.push_back(taxon);
        if (wasLabel || isLabel(taxon.name))
            labelsDepth = lineage.size();
    }
    // A label that is one of the ranks stands at that rank, whatever is known below it.
    if (labelsDepth > 0) {
        lineage.resize(labelsDepth);
    } else if (!label.isEmpty()) {
        const bool binomial = !genus.isEmpty() && label.startsWith(genus + ' ') && label.count(' ') == 1;
        lineage.push_back({label, binomial ? "species" : ""});
    }
    return lineage;
}

} // namespace

QList<qsizetype> countingPlaces(const QStringList& names)
{
    QList<qsizetype> places;
    for (qsizetype place = 0; place < names.size(); ++place) {
        // One epithet may stand twice, for two genera.
        const bool repeat = !isEpithet(names[place]) && names.first(place).contains(names[place], Qt::CaseInsensitive);
        if (!names[place].isEmpty() && !repeat)
            places << place;
    }
    QList<qsizetype> songs = places;
    songs.removeIf([&](qsizetype place) { return usualRole(names[place]) == LabelRole::Background; });
    return songs.empty() ? places : songs;
}

LineageColumns::LineageColumns(const Table& table, qsizetype label, const ColumnJudge::Verdict& genus)
    : m_label(label),
      m_mayHaveAuthors(Heading(table.header().value(label)).key().contains("scientific")),
      m_commasPartLabels(label >= 0 && listsWithCommas(table, label))
{
    for (const QString& rank : taxonomicRanks()) {
        qsizetype column = rankColumn(table, rank);
        if (rank == "genus")
            column = m_genus = genus.column >= 0 || (genus.chosen && column != label) ? genus.column : column;
        // Whoever points out the genera has the species under some other heading too.
        if (rank == "species")
            column = m_species =
                column < 0 && genus.chosen && m_genus >= 0 && sampleOf(table, label).most(isEpithet) ? label : column;
        if (column >= 0)
            m_ranks.emplace_back(column, rank);
    }
}

bool LineageColumns::uses(qsizetype column) const
{
    return column == m_label || std::ranges::count(m_ranks, column, &std::pair<qsizetype, QString>::first) > 0;
}

QStringList LineageColumns::namesIn(const CellRow& row, qsizetype column) const
{
    const QString cell = column == m_label ? textIn(row, column) : row[column];
    const QStringList listed = column == m_label && m_commasPartLabels ? speciesListIn(cell) : QStringList();
    return listed.empty() ? splitNames(cell) : listed;
}

NamedLabels LineageColumns::of(const CellRow& row) const
{
    NamedLabels labels{textIn(row, m_label)};
    QStringList names = namesIn(row, m_label);
    if (m_mayHaveAuthors)
        std::ranges::transform(names, names.begin(), withoutAuthor);
    const QList<qsizetype> places = countingPlaces(names);
    for (const qsizetype place : places)
        labels.lineages.push_back(lineageOf(names[place], ranksOf(row, names, place, places.size() == 1)));
    return labels;
}

std::vector<Lineage> LineageColumns::ofRanks(const CellRow& row) const
{
    QStringList names;
    for (const auto& [column, rank] : m_ranks) {
        if (!isMissing(row[column]))
            names = splitNames(row[column]);
    }
    std::vector<Lineage> lineages;
    lineages.reserve(names.size());
    for (qsizetype place = 0; place < names.size(); ++place)
        lineages.push_back(lineageOf({}, ranksOf(row, names, place, names.size() == 1)));
    return lineages;
}

/// A rank's cell may list a name for each of the row's labels, or one for each of its genera. A name that cannot be
/// matched to the label at `place` is left out, as it may be another label's.
Lineage LineageColumns::ranksOf(const CellRow& row, const QStringList& names, qsizetype place, bool alone) const
{
    const QStringList genera = splitNames(row[m_genus]);
    const bool epithetOfSoleGenus = genera.size() == 1 && isEpithet(splitNames(row[m_species]).value(place));
    const qsizetype genus = epithetOfSoleGenus ? 0 : genera.indexOf(names[place].section(' ', 0, 0));
    Lineage ranks;
    for (const auto& [column, rank] : m_ranks) {
        const QStringList cell = namesIn(row, column);
        const bool belowGenus = taxonomicRanks().indexOf(rank) > taxonomicRanks().indexOf("genus");
        if (genus >= 0 && !belowGenus && cell.size() == genera.size())
            ranks.push_back({cell[genus], rank});
        else if (cell.size() == names.size())
            ranks.push_back({cell[place], rank});
        else if (cell.size() == 1 && alone)
            ranks.push_back({cell.front(), rank});
    }
    return ranks;
}

} // namespace tymbal
