#include "engine/import/labels/LabelFiles.h"

#include "engine/audio/AudioFiles.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/annotations/formats/json/JsonLabels.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace tymbal {
namespace {

QStringList partsOf(const QString& path)
{
    return spellingKey(path).replace('\\', '/').split('/');
}

QString stemOf(const QString& path)
{
    const QString name = partsOf(path).last();
    // Kaleidoscope names the compressed files that it read.
    const bool hasEnding = isAudioFileName(name) || name.endsWith(".wac") || name.endsWith(".w4v");
    return hasEnding ? name.left(name.lastIndexOf('.')) : name;
}

/// The stems of the audio that a label file could be named for, longest first.
QStringList stemsIn(const QString& labelPath)
{
    static const QRegularExpression boundary(R"(\.|[_\- ](?=label|annot|selection))");
    const QString name = partsOf(labelPath).last();
    QStringList stems;
    for (const QRegularExpressionMatch& match : boundary.globalMatch(name))
        stems.prepend(name.left(match.capturedStart()));
    return stems;
}

bool endsInAny(const QString& path, const QStringList& endings)
{
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// The audio files that the first rows name; nothing where the file holds no labels.
std::optional<QStringList> glanceAt(const QString& path)
{
    try {
        const AnnotationSource source(readTextStart(path), {});
        if (textGridFormat().recognises(source))
            return QStringList();
        const AnnotationList list = readAnnotations(source, {.rateOf = [](const QString&) { return 1; }});
        const ColumnRoles& found = list.preview.roles;
        const bool isManifest =
            found.contains(Role::File) && !found.contains(Role::End) && !found.contains(Role::Duration);
        if (list.annotations.empty() || isManifest)
            return std::nullopt;
        QStringList files;
        for (const Annotation& annotation : list.annotations)
            files << annotation.file;
        return files;
    } catch (const AmbiguousTable& table) {
        const TablePreview& top = table.preview();
        const bool namesStart = top.roles.contains(Role::Start) &&
                                infoOf(Role::Start).isNamedBy(Heading(top.headings[top.roles.at(Role::Start)]));
        return namesStart || !top.roles.contains(Role::File) ? std::optional(QStringList()) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

/// AviaNZ and BatDetect2 add their ending to the audio's whole name. Many other files end so too, and JSON cannot be
/// judged by its start. A damaged file with AviaNZ's name counts, so that the user hears of it.
bool holdsJsonLabels(const QString& path)
try {
    const AnnotationSource source(readTextFile(path), {});
    return (aviaNzFormat().recognises(source) || batDetectFormat().recognises(source)) &&
           !readAnnotations(source).annotations.empty();
} catch (const FileError&) {
    return endsInAny(path, {"data"}) && isAudioFileName(QFileInfo(path).completeBaseName());
}

bool isJsonName(const QString& path)
{
    return endsInAny(path, {"data", "json"});
}

} // namespace

RecordingFinder::RecordingFinder(const Collection& collection)
{
    for (const auto& [id, recording] : collection.recordings)
        m_byStem[stemOf(recording.path)].emplace_back(id, recording.path);
}

RecordingFinder::Match RecordingFinder::named(const QString& file, const QString& tablePath) const
{
    if (endsInAny(file, {"txt"}) && !m_byStem.contains(stemOf(file)))
        return {ownerOf(QFileInfo(tablePath).dir().filePath(file))};
    const QStringList wanted = partsOf(file);
    const QStringList table = partsOf(tablePath);
    Match match;
    std::tuple<qsizetype, qsizetype, bool, bool> best(-1, 0, false, false);
    for (const auto& [id, path] : m_byStem.value(stemOf(file))) {
        const QStringList parts = partsOf(path);
        const auto folders = std::mismatch(parts.rbegin() + 1, parts.rend(), wanted.rbegin() + 1, wanted.rend());
        const qsizetype shared = folders.first - parts.rbegin() - 1;
        const qsizetype near = std::ranges::mismatch(parts, table).in1 - parts.begin();
        const std::tuple fit(shared, near, near == parts.size() - 1, parts.last() == wanted.last());
        if (fit >= best)
            match = {fit == best ? RecordingId::None : id, shared};
        best = std::max(best, fit);
    }
    return match;
}

RecordingId RecordingFinder::ownerOf(const QString& labelPath) const
{
    for (const QString& stem : stemsIn(labelPath)) {
        if (m_byStem.contains(stemOf(stem)))
            return named(QFileInfo(labelPath).dir().filePath(stem), labelPath).id;
    }
    return RecordingId::None;
}

bool isLabelFile(const QString& path)
{
    return QFileInfo(path).isFile() &&
           (endsInAny(path, {"txt", "textgrid", "data", "ta"}) || (isJsonName(path) && holdsJsonLabels(path)) ||
            (endsInAny(path, {"csv", "tsv"}) && partsOf(path).last() != "manifest.csv" && glanceAt(path)));
}

QStringList labelFilesBeside(const QStringList& audioPaths, const Progress& progress)
{
    std::map<QString, QSet<QString>> stemsByFolder;
    for (const QString& path : audioPaths)
        stemsByFolder[QFileInfo(path).path()] << stemOf(path);

    QStringList found;
    for (const auto& entry : stemsByFolder) {
        const QDir folder(entry.first);
        const auto isHere = [&](const QString& name) { return entry.second.contains(stemOf(name)); };
        for (const QString& name : folder.entryList(
                 {"*.txt", "*.textgrid", "*.csv", "*.tsv", "*.ta", "*.data", "*.json"}, QDir::Files, QDir::Name)) {
            progress.check();
            if (name.compare("manifest.csv", Qt::CaseInsensitive) == 0)
                continue;
            const QString path = folder.filePath(name);
            const bool isNamedForOne = std::ranges::any_of(stemsIn(name), isHere);
            if (isJsonName(name)) {
                if (isNamedForOne && holdsJsonLabels(path))
                    found << path;
            } else if (const auto files = glanceAt(path);
                       files && (isNamedForOne || std::ranges::any_of(*files, isHere))) {
                found << path;
            }
        }
    }
    return found;
}

} // namespace tymbal
