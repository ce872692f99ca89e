#pragma once

#include <QString>

#include <filesystem>
#include <functional>

namespace tymbal {

/// A file or folder as the system lists it. Qt's own listings leave out a name that is not UTF-8.
struct FolderEntry {
    std::filesystem::path place;
    QString name; ///< with the stray bytes of a name that is not UTF-8 as "\xE9"
    bool isUtf8 = true;
    bool isFolder = false;
    bool isOrdinaryFile = false;
};

/// Calls `take`, until it returns false, with each entry that is not hidden. False if the folder cannot be read.
bool listFolder(const std::filesystem::path& folder, const std::function<bool(const FolderEntry&)>& take);
/// The same for every way to a folder, through links too; empty where there is none.
std::filesystem::path truePlaceOf(const std::filesystem::path& folder);
QByteArray firstBytesOf(const std::filesystem::path& file, int most);

} // namespace tymbal
