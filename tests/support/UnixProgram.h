#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#undef near
#endif

namespace tymbal::test {

struct ProgramOutcome {
    int status = 0;
    QByteArray out;
    QByteArray err;
};

/// Runs a program of this machine in a folder, and waits for it. A test for Windows has Wine start it.
inline ProgramOutcome runUnixProgram(const QString& folder, const QStringList& command)
{
#ifdef Q_OS_WIN
    const auto fromWine = [](const char* library, const char* name) {
        const FARPROC function = GetProcAddress(GetModuleHandleA(library), name);
        if (!function)
            qFatal("This test needs Wine");
        return reinterpret_cast<void*>(function);
    };
    const auto unixPath = reinterpret_cast<char* (*)(const void*)>(fromWine("kernel32", "wine_get_unix_file_name"));
    const auto spawn = reinterpret_cast<int (*)(char**, int wait)>(fromWine("ntdll", "__wine_unix_spawnvp"));

    const QTemporaryDir said;
    QByteArrayList words = {"sh", "-c", R"(cd "$0" && said=$1 && shift && exec "$@" >"$said/out" 2>"$said/err")",
                            unixPath(folder.utf16()), unixPath(said.path().utf16())};
    for (const QString& word : command)
        words << word.toUtf8();
    std::vector<char*> arguments;
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const auto read = [&](const char* name) {
        QFile file(said.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    return {spawn(arguments.data(), 1), read("out"), read("err")};
#else
    QProcess program;
    program.setWorkingDirectory(folder);
    program.start(command.first(), command.mid(1));
    const bool ended = program.waitForFinished(-1) && program.exitStatus() == QProcess::NormalExit;
    return {ended ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
#endif
}

} // namespace tymbal::test
