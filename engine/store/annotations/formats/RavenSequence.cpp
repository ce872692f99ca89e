#include "engine/store/annotations/formats/RavenSequence.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/text/Text.h"
#include "engine/store/annotations/AnnotationFormat.h"

#include <QDir>
#include <QHash>
#include <QObject>

namespace tymbal {
namespace {

/// As Raven shows the file: slowed, and without a trigger's silences.
std::optional<double> storedSeconds(const Annotation& annotation, const QDir& folder)
{
    for (const QString& path : {folder.filePath(annotation.file), folder.filePath(annotation.fileName())}) {
        try {
            if (!QFileInfo(path).isFile())
                continue;
            const AudioReader audio(path);
            return toSeconds(audio.format().frames - audio.restoredFrames(), audio.headerRate());
        } catch (const FileError&) {
            return std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

bool formSequence(std::span<const Annotation> annotations)
{
    QHash<QString, double> starts;
    for (const Annotation& annotation : annotations) {
        const std::optional<double> start = annotation.origin.fileStartSeconds;
        if (!start || *start < -offsetRounding || annotation.startSeconds < 0 ||
            *start + annotation.endSeconds >= latestSeconds)
            return false;
        if (!starts.contains(annotation.file))
            starts.insert(annotation.file, *start);
        else if (std::abs(starts.value(annotation.file) - *start) > 2 * offsetRounding)
            return false;
    }
    QList<double> inOrder = starts.values();
    std::ranges::sort(inOrder);
    const auto coincide = [](double earlier, double later) { return later - earlier <= 2 * offsetRounding; };
    return inOrder.size() > 1 && std::ranges::adjacent_find(inOrder, coincide) == inOrder.end();
}

QStringList joinAsSequence(std::span<Annotation> annotations, const QString& tablePath)
{
    const auto otherFile = std::ranges::adjacent_find(annotations, std::not_equal_to(), &Annotation::file);
    if (otherFile == annotations.end() || formSequence(annotations))
        return {};

    const QDir folder = QFileInfo(tablePath).dir();
    QHash<QString, double> starts;
    QStringList names;
    QStringList unread;
    double reached = 0;
    for (const Annotation& annotation : annotations) {
        if (starts.contains(annotation.file))
            continue;
        starts.insert(annotation.file, reached);
        names << annotation.fileName();
        if (const std::optional<double> seconds = storedSeconds(annotation, folder))
            reached += *seconds;
        else
            unread << annotation.fileName();
    }
    for (Annotation& annotation : annotations)
        annotation.origin.fileStartSeconds = unread.empty() ? std::optional(starts[annotation.file]) : std::nullopt;
    if (formSequence(annotations))
        return {QObject::tr("Begin Time runs on through these files, in this order: %1.").arg(listed(names))};
    QStringList notes = {QObject::tr("Begin Time is within each file, so open the table in Raven as a sound selection "
                                     "table.")};
    if (!unread.empty()) {
        notes << QObject::tr("For times that run on through the files, put this audio beside %1: %2.")
                     .arg(QFileInfo(tablePath).fileName(), listed(unread));
    }
    return notes;
}

} // namespace tymbal
