#include "engine/store/tables/Manifest.h"

#include "engine/store/tables/Numbers.h"
#include "engine/store/tables/Table.h"

#include <QDir>

namespace tymbal {
namespace {

QStringList fileColumns()
{
    return {"file", "filename", "filepath", "path"};
}

/// Turns the label and rank columns of a table's rows into lineages.
class LineageColumns {
public:
    explicit LineageColumns(const Table& table) : m_label(table.column({"label", "species", "class"}))
    {
        for (const QString& rank : taxonomicRanks()) {
            if (const qsizetype column = table.column({rank}); column >= 0)
                m_ranks.emplace_back(column, rank);
        }
    }

    qsizetype labelColumn() const { return m_label; }
    bool uses(qsizetype column) const
    {
        return column == m_label || std::ranges::count(m_ranks, column, &std::pair<qsizetype, QString>::first) > 0;
    }

    Lineage of(const Table::Row& row) const
    {
        const QString label = row[m_label].simplified();
        Lineage lineage;
        QString genus;
        bool labelIsRank = false;
        for (const auto& [column, rank] : m_ranks) {
            QString name = row[column].simplified();
            if (isMissing(name))
                continue;
            labelIsRank |= name.compare(label, Qt::CaseInsensitive) == 0;
            if (rank == "genus")
                genus = name;
            // An epithet alone, such as "viridis", may belong to several genera.
            if (rank == "species" && !genus.isEmpty() && !name.contains(' ') && name.front().isLower())
                name = genus + ' ' + name;
            lineage.push_back({name, rank});
        }
        if (!label.isEmpty() && !labelIsRank) {
            const bool binomial = !genus.isEmpty() && label.startsWith(genus + ' ') && label.count(' ') == 1;
            lineage.push_back({label, binomial ? "species" : ""});
        }
        // A label that is one of the ranks stands at that rank, whatever is known below it.
        while (labelIsRank && lineage.back().name.compare(label, Qt::CaseInsensitive) != 0 &&
               lineage.back().name != genus + ' ' + label)
            lineage.pop_back();
        return lineage;
    }

private:
    qsizetype m_label;
    std::vector<std::pair<qsizetype, QString>> m_ranks;
};

} // namespace

const QStringList& taxonomicRanks()
{
    static const QStringList ranks = {"order", "suborder", "superfamily", "family",    "subfamily",
                                      "tribe", "genus",    "species",     "subspecies"};
    return ranks;
}

Manifest readManifest(const QString& path)
{
    return readManifest(readTextFile(path));
}

Manifest readManifest(const TextFile& text)
{
    const QString& path = text.path;
    const Table table(text, fileColumns());
    const LineageColumns lineages(table);
    const qsizetype file = table.column(fileColumns());
    const qsizetype group = table.column({"group", "groups", "group id"});
    if (lineages.labelColumn() < 0) {
        throw FileError(path,
                        QObject::tr("has no \"label\" column; its columns are: %1").arg(table.header().join(", ")));
    }

    Manifest manifest{.hasGroups = group >= 0};
    const QDir folder = QFileInfo(path).absoluteDir();
    for (const Table::Row& row : table.rows()) {
        if (row[file].isEmpty()) {
            manifest.problems.emplace_back(path, QObject::tr("names no file on line %1").arg(row.line));
            continue;
        }
        ManifestEntry entry{.path = QDir::cleanPath(folder.absoluteFilePath(row[file].replace('\\', '/'))),
                            .lineage = row[lineages.labelColumn()].isEmpty() ? Lineage() : lineages.of(row),
                            .group = row[group]};
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const QString& title = table.header()[column];
            if (column != file && column != group && !lineages.uses(column) && !title.isEmpty() &&
                !row[column].isEmpty())
                entry.fields[title] = row[column];
        }
        manifest.entries.push_back(std::move(entry));
    }
    if (manifest.entries.empty())
        throw FileError(path, QObject::tr("lists no files"));
    return manifest;
}

std::vector<Lineage> readLabelList(const QString& path)
{
    return readLabelList(readTextFile(path));
}

std::vector<Lineage> readLabelList(const TextFile& text)
{
    const Table table(text, QStringList("label") + taxonomicRanks());
    const LineageColumns columns(table);
    std::vector<Lineage> lineages;
    for (const Table::Row& row : table.rows()) {
        if (Lineage lineage = columns.of(row); !lineage.empty())
            lineages.push_back(std::move(lineage));
    }
    if (lineages.empty())
        throw FileError(text.path, QObject::tr("lists no labels"));
    return lineages;
}

} // namespace tymbal
