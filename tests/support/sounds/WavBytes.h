#pragma once

#include <QByteArray>
#include <QtEndian>

/// WAV files byte by byte, as recorders write them.
namespace tymbal::test {

inline QByteArray number(qint64 value, int bytes)
{
    const auto little = qToLittleEndian(value);
    return {reinterpret_cast<const char*>(&little), bytes};
}

inline QByteArray chunk(const QByteArray& id, const QByteArray& content)
{
    return id + number(content.size(), 4) + content;
}

inline QByteArray riff(const QByteArray& chunks, int rate = 8000, int channels = 1, int encoding = 1)
{
    const QByteArray format = number(encoding, 2) + number(channels, 2) + number(rate, 4) +
                              number(2LL * rate * channels, 4) + number(2 * channels, 2) + number(16, 2);
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunks);
}

/// 16-bit samples that count up from 0.
inline QByteArray ramp(int frames)
{
    QByteArray bytes;
    for (int i = 0; i < frames; ++i)
        bytes += number(i, 2);
    return bytes;
}

inline QByteArray guano(const QByteArray& lines)
{
    return chunk("guan", "GUANO|Version: 1.0\n" + lines);
}

/// What a triggered AudioMoth stores in place of so many blocks of 256 silent samples.
inline QByteArray gapMarker(qint64 blocks)
{
    QByteArray bytes;
    for (int bit = 0; bit < 32; ++bit)
        bytes += number((blocks >> bit & 1) != 0 ? 1 : -1, 2);
    return bytes + QByteArray(448, '\0');
}

} // namespace tymbal::test
