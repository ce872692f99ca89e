#include "engine/import/sites/SiteTable.h"

#include "engine/core/Error.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/store/manifest/ManifestColumns.h"
#include "engine/store/tables/CsvWriter.h"
#include "engine/store/tables/ListedFiles.h"
#include "engine/store/tables/Table.h"

#include <QDir>

namespace tymbal {
namespace {

QStringList nameColumns()
{
    return {"site", "place", "site name", "site id", "location", "locality", "locationID", "name"};
}

QStringList zoneColumns()
{
    return {"time zone", "tz", "utc offset", "zone"};
}

QStringList latitudeColumns()
{
    return {"latitude", "lat", "decimalLatitude"};
}

class SiteColumns {
public:
    /// A manifest's `zone` may be one of vegetation, and its `clock` a time.
    SiteColumns(const Table& table, bool manifest)
        : m_path(table.path()),
          m_zone(table.column(zoneColumns().mid(0, manifest ? 3 : -1))),
          m_clock(table.column(manifest ? QStringList{"recorder clock"} : QStringList{"recorder clock", "clock"})),
          m_latitude(table.column(latitudeColumns())),
          m_longitude(table.column({"longitude", "lon", "long", "lng", "decimalLongitude"}))
    {
    }

    bool any() const { return std::max({m_zone, m_clock, m_latitude, m_longitude}) >= 0; }

    Site of(const Table::Row& row)
    {
        try {
            // To look up a zone takes far longer than the rest of a row.
            auto zone = m_zones.find(row[m_zone]);
            if (zone == m_zones.end())
                zone = m_zones.emplace(row[m_zone], zoneTyped(textIn(row, m_zone))).first;
            return {zone->second, clockTyped(textIn(row, m_clock)),
                    positionTyped(textIn(row, m_latitude), textIn(row, m_longitude))};
        } catch (const UsageError& error) {
            throw FileError(m_path, QObject::tr("on line %1, %2").arg(QString::number(row.line), error.message()));
        }
    }

private:
    QString m_path;
    qsizetype m_zone;
    qsizetype m_clock;
    qsizetype m_latitude;
    qsizetype m_longitude;
    std::map<QString, QString> m_zones;
};

/// Nothing where it has none of a site's columns.
std::optional<Sites> sitesIn(const QString& path)
{
    QStringList keys = nameColumns() + zoneColumns() + latitudeColumns();
    std::ranges::transform(keys, keys.begin(), headingKey);
    const Table table(path, keys);
    SiteColumns columns(table, false);
    if (!columns.any())
        return std::nullopt;
    const qsizetype name = table.column(nameColumns());
    if (name < 0)
        throw FileError(path,
                        QObject::tr("has no \"site\" column; its columns are: %1").arg(table.header().join(", ")));
    Sites sites;
    Sites bySpelling;
    for (const Table::Row& row : table.rows()) {
        const Site site = columns.of(row);
        if (row[name].isEmpty() && site != Site())
            throw FileError(path, QObject::tr("names no site on line %1").arg(row.line));
        const auto [first, isNew] = bySpelling.try_emplace(spellingKey(row[name]), site);
        if (first->second != site) {
            throw FileError(path, QObject::tr("has the site \"%1\" again on line %2, with other values")
                                      .arg(row[name], QString::number(row.line)));
        }
        if (isNew && !row[name].isEmpty())
            sites[row[name]] = site;
    }
    return sites;
}

} // namespace

Sites readSites(const QString& path)
{
    const std::optional<Sites> sites = sitesIn(path);
    if (!sites)
        throw FileError(path, QObject::tr("has none of the columns time_zone, clock, latitude and longitude"));
    return *sites;
}

QByteArray sitesCsv(const Sites& sites)
{
    CsvWriter table;
    for (const auto& [name, site] : sites) {
        const Position position = site.position.value_or(Position{qQNaN(), qQNaN()});
        table.row(name, site.zone, site.clock, position.latitude, position.longitude);
    }
    return "site,time_zone,clock,latitude,longitude\n" + table.bytes();
}

void FolderSites::add(const QString& folder)
{
    const QDir home(folder);
    if (home.exists("sites.csv"))
        sites.merge(sitesIn(home.filePath("sites.csv")).value_or(Sites()));
    if (!home.exists("manifest.csv"))
        return;
    const Table table = manifestTable(readTextFile(home.filePath("manifest.csv")));
    const ColumnJudge judge(table, {listedFileRole(table)});
    judge.settle();
    const qsizetype file = judge.column("file");
    const qsizetype place = table.column({"place", "site"});
    SiteColumns columns(table, true);
    for (const Table::Row& row : table.rows()) {
        const QString path = listedPath(home, row[file]);
        if (!textIn(row, place).isEmpty() && !places.contains(path))
            places[path] = row[place];
        if (const Site site = columns.of(row); site != Site() && !ofFiles.contains(path))
            ofFiles[path] = site;
    }
}

} // namespace tymbal
