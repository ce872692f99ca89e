#include "engine/audio/metadata/FileMetadata.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/decode/ContainerTags.h"
#include "engine/audio/decode/WavChunks.h"
#include "engine/audio/decode/sources/SkimmedFile.h"
#include "engine/audio/metadata/OtherContainers.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <array>
#include <cmath>
#include <sndfile.hh>

namespace tymbal {
namespace {

constexpr qint64 d500xBlockSize = 980;

/// The first samples of a FLAC file, as the bytes of a WAV file.
QByteArray startOfFlac(const QString& path)
{
    QFile device(path);
    device.open(QIODevice::ReadOnly);
    SndfileHandle file(device.handle(), false);
    std::array<short, d500xBlockSize / 2> samples{};
    const sf_count_t count = file.channels() == 1 ? file.read(samples.data(), samples.size()) : 0;
    QByteArray bytes(2 * count, '\0');
    qToLittleEndian<short>(samples.data(), count, bytes.data());
    return bytes;
}

QByteArray d500xBlockIn(const QByteArray& startOfSound)
{
    constexpr qsizetype firmwareAt = 0xc4;
    const bool found = startOfSound.size() == d500xBlockSize && startOfSound.mid(firmwareAt).startsWith("D500X");
    return found ? startOfSound : QByteArray();
}

} // namespace

FileMetadata::FileMetadata(const QString& path)
{
    SkimmedFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return;
    const WavChunks chunks(file);
    m_isWav = chunks.isWav();
    if (m_isWav) {
        readChunks(chunks);
        if (const WavChunks::Chunk* data = chunks.find("data"))
            m_d500xBlock = d500xBlockIn(chunks.bytesAt(data->offset, d500xBlockSize));
    } else {
        const ContainerTags container = readContainerTags(file);
        m_tags = container.text;
        m_statedSeconds = container.seconds;
        ContainerNotes notes = readContainerNotes(file);
        m_tags.insert(notes.tags);
        m_headerRate = notes.flacRate;
        QBuffer kept(&notes.wav);
        if (kept.open(QIODevice::ReadOnly))
            readChunks(WavChunks(kept));
        // Only at the D500X's own rates, since this costs a decoder.
        if (notes.flacRate == 300'000 || notes.flacRate == 500'000)
            m_d500xBlock = d500xBlockIn(startOfFlac(path));
    }
    // Each program has its own name for a comment, and none has one for GUANO.
    m_comment = QStringList{tag("comment"), tag("comments"), tag("description")}.join('\n');
    for (const QString& value : std::as_const(m_tags)) {
        if (value.startsWith("GUANO|Version"))
            m_guano += value.split('\n');
    }
}

void FileMetadata::readChunks(const WavChunks& chunks)
{
    m_guano = chunks.text("guan").split('\n');
    for (const auto& [id, name] :
         {std::pair{"ICMT", "comment"}, {"IART", "artist"}, {"ICRD", "date"}, {"ISFT", "encoder"}}) {
        if (chunks.find(id))
            m_tags[name] = chunks.text(id).trimmed();
    }
    for (const char* id : {"bext", "iXML"})
        m_chunks[id] = chunks.content(id);
    if (const QByteArray format = chunks.content("fmt "); format.size() >= 8)
        m_headerRate = qFromLittleEndian<quint32>(format.constData() + 4);
    readWamd(chunks);
}

// The chunk may hold a spoken note of any size, so its fields are read one by one.
void FileMetadata::readWamd(const WavChunks& chunks)
{
    constexpr qint64 fieldHeaderSize = 6;
    constexpr qint64 longestField = 256;
    constexpr int mostFields = 100;
    const WavChunks::Chunk* chunk = chunks.find("wamd");
    qint64 offset = 0;
    for (int field = 0; chunk && field < mostFields && offset < chunk->size; ++field) {
        const QByteArray bytes =
            chunks.bytesAt(chunk->offset + offset, std::min(chunk->size - offset, fieldHeaderSize + longestField));
        if (bytes.size() < fieldHeaderSize)
            return;
        const qint64 size = qFromLittleEndian<quint32>(bytes.constData() + 2);
        m_wamd.emplace(Wamd{qFromLittleEndian<quint16>(bytes.constData())}, bytes.mid(fieldHeaderSize, size));
        offset += fieldHeaderSize + size;
    }
}

QString FileMetadata::guano(const QString& key) const
{
    for (const QStringView line : m_guano) {
        const qsizetype colon = line.indexOf(u':');
        if (colon > 0 && line.first(colon).trimmed().compare(key, Qt::CaseInsensitive) == 0)
            return line.sliced(colon + 1).trimmed().toString();
    }
    return {};
}

QString FileMetadata::wamd(Wamd field) const
{
    const auto found = m_wamd.find(field);
    if (found == m_wamd.end())
        return {};
    const QByteArray& bytes = found->second;
    if (field == Wamd::TimeExpansion && bytes.size() >= 2)
        return QString::number(qFromLittleEndian<quint16>(bytes.constData()));
    return QString::fromUtf8(bytes).remove(QChar::Null).trimmed();
}

int FileMetadata::timeExpansion() const
{
    // A file whose header was given back its true, ultrasonic rate may keep the field.
    constexpr int highestExpandedRate = 96000;
    if (m_headerRate > highestExpandedRate && guano("Samplerate").toInt() == m_headerRate)
        return 1;
    // A D500X notes its rate in kHz, which stays when a program slows the header's.
    static const QRegularExpression d500xRate(R"(f=(\d{3}) )");
    const double d500xHz = 1000 * d500xRate.match(QString::fromLatin1(m_d500xBlock)).captured(1).toDouble();
    for (const double factor :
         {guano("TE").toDouble(), wamd(Wamd::TimeExpansion).toDouble(), d500xHz / std::max(m_headerRate, 1.0)}) {
        if (factor >= 1 && factor <= AudioReader::mostExpansion && factor == std::floor(factor) &&
            factor * m_headerRate <= AudioReader::highestRate)
            return static_cast<int>(factor);
    }
    return 1;
}

bool FileMetadata::isTriggered(const QString& fileName) const
{
    static const QRegularExpression name(R"((_\d{6}|^[0-9A-F]{8})T(?![a-z0-9]))",
                                         QRegularExpression::CaseInsensitiveOption);
    return m_comment.contains("mplitude threshold") || m_comment.contains("requency trigger") ||
           name.match(fileName).hasMatch() || name.match(guano("Original Filename")).hasMatch();
}

} // namespace tymbal
