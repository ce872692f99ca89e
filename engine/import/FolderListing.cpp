#include "engine/import/FolderListing.h"

#include "engine/audio/AudioFiles.h"
#include "engine/core/text/Text.h"

#include <QBuffer>
#include <QDir>

#include <filesystem>
#include <fstream>
#include <set>

namespace tymbal {
namespace {

// Qt's own listings leave out a name that is not UTF-8.
namespace fs = std::filesystem;

struct Name {
    QString text;
    bool isUtf8 = true;
};

Name nameOf(const fs::path& path)
{
    const std::u8string stored = path.filename().u8string();
    const QByteArrayView bytes(reinterpret_cast<const char*>(stored.data()), std::ssize(stored));
    if (bytes.isValidUtf8())
        return {QString::fromUtf8(bytes)};
    Name name{.isUtf8 = false};
    for (const char8_t byte : stored)
        name.text += byte < 0x80 ? QString(QChar(int{byte})) : "\\x" + QString::number(int{byte}, 16).toUpper();
    return name;
}

bool holdsSound(const fs::path& file, const QString& name)
{
    static const QStringList spareCopies{".bak", ".old", ".orig", ".part", ".partial", ".crdownload", ".tmp", "~"};
    if (std::ranges::any_of(spareCopies, [&](const QString& end) { return name.endsWith(end, Qt::CaseInsensitive); }))
        return false;
    QByteArray start(1024, '\0');
    start.resize(std::ifstream(file, std::ios::binary).read(start.data(), start.size()).gcount());
    QBuffer bytes(&start);
    return bytes.open(QIODevice::ReadOnly) && startsLikeAudio(bytes);
}

class Walk {
public:
    explicit Walk(const Progress& progress) : m_progress(progress) {}

    /// `path` is the folder's, as text. False once `visit` has said so.
    bool enter(const fs::path& folder, const QString& path, const SoundVisitor& visit)
    {
        std::error_code error;
        if (const fs::path place = fs::canonical(folder, error); !error && !m_entered.insert(place).second)
            return true;
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            m_progress.check();
            if (!take(*entry, path.endsWith('/') ? path : path + '/', visit))
                return false;
        }
        return !error || visit(path, false);
    }

private:
    bool take(const fs::directory_entry& entry, const QString& prefix, const SoundVisitor& visit)
    {
        const auto [name, isUtf8] = nameOf(entry.path());
        if (name.startsWith('.'))
            return true;
        const QString path = prefix + name;
        std::error_code error;
        if (entry.is_directory(error)) {
            if (isUtf8)
                return enter(entry.path(), path, visit);
            const bool hasNoSound = enter(entry.path(), path, [](const QString&, bool) { return false; });
            return hasNoSound || visit(path, false);
        }
        const bool ordinary = entry.is_regular_file(error);
        const bool sound =
            isAudioFileName(name) || !whyForeign(name).isEmpty() || (ordinary && holdsSound(entry.path(), name));
        return !sound || visit(path, ordinary && isUtf8);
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
