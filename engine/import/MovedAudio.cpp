#include "engine/import/MovedAudio.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/AudioStamp.h"
#include "engine/core/Error.h"
#include "engine/import/FolderListing.h"

#include <QDir>
#include <QSet>

namespace tymbal {
namespace {

/// A recording from before digests were kept has only its format to go by.
bool fits(Recording recording, const QString& path)
try {
    recording.path = path;
    return (recording.stamp.digest == 0 || readStamp(path).digest == recording.stamp.digest) &&
           AudioReader(recording).format() == recording.format;
} catch (const FileError&) {
    return false;
}

} // namespace

qsizetype sharedEnding(const QString& one, const QString& other)
{
    const QStringList a = one.split('/');
    const QStringList b = other.split('/');
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

QString closestPath(const QString& path, const QStringList& paths)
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

MovedAudio findMovedAudio(const Collection& collection, const QString& folder, const Progress& progress)
{
    std::vector<const Recording*> missing;
    QSet<QString> inUse;
    QSet<QString> missingNames;
    QHash<std::pair<QString, qint64>, QStringList> alike; // by name and digest
    for (const auto& [id, recording] : collection.recordings) {
        inUse << recording.path;
        if (!QFileInfo::exists(recording.path)) {
            missing.push_back(&recording);
            missingNames << recording.fileName();
            alike[{recording.fileName(), recording.stamp.digest}] << recording.path;
        }
    }

    QMultiHash<QString, QString> filesByName;
    const auto note = [&](const QString& path, bool reachable) {
        if (const QString name = path.section('/', -1);
            reachable && missingNames.contains(name) && !inUse.contains(path))
            filesByName.insert(name, path);
        return true;
    };
    walkSounds(QDir(folder).absolutePath(), note, progress);

    MovedAudio moved;
    for (const Recording* recording : missing) {
        const QString name = recording->fileName();
        QStringList candidates = filesByName.values(name);
        candidates.removeIf([&](const QString& path) { return !fits(*recording, path); });
        const QString path = closestPath(recording->path, candidates);
        // Recorders at two sites give the same name to files of the same length.
        if (!path.isEmpty() && closestPath(path, alike.value({name, recording->stamp.digest})) == recording->path)
            moved.found[recording->id] = path;
        else
            moved.stillMissing << recording->path;
        progress.advance(1.0 / missing.size());
    }
    return moved;
}

} // namespace tymbal
