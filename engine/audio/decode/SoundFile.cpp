#include "engine/audio/decode/SoundFile.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/decode/Endings.h"
#include "engine/audio/decode/WavChunks.h"
#include "engine/core/Error.h"

#include <QFileInfo>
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

/// What is wrong with a format that is past the limits; empty where it is within them.
QString limitPassed(qint64 sampleRate, int channels)
{
    if (sampleRate < AudioReader::lowestRate || sampleRate > AudioReader::highestRate)
        return QObject::tr("has a sample rate of %1 Hz; Tymbal reads %2 to %3 Hz")
            .arg(sampleRate)
            .arg(AudioReader::lowestRate)
            .arg(AudioReader::highestRate);
    if (channels < 1 || channels > AudioReader::mostChannels)
        return QObject::tr("has %1 channels; Tymbal reads 1 to %2").arg(channels).arg(AudioReader::mostChannels);
    return {};
}

/// The name of the sound format, unknown to libsndfile, that a file starts like; empty where there is none.
QString foreignFormat(const QByteArray& start)
{
    const bool adts = start.size() > 1 && start[0] == '\xff' && (start[1] & 0xf6) == 0xf0;
    if (adts || start.startsWith("ADIF"))
        return "AAC";
    if (start.mid(4, 4) == "ftyp")
        return "AAC/MP4";
    for (const auto& [magic, name] : {std::pair{"\x30\x26\xb2\x75", "WMA"},
                                      {"\x1a\x45\xdf\xa3", "WebM"},
                                      {"#!AMR", "AMR"},
                                      {"wvpk", "WavPack"},
                                      {"WAac", "WAC"}}) {
        if (start.startsWith(magic))
            return name;
    }
    return {};
}

SoundFile& self(void* user)
{
    return *static_cast<SoundFile*>(user);
}

} // namespace

SoundFile::SoundFile(const QString& path) : m_file(path)
{
    openFile();
    mendWavHeader();
    openView();
    m_cutShort = m_cutShort || endsEarly(m_file);
    // libsndfile stops at a length that it guesses from the file's size and the first frame's bit rate. Other frames
    // may be this many times smaller.
    if ((m_info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG && !hasMp3LengthHeader(m_file)) {
        m_overstatement = 32;
        openView();
    }
}

void SoundFile::openView()
{
    m_handle.reset();
    m_info = {};
    m_viewPosition = 0;
    SF_VIRTUAL_IO view{
        .get_filelen = [](void* user) -> sf_count_t { return self(user).viewSize(); },
        .seek = [](sf_count_t offset, int whence, void* user) -> sf_count_t {
            SoundFile& file = self(user);
            const qint64 end = file.viewSize() * (offset == 0 ? file.m_overstatement : 1);
            const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file.m_viewPosition : end;
            if (offset < -origin || offset > std::numeric_limits<qint64>::max() - origin)
                return -1;
            return file.m_viewPosition = origin + offset;
        },
        .read = [](void* bytes, sf_count_t count, void* user) -> sf_count_t {
            return self(user).readView(static_cast<char*>(bytes), count);
        },
        .tell = [](void* user) -> sf_count_t { return self(user).m_viewPosition; }};
    m_handle.reset(sf_open_virtual(&view, SFM_READ, &m_info, this));
    if (!m_handle)
        fail(whyNotAudio());
    if (const QString cause = limitPassed(m_info.samplerate, m_info.channels); !cause.isEmpty())
        fail(cause);
}

void SoundFile::openFile()
{
    const QFileInfo entry(m_file);
    if (!entry.exists())
        fail(QObject::tr("does not exist"));
    if (entry.isDir())
        fail(QObject::tr("is a folder, not an audio file"));
    // Opening a pipe would wait for ever.
    if (!entry.isFile())
        fail(QObject::tr("is not an ordinary file"));
    if (!m_file.open(QIODevice::ReadOnly))
        fail(QObject::tr("cannot be read (%1)").arg(m_file.errorString()));
    m_bodySize = m_file.size();
    if (m_bodySize == 0)
        fail(QObject::tr("is empty"));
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
    const QString cause = limitPassed(qFromLittleEndian<quint32>(format.constData() + 4),
                                      qFromLittleEndian<quint16>(format.constData() + 2));
    if (!cause.isEmpty())
        fail(cause);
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
    m_file.seek(0);
    const QByteArray start = m_file.read(4096);
    if (const QString format = foreignFormat(start); !format.isEmpty())
        return QObject::tr("holds %1 audio, which Tymbal cannot read; convert it to WAV or FLAC").arg(format);
    if (start.count('\0') == start.size())
        return QObject::tr("has only zeros where its header should be; the recorder may never have written it");
    if (std::ranges::any_of(std::array{"RIF", "fLaC", "OggS", "FORM", "ID3"},
                            [&](const char* magic) { return start.startsWith(magic); }))
        return QObject::tr("is damaged, cut short, or in an encoding that Tymbal cannot read");
    return QObject::tr("is not audio in a format that Tymbal reads (WAV, FLAC, AIFF, Ogg or MP3)");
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
