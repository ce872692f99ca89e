#include "engine/import/labels/Boxes.h"

#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/import/labels/LabelFiles.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/manifest/ManifestTable.h"

#include <QFileInfo>

namespace tymbal {
namespace {

/// A row that lists several species gives an annotation for each. Throws FileError, also where the window would ask
/// which column holds the labels.
LabelFile readLabelFile(LabelFile file, const Collection& collection, const RecordingFinder& finder,
                        const Progress& progress, const ChosenColumns& columns = {}, QStringList* notes = nullptr)
{
    const AnnotationSource source(readTextFile(file.path), progress);
    file.timing = timingOf(source);
    ReadOptions options;
    options.rateOf = labelRates(file, collection, finder);
    for (const RoleInfo& info : roles()) {
        if (columns.contains(info.id))
            options.choice.columns[info.role] = columns.at(info.id);
    }
    AnnotationList list = readAnnotations(source, options);
    if (notes && !list.columnsTaken.isEmpty())
        *notes << QFileInfo(file.path).fileName() + ": " + list.columnsTaken;
    if (!list.labelDoubt.isEmpty() && !source.table().has("label"))
        throw FileError(file.path, list.labelDoubt);
    for (Annotation& annotation : list.annotations) {
        const std::vector<Lineage> names = labelsNamedIn(annotation.text).lineages;
        if (names.empty())
            file.annotations.push_back(annotation);
        for (const Lineage& name : names) {
            annotation.text = name.back().name;
            file.annotations.push_back(annotation);
        }
    }
    return file;
}

AnnotationImport importOf(std::span<const LabelFile> files, const Collection& collection, const Progress& progress)
{
    AnnotationImport boxes =
        planImport(files, tiers::region, collection, [](RecordingId) { return std::vector<Segment>(); }, progress);
    boxes.notes = boxes.briefNotes();
    return boxes;
}

AnnotationImport boxesOfTable(const QString& path, Collection& collection, const ChosenColumns& columns,
                              const Progress& progress)
{
    // Its columns for ranks build the tree, as any manifest's do.
    LabelPlanner planner(collection.labels);
    for (const ManifestEntry& entry :
         readManifestTable(readTextFile(path), leavingOut({"group", "temperature", "confidence", "status"}, columns))
             .manifest.entries)
        planner.ensureEach(entry.labels);
    const Changes<Label> tree = planner.changes();
    collection.labels.apply(tree);

    QStringList notes;
    const std::array table{
        readLabelFile({path}, collection, RecordingFinder(collection), progress.part(0), columns, &notes)};
    AnnotationImport boxes = importOf(table, collection, progress);
    boxes.notes = notes + boxes.notes;
    std::ranges::copy(tree.after, std::back_inserter(boxes.delta.labels.after));
    return boxes;
}

AnnotationImport boxesBeside(const QString& source, const Collection& collection, const Progress& progress)
{
    QStringList unlabelled;
    for (const auto& [id, recording] : collection.recordings) {
        if (recording.label == LabelId::None)
            unlabelled << recording.path;
    }
    const RecordingFinder finder(collection);
    std::vector<LabelFile> files;
    std::vector<FileError> problems;
    QStringList names;
    for (const QString& path : labelFilesBeside(unlabelled, progress)) {
        if (QFileInfo(path) == QFileInfo(source))
            continue;
        try {
            files.push_back(readLabelFile({path, finder.ownerOf(path)}, collection, finder, progress.part(0)));
            names << QFileInfo(path).fileName();
        } catch (const FileError& error) {
            problems.push_back(error);
        }
    }
    AnnotationImport boxes = importOf(files, collection, progress);
    std::erase_if(boxes.delta.segments.after,
                  [&](const Segment& box) { return collection.find(box.recording)->label != LabelId::None; });
    boxes.problems.insert(boxes.problems.begin(), problems.begin(), problems.end());
    if (!names.empty())
        boxes.notes << QObject::tr("Segments were read from these label files: %1.").arg(listed(names));
    return boxes;
}

} // namespace

bool isBoxTable(const QString& path)
try {
    if (!QFileInfo(path).isFile())
        return false;
    const Table table(readTextStart(path), {headingKey(u"start_s")});
    return table.has("end_s") && (!table.has("source") || table.has("low_hz"));
} catch (const FileError&) {
    return false;
}

bool describesBox(const QString& heading)
{
    const std::optional<Role> role = roleNamedBy(heading);
    return role && role != Role::Genus;
}

AnnotationImport readBoxes(const QString& source, Collection collection, const Progress& progress,
                           const ChosenColumns& columns)
{
    return isBoxTable(source) ? boxesOfTable(QFileInfo(source).absoluteFilePath(), collection, columns, progress)
                              : boxesBeside(source, collection, progress);
}

} // namespace tymbal
