#include "engine/import/labels/AnnotationExport.h"

#include "engine/audio/AudioOpening.h"
#include "engine/store/annotations/Annotations.h"

#include <QDir>

namespace tymbal {
namespace {

/// A recording's labels and its audio, as the chosen format's program sees them.
struct Labelled {
    std::vector<Annotation> annotations;
    AudioFormat audio;
};

/// In an export of the whole project, a recording that fails joins `problems`, and gives nothing.
Labelled labelled(const Project& project, const Recording& recording, const ExportChoice& choice,
                  std::vector<FileError>& problems, const Progress& progress)
{
    std::vector<Annotation> annotations;
    for (const Segment& segment : project.segments(recording.id)) {
        progress.check();
        if (choice.withProposals || segment.status == Status::Confirmed)
            annotations.push_back(annotationOf(segment, recording, project.collection().labels));
    }
    if (annotations.empty() && choice.recording == RecordingId::None)
        return {};
    std::ranges::stable_sort(annotations, {}, &Annotation::startSeconds);
    try {
        const LabelScale scale(recording, choice.format->writtenTiming(), progress);
        for (Annotation& annotation : annotations)
            annotation = scale.toFile(std::move(annotation));
        return {std::move(annotations), scale.format()};
    } catch (const FileError& error) {
        if (choice.recording != RecordingId::None)
            throw;
        problems.push_back(error);
        return {};
    }
}

/// When each recording starts once Raven has opened them all, in the order of their paths. Empty where a length cannot
/// be known.
std::map<RecordingId, double> startsInSequence(const Collection& collection, const Progress& progress)
try {
    std::vector<const Recording*> inOrder;
    inOrder.reserve(collection.recordings.size());
    for (const auto& [id, recording] : collection.recordings)
        inOrder.push_back(&recording);
    std::ranges::stable_sort(inOrder, {}, &Recording::path);
    std::map<RecordingId, double> starts;
    double reached = 0;
    for (const Recording* recording : inOrder) {
        starts[recording->id] = reached;
        reached += seemsTriggered(*recording)
                       ? LabelScale(*recording, Timing::Stored, progress).format().seconds()
                       : toSeconds(recording->format.frames, labelRate(*recording, Timing::Stored));
    }
    return starts;
} catch (const FileError&) {
    return {};
}

QString stemOf(const Recording& recording)
{
    return QFileInfo(recording.path).completeBaseName();
}

AnnotationExport writeFolder(const QDir& folder, const Project& project, const ExportChoice& choice,
                             const Progress& progress)
{
    const auto& recordings = project.collection().recordings;
    QHash<QString, int> uses;
    for (const auto& [id, recording] : recordings)
        ++uses[stemOf(recording).toCaseFolded()];

    AnnotationExport result;
    for (const auto& [id, recording] : recordings) {
        progress.advance(1.0 / static_cast<double>(recordings.size()));
        const auto [annotations, audio] = labelled(project, recording, choice, result.problems, progress);
        if (annotations.empty())
            continue;
        // Recordings of one name stay apart as their audio does, in folders.
        const QString part =
            uses[stemOf(recording).toCaseFolded()] > 1 ? QFileInfo(recording.path).dir().dirName() : ".";
        folder.mkpath(part);
        const QString path = QDir::cleanPath(folder.filePath(part + '/' + stemOf(recording) + choice.format->ending()));
        if (QFileInfo::exists(path)) {
            result.problems.emplace_back(path, QObject::tr("exists, and was not replaced"));
            continue;
        }
        writeAnnotations(path, *choice.format, annotations, audio, progress);
        result.segments += std::ssize(annotations);
    }
    return result;
}

} // namespace

bool ExportChoice::needsFolder() const
{
    return recording == RecordingId::None && !format->keepsEverything();
}

AnnotationExport exportAnnotations(const QString& path, const Project& project, const ExportChoice& choice,
                                   const Progress& progress)
{
    if (choice.needsFolder())
        return writeFolder(path, project, choice, progress);

    std::vector<FileError> problems;
    std::vector<Annotation> all;
    AudioFormat widest;
    const std::map<RecordingId, double> starts =
        choice.format == &ravenFormat() && choice.recording == RecordingId::None
            ? startsInSequence(project.collection(), progress.part(0))
            : std::map<RecordingId, double>();
    const auto& recordings = project.collection().recordings;
    for (const auto& [id, recording] : recordings) {
        progress.advance(1.0 / static_cast<double>(recordings.size()));
        if (choice.recording != RecordingId::None && choice.recording != id)
            continue;
        auto [annotations, audio] = labelled(project, recording, choice, problems, progress);
        widest = std::max(widest, audio);
        const auto start = starts.find(id);
        const QString file =
            choice.relativeTo.isEmpty() ? recording.path : QDir(choice.relativeTo).relativeFilePath(recording.path);
        for (Annotation& annotation : annotations) {
            if (choice.recording == RecordingId::None)
                annotation.file = file;
            if (start != starts.end())
                annotation.origin.fileStartSeconds = start->second;
            all.push_back(std::move(annotation));
        }
    }
    writeAnnotations(path, *choice.format, all, widest, progress);
    return {std::ssize(all), problems};
}

} // namespace tymbal
