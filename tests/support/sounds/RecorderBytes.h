#pragma once

#include "tests/support/sounds/WavBytes.h"

#include <QByteArrayList>

/// What recorders note in their files, and FLAC copies, byte by byte.
namespace tymbal::test {

inline QByteArray audioMothComment()
{
    return "Recorded at 20:00:00 14/07/2024 (UTC) by AudioMoth 0123456789ABCDEF at medium gain while battery was 4.2V "
           "and temperature was 21.5C.";
}

inline QByteArray tenSamples()
{
    return chunk("data", ramp(10));
}

/// `stamp` is the date and the time, with nothing between them.
inline QByteArray bext(const QByteArray& originator, const QByteArray& stamp, qint64 timeReference = 0)
{
    return chunk("bext", (QByteArray(256, '\0') + originator.leftJustified(64, '\0') + stamp + number(timeReference, 8))
                             .leftJustified(602, '\0'));
}

/// Of a recording made at 500 kHz on 2024-07-14 at 22:41:07.
inline QByteArray d500xBlock()
{
    QByteArray block = number(980, 4);
    for (const auto& [offset, text] :
         {std::pair{0xb4, "240714 22:41:07"},
          {0xc4, "D500X V2.2.6 140516, 17:19:14"},
          {0xf4, "f=500 PRE=OFF LEN=1"},
          {0x1d4, "S/N:    01059\r\nLAT:    12 30 36 S\r\nLON:    100 15 00 E\r\nTIMEZONE:    +07\r\n"}})
        block = block.leftJustified(offset, '\0') + text;
    return block.leftJustified(980, '\0');
}

inline QByteArray bigEndian(quint64 value, int bytes)
{
    QByteArray reversed = number(static_cast<qint64>(value), bytes);
    std::reverse(reversed.begin(), reversed.end());
    return reversed;
}

inline QByteArray flacBlock(int type, const QByteArray& content)
{
    return number(type, 1) + bigEndian(content.size(), 3) + content;
}

inline QByteArray vorbisComments(const QByteArrayList& comments)
{
    QByteArray content = chunk({}, "vendor") + number(comments.size(), 4);
    for (const QByteArray& comment : comments)
        content += chunk({}, comment);
    return flacBlock(4, content);
}

/// As flac --keep-foreign-metadata keeps it.
inline QByteArray keptChunk(const QByteArray& wavChunk)
{
    return flacBlock(2, "riff" + wavChunk);
}

inline QByteArray withCrc(const QByteArray& bytes, int width, unsigned polynomial)
{
    unsigned crc = 0;
    for (const char byte : bytes) {
        crc ^= static_cast<unsigned>(static_cast<quint8>(byte)) << (width - 8);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1) ^ ((crc >> (width - 1) & 1) != 0 ? polynomial : 0);
    }
    return bytes + bigEndian(crc, width / 8);
}

/// Up to 127 frames of 4,096 mono 16-bit samples, stored verbatim.
inline QByteArray flac(const QByteArray& samples, int rate, const QByteArrayList& blocks = {})
{
    constexpr qsizetype frameSamples = 4096;
    constexpr int lastPadding = 0x81;
    const quint64 format = static_cast<quint64>(rate) << 44 | 15ULL << 36 | static_cast<quint64>(samples.size() / 2);
    QByteArray bytes = "fLaC" +
                       flacBlock(0, bigEndian(frameSamples, 2).repeated(2) + QByteArray(6, '\0') +
                                        bigEndian(format, 8) + QByteArray(16, '\0')) +
                       blocks.join() + flacBlock(lastPadding, {});
    for (qsizetype frame = 0; 2 * frame * frameSamples < samples.size(); ++frame) {
        QByteArray piece = samples.mid(2 * frame * frameSamples, 2 * frameSamples);
        for (qsizetype i = 0; i < piece.size(); i += 2)
            std::swap(piece[i], piece[i + 1]);
        const QByteArray header = bigEndian(0xfff87008, 4) + number(frame, 1) + bigEndian(piece.size() / 2 - 1, 2);
        bytes += withCrc(withCrc(header, 8, 0x07) + '\2' + piece, 16, 0x8005);
    }
    return bytes;
}

} // namespace tymbal::test
