#include "app/cli/Terminal.h"

#include "engine/core/system/Paths.h"

#include <QCoreApplication>
#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tymbal::cli {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

} // namespace

StandardStream::StandardStream(FILE* stream)
{
    _setmode(_fileno(stream), _O_BINARY);
    open(stream, QIODevice::WriteOnly | QIODevice::Unbuffered);
    DWORD mode = 0;
    m_isTerminal = GetConsoleMode(handleOf(_fileno(stream)), &mode) != 0;
}

qint64 StandardStream::writeData(const char* bytes, qint64 size)
{
    if (!m_isTerminal)
        return QFile::writeData(bytes, size);
    const std::wstring text = QString::fromUtf8(bytes, size).replace('\n', "\r\n").toStdWString();
    DWORD written = 0;
    return WriteConsoleW(handleOf(handle()), text.data(), text.size(), &written, nullptr) != 0 ? size : -1;
}

QStringList shellArguments()
{
    QStringList arguments;
    for (const QString& typed : QCoreApplication::arguments().mid(1)) {
        const QString argument = QDir::fromNativeSeparators(typed);
        const QStringList paths = pathsLike(argument);
        arguments << (paths.empty() ? QStringList(argument) : paths);
    }
    return arguments;
}

#else

StandardStream::StandardStream(FILE* stream) : m_isTerminal(isatty(fileno(stream)) != 0)
{
    open(stream, QIODevice::WriteOnly | QIODevice::Unbuffered);
}

qint64 StandardStream::writeData(const char* bytes, qint64 size)
{
    return QFile::writeData(bytes, size);
}

QStringList shellArguments()
{
    return QCoreApplication::arguments().mid(1);
}

#endif

} // namespace tymbal::cli
