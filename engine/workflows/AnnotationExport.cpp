#include "AnnotationExport.h"

#include "Annotations.h"

#include <QDir>

namespace tymbal {
namespace {

std::vector<Annotation> annotationsOf(const Project& project, const Recording& recording, bool withProposals)
{
    std::vector<Annotation> annotations;
    for (const Segment& segment : project.segments(recording.id)) {
        if (withProposals || segment.status == Status::Confirmed)
            annotations.push_back(annotationOf(segment, recording, project.collection().labels));
    }
    std::ranges::stable_sort(annotations, {}, &Annotation::startSeconds);
    return annotations;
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
        const std::vector<Annotation> annotations = annotationsOf(project, recording, choice.withProposals);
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
        writeAnnotations(path, *choice.format, annotations, recording.format);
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

    std::vector<Annotation> all;
    AudioFormat widest;
    const auto& recordings = project.collection().recordings;
    for (const auto& [id, recording] : recordings) {
        progress.advance(1.0 / static_cast<double>(recordings.size()));
        if (choice.recording != RecordingId::None && choice.recording != id)
            continue;
        widest = std::max(widest, recording.format);
        for (Annotation& annotation : annotationsOf(project, recording, choice.withProposals)) {
            if (choice.recording == RecordingId::None)
                annotation.file = recording.path;
            all.push_back(std::move(annotation));
        }
    }
    writeAnnotations(path, *choice.format, all, widest);
    return {std::ssize(all)};
}

} // namespace tymbal
