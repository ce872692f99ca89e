#include "engine/dataset/DataFiles.h"

#include "engine/import/Import.h"
#include "engine/import/labels/Boxes.h"
#include "engine/import/sites/NightGroups.h"
#include "engine/store/project/Project.h"

#include <QFileInfo>

namespace tymbal {

LabelledData dataOfProject(const QString& path)
{
    const auto project = std::make_shared<const Project>(path, Project::Access::Read);
    Collection collection = project->collection();
    // The window does this when it opens a project, and this one may be older than its sites' time zones.
    collection.apply({.recordings = regroupByNight(collection, sitesIn(*project))});
    return {std::move(collection), [project](RecordingId id) { return project->segments(id); }};
}

Scan scanData(const QString& path, Grouping grouping, const Progress& progress, const ChosenColumns& columns)
{
    if (!QFileInfo(path).isDir() && !isManifestFileName(path)) {
        throw FileError(path, QFileInfo::exists(path) ? QObject::tr("is not a project, a folder or a .csv manifest")
                                                      : QObject::tr("does not exist"));
    }
    Scan scan = scanSources({path}, grouping, progress, {}, {leavingOut({"temperature"}, columns)});
    if (scan.found.empty() && scan.problems.size() == 1)
        throw FileError(scan.problems.front());
    return scan;
}

LabelledData dataOfScan(const QString& path, Scan& scan, const Progress& progress, const ChosenColumns& columns)
{
    Collection collection = collectionOf(scan);
    AnnotationImport boxes = readBoxes(path, collection, progress, columns);
    collection.apply(boxes.delta);
    scan.problems.insert(scan.problems.end(), boxes.problems.begin(), boxes.problems.end());

    const auto segments = std::make_shared<std::map<RecordingId, std::vector<Segment>>>();
    std::ranges::stable_sort(boxes.delta.segments.after, {}, [](const Segment& box) { return box.span.range; });
    for (Segment& box : boxes.delta.segments.after)
        (*segments)[box.recording].push_back(std::move(box));
    const auto segmentsOf = [segments](RecordingId id) {
        const auto found = segments->find(id);
        return found == segments->end() ? std::vector<Segment>() : found->second;
    };
    return {std::move(collection), segmentsOf, scan.notes + boxes.notes};
}

} // namespace tymbal
