#include "engine/audio/AudioStamp.h"

#include "engine/audio/decode/WavChunks.h"
#include "engine/audio/decode/sources/SkimmedFile.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QtEndian>

namespace tymbal {

FileStamp readStamp(const QString& path)
{
    constexpr qint64 places = 8;
    constexpr qint64 pieceBytes = 2048;
    const QFileInfo entry(path);
    SkimmedFile file(path);
    if (!entry.isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const WavChunks chunks(file);
    const WavChunks::Chunk* data = chunks.find("data");
    const WavChunks::Chunk audio = data ? *data : WavChunks::Chunk{.size = entry.size()};
    const qint64 piece = std::min(pieceBytes, audio.size);
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArray::number(audio.size));
    for (qint64 place = 0; place < places; ++place)
        hash.addData(chunks.bytesAt(audio.offset + (audio.size - piece) * place / (places - 1), piece));
    return {entry.size(), entry.lastModified().toMSecsSinceEpoch(),
            qFromLittleEndian<qint64>(hash.resultView().data())};
}

} // namespace tymbal
