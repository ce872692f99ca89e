#include "engine/store/tables/Manifest.h"

#include "engine/core/data/RecordingLabels.h"
#include "engine/store/manifest/LineageColumns.h"
#include "engine/store/manifest/ManifestColumns.h"
#include "engine/store/manifest/ManifestTable.h"

#include <QObject>

namespace tymbal {

const QStringList& taxonomicRanks()
{
    static const QStringList ranks = {"order", "suborder", "superfamily", "family",    "subfamily",
                                      "tribe", "genus",    "species",     "subspecies"};
    return ranks;
}

NamedLabels labelsNamedIn(const QString& text)
{
    const QStringList names = splitNames(text);
    NamedLabels labels{text};
    for (const qsizetype place : countingPlaces(names))
        labels.lineages.push_back({{names[place]}});
    return labels;
}

Manifest readManifest(const QString& path)
{
    return readManifest(readTextFile(path));
}

Manifest readManifest(const TextFile& text)
{
    return readManifestTable(text, leavingOut({"temperature"}, {})).manifest;
}

std::vector<Lineage> readLabelList(const QString& path)
{
    return readLabelList(readTextFile(path));
}

std::vector<Lineage> readLabelList(const TextFile& text)
{
    const Table table(text, QStringList{"label", "scientificname"} + taxonomicRanks());
    ColumnRole label = listedLabelRole(table);
    label.demand = Demand::Optional;
    const ColumnJudge judge(table, {label, genusRole()});
    judge.settle();
    const LineageColumns columns(table, judge.column("label"), judge.verdict("genus"));
    std::vector<Lineage> lineages;
    for (const Table::Row& row : table.rows()) {
        std::vector<Lineage> ofRow = columns.of(row).lineages;
        if (ofRow.empty())
            ofRow = columns.ofRanks(row);
        std::ranges::remove_copy(ofRow, std::back_inserter(lineages), Lineage());
    }
    if (lineages.empty())
        throw FileError(text.path, QObject::tr("lists no labels"));
    return lineages;
}

} // namespace tymbal
