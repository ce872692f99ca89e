#include "engine/import/FolderListing.h"

#include "engine/audio/AudioFiles.h"
#include "engine/core/system/FolderEntries.h"
#include "engine/core/text/Text.h"

#include <QBuffer>
#include <QDir>

#include <set>

namespace tymbal {
namespace {

namespace fs = std::filesystem;

bool holdsSound(const fs::path& file, const QString& name)
{
    static const QStringList spareCopies{".bak", ".old", ".orig", ".part", ".partial", ".crdownload", ".tmp", "~"};
    if (std::ranges::any_of(spareCopies, [&](const QString& end) { return name.endsWith(end, Qt::CaseInsensitive); }))
        return false;
    QByteArray start = firstBytesOf(file, 1024);
    QBuffer bytes(&start);
    return bytes.open(QIODevice::ReadOnly) && startsLikeAudio(bytes);
}

class Walk {
public:
    explicit Walk(const Progress& progress) : m_progress(progress) {}

    /// `path` is the folder's, as text. False once `visit` has said so.
    bool enter(const fs::path& folder, const QString& path, const SoundVisitor& visit)
    {
        if (const fs::path place = truePlaceOf(folder); !place.empty() && !m_entered.insert(place).second)
            return true;
        const QString prefix = path.endsWith('/') ? path : path + '/';
        bool goesOn = true;
        const bool wasRead =
            listFolder(folder, [&](const FolderEntry& entry) { return goesOn = take(entry, prefix, visit); });
        return wasRead ? goesOn : visit(path, false);
    }

private:
    bool take(const FolderEntry& entry, const QString& prefix, const SoundVisitor& visit)
    {
        m_progress.check();
        const QString path = prefix + entry.name;
        if (entry.isFolder) {
            if (entry.isUtf8)
                return enter(entry.place, path, visit);
            const bool hasNoSound = enter(entry.place, path, [](const QString&, bool) { return false; });
            return hasNoSound || visit(path, false);
        }
        const bool sound = isAudioFileName(entry.name) || !whyForeign(entry.name).isEmpty() ||
                           (entry.isOrdinaryFile && holdsSound(entry.place, entry.name));
        return !sound || visit(path, entry.isOrdinaryFile && entry.isUtf8);
    }

    const Progress& m_progress;
    std::set<fs::path> m_entered;
};

} // namespace

void walkSounds(const QString& folder, const SoundVisitor& visit, const Progress& progress)
{
    Walk(progress).enter(QFileInfo(folder).filesystemFilePath(), folder, visit);
}

FolderListing listAudio(const QDir& folder, const Progress& progress)
{
    FolderListing listing;
    QStringList unreachable;
    const auto add = [&](const QString& path, bool reachable) {
        if (reachable)
            listing.files << folder.relativeFilePath(path);
        else
            unreachable << path;
        return true;
    };
    walkSounds(folder.absolutePath(), add, progress);
    std::ranges::sort(listing.files, naturalLess);
    std::ranges::sort(unreachable, naturalLess);
    for (const QString& path : unreachable)
        listing.problems.emplace_back(path, whyNoFile(path));
    return listing;
}

} // namespace tymbal
