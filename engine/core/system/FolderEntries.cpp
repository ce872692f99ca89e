#include "engine/core/system/FolderEntries.h"

#ifdef Q_OS_WIN
#include "engine/core/system/Paths.h"

#include <QScopeGuard>
#include <qt_windows.h>
#else
#include <fstream>
#endif

namespace tymbal {

namespace fs = std::filesystem;

// On Windows, MinGW's std::filesystem knows no links, no hidden files and no path of more than 259 letters.
#ifdef Q_OS_WIN

namespace {

std::wstring systemPath(const fs::path& path)
{
    return pathForLibrary(QString::fromStdWString(path.native())).toStdWString();
}

HANDLE openShared(const fs::path& path, DWORD access)
{
    return CreateFileW(systemPath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

} // namespace

bool listFolder(const fs::path& folder, const std::function<bool(const FolderEntry&)>& take)
{
    WIN32_FIND_DATAW found;
    const HANDLE search = FindFirstFileW((fs::path(systemPath(folder)) / "*").c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND; // an empty drive
    const auto close = qScopeGuard([&] { FindClose(search); });
    do {
        if (found.cFileName[0] == '.' || (found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) != 0)
            continue;
        const bool isFolder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
        if (!take({folder / found.cFileName, QString::fromWCharArray(found.cFileName), true, isFolder, !isFolder}))
            return true;
    } while (FindNextFileW(search, &found) != 0);
    return GetLastError() == ERROR_NO_MORE_FILES;
}

fs::path truePlaceOf(const fs::path& folder)
{
    constexpr DWORD longestPath = 32768;
    const HANDLE handle = openShared(folder, 0);
    std::wstring place(longestPath, 0);
    place.resize(GetFinalPathNameByHandleW(handle, place.data(), longestPath, 0));
    CloseHandle(handle);
    return place;
}

QByteArray firstBytesOf(const fs::path& file, int most)
{
    QByteArray bytes(most, '\0');
    DWORD count = 0;
    const HANDLE handle = openShared(file, GENERIC_READ);
    ReadFile(handle, bytes.data(), most, &count, nullptr);
    CloseHandle(handle);
    return bytes.first(count);
}

#else

namespace {

FolderEntry entryOf(const fs::directory_entry& listed)
{
    const std::string stored = listed.path().filename();
    std::error_code error;
    FolderEntry entry{.place = listed.path(),
                      .isUtf8 = QByteArrayView(stored).isValidUtf8(),
                      .isFolder = listed.is_directory(error),
                      .isOrdinaryFile = listed.is_regular_file(error)};
    if (entry.isUtf8) {
        entry.name = QString::fromStdString(stored);
        return entry;
    }
    for (const unsigned char byte : stored)
        entry.name += byte < 0x80 ? QString(QChar(byte)) : "\\x" + QString::number(byte, 16).toUpper();
    return entry;
}

} // namespace

bool listFolder(const fs::path& folder, const std::function<bool(const FolderEntry&)>& take)
{
    std::error_code error;
    for (fs::directory_iterator listed(folder, error); !error && listed != fs::directory_iterator();
         listed.increment(error)) {
        if (const FolderEntry entry = entryOf(*listed); !entry.name.startsWith('.') && !take(entry))
            return true;
    }
    return !error;
}

fs::path truePlaceOf(const fs::path& folder)
{
    std::error_code error;
    return fs::canonical(folder, error);
}

QByteArray firstBytesOf(const fs::path& file, int most)
{
    QByteArray bytes(most, '\0');
    return bytes.first(std::ifstream(file, std::ios::binary).read(bytes.data(), most).gcount());
}

#endif

} // namespace tymbal
