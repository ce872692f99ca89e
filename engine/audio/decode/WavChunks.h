#pragma once

#include <QString>

#include <vector>

class QIODevice;

namespace tymbal {

/// The chunks of a WAV or RF64 file as they really lie in it, whatever its header claims: no chunk reaches past the
/// end of the file, and a data chunk whose size was never filled in runs to that end. It borrows `file`, moves its
/// position, and reads a few bytes for each chunk.
class WavChunks {
public:
    struct Chunk {
        QByteArray id;
        qint64 offset = 0; ///< of the content, in bytes from the start of the file
        qint64 size = 0;
    };

    explicit WavChunks(QIODevice& file);

    /// Whether the file starts like a WAV file. If not, it has no chunks.
    bool isWav() const { return m_isWav; }
    /// Whether the audio ends before its stated size, or that size was never finished.
    bool isCutShort() const { return m_cutShort; }
    /// The first chunk with this id, or null. Those inside an INFO list count too.
    const Chunk* find(const char* id) const;
    /// Up to 64 kB of the content of the first chunk with this id; empty where there is none.
    QByteArray content(const char* id) const;
    /// The same as text, without NULs.
    QString text(const char* id) const;
    QByteArray bytesAt(qint64 offset, qint64 size) const;

private:
    qint64 dataSize(qint64 offset, qint64 claimed);
    bool audioGoesOnAt(qint64 offset) const;
    bool chunkStartsAt(qint64 offset) const;
    void walk(qint64 offset, qint64 end, bool inList);

    QIODevice& m_file;
    qint64 m_fileSize;
    bool m_isWav = false;
    bool m_cutShort = false;
    std::vector<Chunk> m_chunks;
};

/// WavChunks::text() of a file; empty where the file cannot be read.
QString readWavText(const QString& path, const char* id);

} // namespace tymbal
