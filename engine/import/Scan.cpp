#include "engine/import/Scan.h"

#include "engine/audio/AudioFlaw.h"
#include "engine/audio/AudioOpening.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Parallel.h"
#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/import/FolderListing.h"
#include "engine/import/ScanGroups.h"
#include "engine/import/Split.h"
#include "engine/import/clips/Clips.h"
#include "engine/import/labels/Boxes.h"
#include "engine/store/manifest/ManifestTable.h"
#include "engine/store/tables/Numbers.h"
#include "engine/store/tables/Table.h"

#include <QDir>

namespace tymbal {
namespace {

/// A table with no column of files may be no manifest at all, so it is asked about only where it came `alone`.
void listOrNote(Scan& scan, const std::function<void()>& list, bool alone = false)
{
    try {
        list();
    } catch (const ManifestQuestion& question) {
        if (alone || question.listsFiles())
            throw;
        scan.problems.push_back(question);
    } catch (const FileError& error) {
        scan.problems.push_back(error);
    }
}

Scan listManifest(const QString& path, const ChosenColumns& chosen)
{
    // The rows of a table of boxes are judged when they are read as segments.
    const bool ofBoxes = isBoxTable(path);
    ChosenColumns columns = chosen;
    for (const QString& role : ofBoxes ? QStringList{"label", "confidence", "status"} : QStringList())
        columns[role] = "none";
    ManifestTable table = readManifestTable(readTextFile(path), columns);
    Scan scan{.problems = table.manifest.problems, .warnings = table.warnings};
    if (!ofBoxes)
        scan.manifests = {table.report};
    scan.found.reserve(table.manifest.entries.size());
    for (ManifestEntry& entry : table.manifest.entries) {
        if (ofBoxes)
            std::erase_if(entry.fields, [](const auto& field) { return describesBox(field.first); });
        FoundRecording found{{.path = entry.path, .group = entry.group, .fields = std::move(entry.fields)},
                             std::move(entry.labels),
                             true};
        if (const auto temperature = table.temperatures.constFind(entry.path); temperature != table.temperatures.cend())
            found.temperature = *temperature;
        scan.found.push_back(std::move(found));
    }
    return scan;
}

void addReports(const Scan& manifest, Scan& scan)
{
    scan.warnings << manifest.warnings;
    std::ranges::copy(manifest.manifests, std::back_inserter(scan.manifests));
}

/// The groups, the splits and the temperatures that a folder's own manifest gives, by path.
QHash<QString, FoundRecording> listedGroups(const QDir& folder, const ManifestChoices& choices, Scan& scan)
{
    const QString path = folder.filePath("manifest.csv");
    Scan manifest;
    if (QFileInfo::exists(path))
        listOrNote(scan, [&] { manifest = listManifest(path, leavingOutLabels(choices.of(path))); });
    QHash<QString, FoundRecording> groups;
    bool grouped = false;
    for (auto& [recording, labels, listed, temperature] : manifest.found) {
        std::erase_if(recording.fields, [](const auto& field) { return !isSplitField(field.first); });
        const bool hasGroup = !recording.group.isEmpty() || !recording.fields.empty();
        grouped |= hasGroup;
        if (hasGroup || temperature)
            groups[recording.path] = {.recording = recording, .temperature = temperature};
    }
    if (!groups.empty())
        addReports(manifest, scan);
    if (grouped)
        scan.notes
            << QObject::tr(
                   "Groups were taken from %1, with any split, and labels from the folders' names. To take its labels "
                   "too, open that file instead.")
                   .arg(path);
    return groups;
}

void listClassFolders(const QDir& folder, const QStringList& files, Grouping grouping, const ManifestChoices& choices,
                      Scan& scan)
{
    const QHash<QString, FoundRecording> groups = listedGroups(folder, choices, scan);
    QStringList groupFolders;
    for (const QString& file : files) {
        FoundRecording found = groups.value(folder.filePath(file), {{.path = folder.filePath(file)}});
        const QStringList parts = file.split('/');
        if (parts.size() > 1)
            found.labels = labelsNamedIn(parts[0]);
        if (parts.size() > 2 && grouping != Grouping::ByFile && found.recording.group.isEmpty()) {
            found.recording.group = parts[1];
            groupFolders << parts[0] + '/' + parts[1];
        }
        scan.found.push_back(std::move(found));
    }
    groupFolders.removeDuplicates();
    if (!groupFolders.empty())
        scan.notes
            << QObject::tr("Folders within a label's folder were taken as groups: %1.").arg(listed(groupFolders));
}

void listOtherFolders(const QDir& folder, const QStringList& files, const FolderReading& reading,
                      const ManifestChoices& choices, Scan& scan)
{
    Scan manifest;
    if (const QString path = folder.filePath("manifest.csv"); QFileInfo::exists(path)) {
        listOrNote(scan, [&] {
            manifest = listManifest(path, choices.of(path));
            scan.notes
                << QObject::tr("Labels, places and groups were taken from %1, as far as it gives them.").arg(path);
        });
    }
    addReports(manifest, scan);
    QMultiHash<QString, const FoundRecording*> rows;
    for (const FoundRecording& row : manifest.found)
        rows.insert(row.recording.path, &row);
    QStringList sites;
    for (const QString& file : files) {
        const FoundRecording unlisted{{.path = folder.filePath(file)}};
        const QString& path = unlisted.recording.path;
        for (const FoundRecording* row : rows.contains(path) ? rows.values(path) : QList{&unlisted}) {
            Recording& recording = scan.found.emplace_back(*row).recording;
            if (!reading.siteOf)
                continue;
            sites << recording.fields.try_emplace("place", reading.siteOf(path, folder.path())).first->second;
            recording.group = recording.group.isEmpty() ? sites.last() : recording.group;
        }
    }
    sites.removeDuplicates();
    if (!sites.empty())
        scan.notes << QObject::tr("Sites: %1.").arg(listed(sites));
}

void listFolder(const QDir& folder, Grouping grouping, const FolderReading& reading, const ManifestChoices& choices,
                Scan& scan, const Progress& progress)
{
    const auto [files, problems] = listAudio(folder, progress);
    scan.problems.insert(scan.problems.end(), problems.begin(), problems.end());
    if (files.empty() && problems.empty())
        throw FileError(folder.path(), QObject::tr("holds no audio files"));
    reading.namesLabels ? listClassFolders(folder, files, grouping, choices, scan)
                        : listOtherFolders(folder, files, reading, choices, scan);
}

/// Keeps the first mention of each file, and none of a file whose mentions disagree.
void dropRepeats(Scan& scan)
{
    const auto claim = [](const FoundRecording& found) {
        QSet<QString> labels;
        for (const Lineage& lineage : found.labels.lineages)
            labels << spellingKey(lineage.back().name);
        return std::tuple(labels, spellingKey(found.recording.group), splitOf(found.recording.fields));
    };
    QHash<QString, std::size_t> firstMentions;
    QSet<QString> disputed;
    std::vector<FoundRecording> kept;
    for (FoundRecording& found : scan.found) {
        const QString path = found.recording.path;
        if (!firstMentions.contains(path)) {
            firstMentions[path] = kept.size();
            kept.push_back(std::move(found));
        } else if (FoundRecording& first = kept[firstMentions[path]]; found.listed != first.listed) {
            first = found.listed ? std::move(found) : first;
        } else if (found.listed && claim(found) != claim(first) && !disputed.contains(path)) {
            disputed << path;
            scan.problems.emplace_back(path, QObject::tr("is listed twice, with different labels, groups or splits"));
        }
    }
    std::erase_if(kept, [&](const FoundRecording& found) { return disputed.contains(found.recording.path); });
    scan.found = std::move(kept);
}

/// A manifest gives the factor in a column, which would otherwise be a field.
void takeTimeExpansion(Recording& recording)
{
    const auto field = std::ranges::find_if(
        recording.fields, [](const auto& entry) { return headingKey(entry.first) == "timeexpansion"; });
    if (field == recording.fields.end())
        return;
    if (!isMissing(field->second))
        setTimeExpansion(recording, numberIn(field->second).value_or(0));
    recording.fields.erase(field);
}

/// Returns the file's flaw, if any. After a FileError the recording is as it was.
QString open(Recording& listed, const Progress& progress)
{
    AudioReader audio = openAudio(listed.path, 1, progress);
    Recording recording = readRecording(audio);
    recording.group = listed.group;
    recording.fields = listed.fields;
    takeTimeExpansion(recording);
    readClipOrigin(recording);
    listed = std::move(recording);
    return flawOf(audio, progress);
}

void openAll(Scan& scan, const Progress& progress)
{
    std::vector<std::optional<FileError>> failures(scan.found.size());
    std::vector<QString> flaws(scan.found.size());
    parallelFor(scan.found.size(), [&](std::size_t i) {
        try {
            flaws[i] = open(scan.found[i].recording, progress);
        } catch (const FileError& error) {
            failures[i] = error;
        }
        progress.advance(1.0 / failures.size());
    });
    std::ranges::remove_copy(flaws, std::back_inserter(scan.warnings), QString());
    for (const std::optional<FileError>& failure : failures) {
        if (failure)
            scan.problems.push_back(*failure);
    }
    std::erase_if(scan.found, [](const FoundRecording& found) { return found.recording.format.frames == 0; });
}

} // namespace

bool isManifestFileName(const QString& path)
{
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
}

Scan scanSources(const QStringList& sources, Grouping grouping, const Progress& progress,
                 const FolderReadings& readings, const ManifestChoices& choices)
{
    progress.setStage(QObject::tr("Opening recordings"));
    Scan scan;
    for (const QString& source : sources) {
        const QString path = QDir::cleanPath(QFileInfo(source).absoluteFilePath());
        const auto list = [&] {
            if (QFileInfo(path).isDir()) {
                listFolder(QDir(path), grouping, readings.contains(source) ? readings.at(source) : FolderReading(),
                           choices, scan, progress);
            } else if (isManifestFileName(path)) {
                Scan manifest = listManifest(path, choices.of(path));
                addReports(manifest, scan);
                std::ranges::copy(manifest.problems, std::back_inserter(scan.problems));
                scan.found.insert(scan.found.end(), std::move_iterator(manifest.found.begin()),
                                  std::move_iterator(manifest.found.end()));
            } else {
                scan.found.push_back({{.path = path}});
            }
        };
        listOrNote(scan, list, sources.size() == 1);
    }
    dropRepeats(scan);
    openAll(scan, progress.part(0.8));
    groupRelatedFiles(scan, grouping, progress.part(0.2));
    return scan;
}

} // namespace tymbal
