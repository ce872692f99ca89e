#include "MovedAudio.h"

#include "AudioReader.h"
#include "Error.h"

#include <QDirIterator>
#include <QSet>

namespace tymbal {
namespace {

bool hasFormat(const QString& path, const AudioFormat& format)
{
    try {
        return AudioReader(path, format.sampleRate).format() == format;
    } catch (const FileError&) {
        return false;
    }
}

/// How many parts two paths share, counted from their ends.
qsizetype sharedEnding(const QString& one, const QString& other)
{
    const QStringList a = one.split('/');
    const QStringList b = other.split('/');
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

/// The one of `paths` that ends most like `path`; empty if there is no single one.
QString closest(const QString& path, const QStringList& paths)
{
    QString best;
    qsizetype most = 0;
    for (const QString& candidate : paths) {
        if (const qsizetype shared = sharedEnding(path, candidate); shared >= most) {
            best = shared > most ? candidate : QString();
            most = shared;
        }
    }
    return best;
}

} // namespace

MovedAudio findMovedAudio(const Collection& collection, const QString& folder, const Progress& progress)
{
    std::vector<const Recording*> missing;
    QSet<QString> inUse;
    QMultiHash<QString, QString> missingByName;
    for (const auto& [id, recording] : collection.recordings) {
        inUse << recording.path;
        if (!QFileInfo::exists(recording.path)) {
            missing.push_back(&recording);
            missingByName.insert(recording.fileName(), recording.path);
        }
    }

    QMultiHash<QString, QString> filesByName;
    for (QDirIterator files(QDir(folder).absolutePath(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        progress.check();
        if (const QString path = files.next(); missingByName.contains(files.fileName()) && !inUse.contains(path))
            filesByName.insert(files.fileName(), path);
    }

    MovedAudio moved;
    for (const Recording* recording : missing) {
        const QString name = recording->fileName();
        QStringList candidates = filesByName.values(name);
        candidates.removeIf([&](const QString& path) { return !hasFormat(path, recording->format); });
        const QString path = closest(recording->path, candidates);
        // Recorders at two sites give the same name to files of the same length.
        if (!path.isEmpty() && closest(path, missingByName.values(name)) == recording->path)
            moved.found[recording->id] = path;
        else
            moved.stillMissing << recording->path;
        progress.advance(1.0 / missing.size());
    }
    return moved;
}

} // namespace tymbal
