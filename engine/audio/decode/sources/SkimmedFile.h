#pragma once

#include <QFile>

namespace tymbal {

/// A file to be read by going back and forth in its header. A plain QFile asks the system at every seek and for every
/// size, and reads anew after a step back, which is most of the cost of opening a short clip. This keeps the piece that
/// it last read, and the size that the file had when it was opened. For use inside this module only.
class SkimmedFile final : public QFile {
public:
    explicit SkimmedFile(const QString& path) : QFile(path) {}

    bool open(OpenMode mode) override;
    qint64 size() const override { return m_size; }
    // These pass over QFile's, which go by the system's position.
    // NOLINTBEGIN(bugprone-parent-virtual-call)
    bool seek(qint64 position) override { return QIODevice::seek(position); }
    bool atEnd() const override { return QIODevice::atEnd(); }

protected:
    qint64 readLineData(char* bytes, qint64 most) override { return QIODevice::readLineData(bytes, most); }
    // NOLINTEND(bugprone-parent-virtual-call)
    qint64 readData(char* bytes, qint64 most) override;

private:
    qint64 fetch(char* bytes, qint64 most);

    qint64 m_size = 0;
    qint64 m_systemPosition = 0;
    qint64 m_pieceStart = 0;
    QByteArray m_piece;
};

} // namespace tymbal
