#pragma once

#include <QFile>

namespace tymbal::cli {

/// Standard output or standard error, which takes UTF-8. A file or a pipe gets just those bytes on every system, and a
/// console of Windows shows them whatever its code page.
class StandardStream : public QFile {
public:
    explicit StandardStream(FILE* stream);

    bool isTerminal() const { return m_isTerminal; }

protected:
    qint64 writeData(const char* bytes, qint64 size) override;

private:
    bool m_isTerminal;
};

/// The program's arguments as a Unix shell gives them. The shells of Windows leave backslashes and wildcards in paths.
QStringList shellArguments();

} // namespace tymbal::cli
