#include "engine/audio/decode/sources/SoundFile.h"

#include "engine/audio/decode/WavChunks.h"
#include "engine/audio/decode/sources/Endings.h"
#include "engine/audio/decode/sources/SoundSource.h"
#include "engine/core/Error.h"

#include <QtEndian>

namespace tymbal {
namespace {

template <class Integer>
QByteArray littleEndian(qint64 value)
{
    QByteArray bytes(sizeof(Integer), '\0');
    qToLittleEndian(static_cast<Integer>(value), bytes.data());
    return bytes;
}

QByteArray wavHeader(QByteArray format, qint64 dataSize)
{
    format.append(format.size() % 2, '\0');
    const QByteArray rest = "fmt " + littleEndian<quint32>(format.size()) + format + "data";
    const qint64 riffSize = 4 + rest.size() + 4 + dataSize;
    if (riffSize <= 0xffffffff)
        return "RIFF" + littleEndian<quint32>(riffSize) + "WAVE" + rest + littleEndian<quint32>(dataSize);
    const QByteArray unknown = littleEndian<quint32>(0xffffffff);
    const QByteArray sizes = "ds64" + littleEndian<quint32>(28) + littleEndian<quint64>(riffSize + 36) +
                             littleEndian<quint64>(dataSize) + QByteArray(12, '\0');
    return "RF64" + unknown + "WAVE" + sizes + rest + unknown;
}

SoundFile& self(void* user)
{
    return *static_cast<SoundFile*>(user);
}

} // namespace

SoundFile::SoundFile(const QString& path, ByteRange bytes)
    : m_file(path), m_bodyOffset(bytes.start), m_bodySize(bytes.size())
{
    openForReading(m_file);
    // libsndfile would take this for MP3, and let its decoder print.
    if (bytesAt(m_file, offsetAfterId3(m_file, bytes.start), 1) == "\xff")
        fail(whyNotAudio());
    mendWavHeader();
    openView();
    m_cutShort = m_cutShort || endsEarly(m_file, bytes);
}

void SoundFile::openView()
{
    SF_VIRTUAL_IO view{.get_filelen = [](void* user) -> sf_count_t { return self(user).viewSize(); },
                       .seek = [](sf_count_t offset, int whence, void* user) -> sf_count_t {
                           SoundFile& file = self(user);
                           const qint64 target = seekTarget(file.m_viewPosition, file.viewSize(), offset, whence);
                           return target < 0 ? -1 : file.m_viewPosition = target;
                       },
                       .read = [](void* bytes, sf_count_t count, void* user) -> sf_count_t {
                           return self(user).readView(static_cast<char*>(bytes), count);
                       },
                       .tell = [](void* user) -> sf_count_t { return self(user).m_viewPosition; }};
    m_handle.reset(sf_open_virtual(&view, SFM_READ, &m_info, this));
    if (!m_handle)
        fail(whyNotAudio());
    checkLimits(m_file.fileName(), m_info.samplerate, m_info.channels);
}

void SoundFile::mendWavHeader()
{
    const WavChunks chunks(m_file);
    if (!chunks.isWav())
        return;
    const QByteArray format = chunks.content("fmt ");
    const WavChunks::Chunk* data = chunks.find("data");
    if (format.size() < 16)
        fail(QObject::tr("has a WAV header that is damaged or cut short"));
    if (!data || data->size == 0)
        fail(QObject::tr("has a header but no audio"));
    checkLimits(m_file.fileName(), qFromLittleEndian<quint32>(format.constData() + 4),
                qFromLittleEndian<quint16>(format.constData() + 2));
    m_header = wavHeader(format, data->size);
    m_bodyOffset = data->offset;
    m_bodySize = data->size;
    m_cutShort = chunks.isCutShort();
}

// libsndfile's own message is kept in a global, so it may be about another thread's file.
QString SoundFile::whyNotAudio()
{
    if (!m_header.isEmpty())
        return QObject::tr("is a WAV file in an encoding that Tymbal cannot read; convert it to plain WAV or FLAC");
    const QByteArray start = bytesAt(m_file, 0, 4096);
    if (start.count('\0') == start.size())
        return QObject::tr("has only zeros where its header should be; the recorder may never have written it");
    if (std::ranges::any_of(std::array{"RIF", "fLaC", "FORM", "caff", "ID3"},
                            [&](const char* magic) { return start.startsWith(magic); }))
        return QObject::tr("is damaged, cut short, or in an encoding that Tymbal cannot read");
    return QObject::tr("is not audio in a format that Tymbal reads (WAV, FLAC, MP3, M4A and others)");
}

qint64 SoundFile::readView(char* bytes, qint64 count)
{
    count = std::min(count, viewSize() - m_viewPosition);
    if (count <= 0)
        return 0;
    qint64 done = std::clamp<qint64>(m_header.size() - m_viewPosition, 0, count);
    if (done > 0)
        std::copy_n(m_header.constData() + m_viewPosition, done, bytes);
    const qint64 offset = m_bodyOffset + (m_viewPosition + done - m_header.size());
    if (done < count && (m_file.pos() == offset || m_file.seek(offset)))
        done += std::max<qint64>(m_file.read(bytes + done, count - done), 0);
    m_viewPosition += done;
    return done;
}

void SoundFile::fail(const QString& cause) const
{
    throw FileError(m_file.fileName(), cause);
}

} // namespace tymbal
