#include "engine/audio/metadata/OtherContainers.h"

#include "engine/audio/decode/sources/FileBytes.h"

#include <QIODevice>
#include <QtEndian>

namespace tymbal {
namespace {

constexpr qint64 mostContent = 65536;
constexpr qint64 mostBytes = 1 << 20;
constexpr int mostBlocks = 1000;

QByteArray contentAt(QIODevice& file, qint64 offset, qint64 size)
{
    return bytesAt(file, offset, std::min(size, mostContent));
}

void keepChunk(ContainerNotes& notes, const QByteArray& id, const QByteArray& content)
{
    if (id == "RIFF" || id == "RF64" || id == "data")
        return;
    if (notes.wav.isEmpty())
        notes.wav = "RIFF" + QByteArray(4, '\0') + "WAVE";
    QByteArray size(4, '\0');
    qToLittleEndian(static_cast<quint32>(content.size()), size.data());
    notes.wav += id + size + content + QByteArray(content.size() % 2, '\0');
}

/// The vendor, a count, and then each NAME=value. Texts follow their lengths.
void keepComments(ContainerNotes& notes, QByteArrayView rest)
{
    const auto take = [&](qint64 size) {
        const QByteArrayView taken = rest.first(std::min<qint64>(size, rest.size()));
        rest = rest.sliced(taken.size());
        return taken;
    };
    const auto takeText = [&] {
        const QByteArrayView size = take(4);
        return QString::fromUtf8(take(size.size() == 4 ? qFromLittleEndian<quint32>(size.data()) : 0));
    };
    takeText();
    take(4);
    while (!rest.isEmpty()) {
        const QString comment = takeText().remove(QChar::Null);
        QString& value = notes.tags[comment.section('=', 0, 0).toLower()];
        value += (value.isEmpty() ? "" : "\n") + comment.section('=', 1).trimmed();
    }
}

/// The blocks of RFC 9639. With --keep-foreign-metadata, flac puts each chunk of the WAV file in one of its own.
ContainerNotes flacNotes(QIODevice& file)
{
    enum Type { StreamInfo = 0, Application = 2, VorbisComment = 4 };
    ContainerNotes notes;
    qint64 offset = 4;
    qint64 bytesRead = 0;
    for (int block = 0; block < mostBlocks && bytesRead < mostBytes; ++block) {
        const QByteArray bytes = contentAt(file, offset, 4);
        if (bytes.size() < 4)
            break;
        const auto header = qFromBigEndian<quint32>(bytes.constData());
        const quint32 type = header >> 24 & 0x7f;
        const qint64 size = header & 0xffffff;
        const bool wanted = type == StreamInfo || type == Application || type == VorbisComment;
        const QByteArray content = contentAt(file, offset + 4, wanted ? size : 0);
        bytesRead += content.size();
        if (type == StreamInfo && content.size() >= 14)
            notes.flacRate = static_cast<int>(qFromBigEndian<quint32>(content.constData() + 10) >> 12);
        else if (type == Application && content.startsWith("riff") && content.size() >= 12)
            keepChunk(notes, content.mid(4, 4), content.mid(12));
        else if (type == VorbisComment)
            keepComments(notes, content);
        if (header >> 31 != 0)
            break;
        offset += 4 + size;
    }
    return notes;
}

/// A chunk starts with a GUID, whose first four bytes are its id in WAV, and a size that counts this header.
ContainerNotes wave64Notes(QIODevice& file)
{
    constexpr qint64 fileHeaderSize = 40;
    constexpr qint64 headerSize = 24;
    ContainerNotes notes;
    qint64 offset = fileHeaderSize;
    for (int chunk = 0; chunk < mostBlocks && notes.wav.size() < mostBytes; ++chunk) {
        const QByteArray header = contentAt(file, offset, headerSize);
        const qint64 size = header.size() == headerSize ? qFromLittleEndian<qint64>(header.constData() + 16) : 0;
        if (size < headerSize || size > file.size() - offset)
            break;
        if (!header.startsWith("data"))
            keepChunk(notes, header.left(4), contentAt(file, offset + headerSize, size - headerSize));
        offset += (size + 7) / 8 * 8;
    }
    return notes;
}

} // namespace

ContainerNotes readContainerNotes(QIODevice& file)
{
    const QByteArray magic = contentAt(file, 0, 4);
    return magic == "fLaC" ? flacNotes(file) : magic == "riff" ? wave64Notes(file) : ContainerNotes();
}

} // namespace tymbal
