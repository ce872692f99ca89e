#include "engine/audio/metadata/FileMetadata.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/decode/WavChunks.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace tymbal {

FileMetadata::FileMetadata(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return;
    const WavChunks chunks(file);
    m_guano = chunks.text("guan").split('\n');
    m_comment = chunks.text("ICMT");
    m_artist = chunks.text("IART");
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
    for (const QString& text : {guano("TE"), wamd(Wamd::TimeExpansion)}) {
        const double factor = text.toDouble();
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
