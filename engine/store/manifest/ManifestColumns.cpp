#include "engine/store/manifest/ManifestColumns.h"

#include "engine/store/columns/Grades.h"
#include "engine/store/logger/Degrees.h"
#include "engine/store/tables/ListedFiles.h"
#include "engine/store/tables/Manifest.h"

#include <QObject>
#include <QRegularExpression>

namespace tymbal {
namespace {

using Match = Heading::Match;

constexpr qsizetype filesTried = 8;

bool anyColumn(const Table& table, const std::function<bool(const Heading&)>& isNamed,
               const std::function<bool(const ColumnSample&)>& fits)
{
    for (qsizetype column = 0; column < table.header().size(); ++column) {
        if (isNamed(Heading(table.header()[column])) && fits(sampleOf(table, column)))
            return true;
    }
    return false;
}

/// As Darwin Core's `class` does, for the animals that are recorded.
bool holdsAnimalClasses(const ColumnSample& column)
{
    static const QStringList classes =
        wordsOf("Insecta Hexapoda Arachnida Malacostraca Actinopterygii Amphibia Reptilia Aves Mammalia");
    return column.most([](const QString& value) { return classes.contains(value, Qt::CaseInsensitive); });
}

bool namesSpecies(const Heading& heading)
{
    return heading.hasAny(wordsOf("species scientific scientificname latin sciname epithet specificepithet"));
}

/// Beside a column of predictions, the scores are theirs and say nothing of the labels.
bool scoresOtherColumn(const Table& table, const ChosenColumns& chosen)
{
    const ColumnRole predictions{.names = {machineWords()},
                                 .fillers = wordsOf("s label species class scientific name id top 1"),
                                 .wholeNamesOnly = true};
    const qsizetype label = chosen.contains("label") ? chosenColumn(table, chosen.at("label")) : -1;
    return !predictions.isNamedBy(Heading(table.header().value(label))) &&
           anyColumn(table, std::bind_front(&ColumnRole::isNamedBy, predictions),
                     [](const ColumnSample& column) { return column.any(isName); });
}

ColumnRole scoreRole(const Table& table, bool ofOtherColumn)
{
    ColumnRole role = confidenceRole();
    role.title = QObject::tr("Machine's score");
    role.barred << wordsOf("quality snr noise condition body");
    role.fit = [&table, ofOtherColumn, general = role.fit](const ColumnSample& column) {
        return ofOtherColumn || ScoreScale(table, {column.index}).isRating() ? ColumnFit::No : general(column);
    };
    return role;
}

/// A recording's `method` may be "automatic" too, so the heading must be plain.
ColumnRole listedStatusRole()
{
    ColumnRole role = statusRole();
    role.barred << wordsOf("method origin");
    role.names.last().removeIf([&](const QString& name) { return role.barred.contains(name); });
    role.demand = Demand::Optional;
    return role;
}

ColumnRole temperatureRole(const Table& table)
{
    ColumnRole role{.id = "temperature",
                    .title = QObject::tr("Temperature"),
                    .names = {wordsOf("temperature temperatur temperatura temp")},
                    .fillers = wordsOf("air luft ambient recording in deg degree s º c f celsius fahrenheit"),
                    .wholeNamesOnly = true};
    role.fit = Grades(table, [&](const ColumnSample& column) {
                   const auto isReading = [](const QString& value) { return degreesIn(value).has_value(); };
                   if (!role.isNamedBy(column.heading) || !column.any(isReading))
                       return 0;
                   return temperatureUnitIn(table.header()[column.index]) == "F" ? 1 : 2;
               }).fit();
    return role;
}

} // namespace

Table manifestTable(const TextFile& file)
{
    if (QStringView(file.text).trimmed().empty())
        throw FileError(file.path, QObject::tr("is empty"));
    static const QRegularExpression delimiters("[,;|\t]");
    const auto namesAudio = [](const QStringList& cells) { return std::ranges::any_of(cells, isAudioName); };
    Table table = tableFor(file, {fileRole(), labelRole(), genusRole()});
    if (table.hasHeader() && namesAudio(table.header().join(',').split(delimiters)))
        table = Table::withoutHeader(file);
    if (table.hasHeader())
        return table;
    // A header in words that mean nothing here is the row above the first file.
    const std::vector<CellRow>& rows = table.rows();
    const auto first = std::ranges::find_if(rows, namesAudio, &CellRow::cells);
    if (first == rows.begin() || first == rows.end())
        return table;
    const bool hasHeader = first[-1].cells.size() >= first->cells.size();
    return {file.path, table.delimiter(), {hasHeader ? first - 1 : first, rows.end()}, hasHeader};
}

ColumnRole listedFileRole(const Table& table)
{
    ColumnRole role = fileRole();
    const QDir folder = QFileInfo(table.path()).absoluteDir();
    const auto exists = [&](const QString& cell) { return QFileInfo(listedPath(folder, cell)).isFile(); };
    role.fit =
        Grades(table, [&](const ColumnSample& column) {
            const ColumnFit fit = column.values.empty() ? ColumnFit::No : role.fit(column);
            if (fit == ColumnFit::No)
                return 0;
            return std::ranges::any_of(column.values.mid(0, filesTried), exists) ? 3 : fit == ColumnFit::Good ? 2 : 1;
        }).fit();
    role.demand = Demand::Required;
    return role;
}

ColumnRole listedLabelRole(const Table& table)
{
    ColumnRole role = labelRole();
    // Where nothing names the species, the lowest rank is the label, sooner than a mere "name" or "type".
    const QStringList higherRanks = taxonomicRanks().first(taxonomicRanks().indexOf("species"));
    const auto isVague = [](const QStringList& names) { return names.contains("name") || names.contains("type"); };
    const qsizetype place = std::ranges::find_if(role.names, isVague) - role.names.begin();
    for (const QString& rank : higherRanks)
        role.names.insert(place, {rank});
    role.names.insert(place, wordsOf("art sp manualid"));
    role.fillers << "dwc";
    role.barred << machineWords();
    role.asksWhenUnnamed = true;

    const auto isPlain = [](const Heading& heading) { return wordsOf("label species class").contains(heading.key()); };
    const bool hasPlain = anyColumn(table, isPlain, std::not_fn(holdsAnimalClasses));
    const bool hasSpecies = anyColumn(
        table, [&](const Heading& heading) { return namesSpecies(heading) && role.isNamedBy(heading); },
        [](const ColumnSample& column) { return column.any(isName) && !holdsAnimalClasses(column); });
    const bool hasFiner =
        anyColumn(table, std::bind_front(&ColumnRole::isNamedBy, role),
                  [](const ColumnSample& column) { return column.any(isName) && !holdsAnimalClasses(column); });
    role.fit = [=, general = role.fit](const ColumnSample& column) {
        const Heading& heading = column.heading;
        if (heading.key() == "label")
            return general(column);
        const bool outranked = hasPlain && !isPlain(heading) && !namesSpecies(heading);
        // An `order` may be that of the rows.
        const bool tooHigh = heading.hasAny(higherRanks) && (hasSpecies || !column.any(isName));
        return outranked || tooHigh || (hasFiner && holdsAnimalClasses(column)) ? ColumnFit::No : general(column);
    };
    return role;
}

ColumnJudge judgeManifest(const Table& table, const ChosenColumns& chosen)
{
    const ColumnRole group{.id = "group",
                           .title = QObject::tr("Group"),
                           .names = {wordsOf("group"), wordsOf("groups"), wordsOf("groupid")},
                           .wholeNamesOnly = true};
    return {table,
            {listedFileRole(table), listedLabelRole(table), genusRole(), group, temperatureRole(table),
             scoreRole(table, scoresOtherColumn(table, chosen)), listedStatusRole()},
            chosen};
}

std::optional<Verdicts> verdictsOf(const Table& table, const ColumnJudge& judge)
{
    const qsizetype labels = judge.column("label");
    const qsizetype scores = judge.column("confidence");
    const qsizetype statuses = judge.column("status");
    // Whoever says that there are no scores vouches for the labels.
    const bool named =
        !judge.verdict("confidence").chosen && Heading(table.header().value(labels)).hasAny(machineWords());
    const auto proposes = [statuses](const CellRow& row) { return statusIn(row[statuses]) == Status::Proposed; };
    if (scores < 0 && !named && (statuses < 0 || std::ranges::none_of(table.rows(), proposes)))
        return std::nullopt;
    ColumnRoles taken{{Role::Label, labels}, {Role::Confidence, scores}, {Role::Status, statuses}};
    std::erase_if(taken, [](const auto& entry) { return entry.second < 0; });
    return Verdicts(table, taken, scores >= 0 || named);
}

} // namespace tymbal
