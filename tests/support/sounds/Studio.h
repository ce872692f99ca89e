#pragma once

#include "engine/audio/AudioWriter.h"
#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/data/Recording.h"
#include "engine/core/data/Segment.h"

#include <QTemporaryDir>

namespace tymbal::test {

/// Turns synthesised songs into recordings, whose files go when it does.
class Studio {
public:
    Recording record(const SynthesisedSong& song)
    {
        const QString name = path(QString::number(++m_count) + ".wav");
        writeWav(name, song.samples, song.sampleRate, {.floating = true});
        return {.id = RecordingId(m_count), .path = name, .format = {song.sampleRate, 1, std::ssize(song.samples)}};
    }
    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    int m_count = 0;
};

/// A song in pink noise.
inline SynthesisedSong sing(const Song& song, int sampleRate, double seconds, double snrDb, std::uint64_t seed = 1,
                            double peak = 0.25)
{
    SynthesisedSong sound = synthesise(song, sampleRate, seconds, seed, peak);
    addNoise(sound, {-3, seed}, snrDb);
    return sound;
}

/// The same song from another individual, or at another temperature.
inline Song varied(Song song, double pitch, double tempo)
{
    song.voice.carrierHz *= pitch;
    song.rhythm.syllableSeconds /= tempo;
    song.rhythm.periodSeconds /= tempo;
    song.rhythm.pauseSeconds /= tempo;
    return song;
}

inline void mixInto(SynthesisedSong& song, const SynthesisedSong& other)
{
    std::ranges::transform(song.samples, other.samples, song.samples.begin(), std::plus());
}

/// How many of `truth`, which is in order, have a segment that shares over half of their joint length.
inline qsizetype countFound(std::span<const FrameRange> truth, std::span<const Segment> segments)
{
    return std::ranges::count_if(segments, [&](const Segment& segment) {
        const FrameRange range = segment.span.range;
        const auto near = std::ranges::upper_bound(truth, (range.start + range.end) / 2, {}, &FrameRange::end);
        return near != truth.end() && 2 * range.within(*near).length() > range.joined(*near).length();
    });
}

} // namespace tymbal::test
