#include "engine/audio/AudioFlaw.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/decode/sources/SoundSource.h"
#include "engine/core/Error.h"
#include "engine/core/text/Text.h"

#include <QObject>

namespace tymbal {

bool isSilent(AudioReader& audio, const Progress& progress)
try {
    constexpr Frame longestPiece = 16384;
    const AudioFormat& format = audio.format();
    std::vector<float> samples;
    for (Frame start = 0, piece = 64; start < format.frames; start += piece) {
        progress.check();
        piece = std::min(2 * piece, longestPiece);
        samples.resize(piece * format.channels);
        audio.readInterleaved(start, samples);
        if (std::ranges::any_of(samples, [](float sample) { return sample != 0; }))
            return false;
    }
    return true;
} catch (const FileError&) {
    return false;
}

QString flawOf(AudioReader& audio, const Progress& progress)
{
    if (isSilent(audio, progress))
        return QObject::tr("%1: holds only silence; every sample is zero").arg(audio.path());
    // Only lossy files are joined, and they give floats.
    if (audio.sampleType() == SampleType::Float && openSource(audio.path(), progress)->facts().changesFormat) {
        return QObject::tr("%1: changes its sample rate or channels after %2, and only the sound before that is used; "
                           "convert it to WAV or FLAC to use it all")
            .arg(audio.path(), durationText(audio.format().seconds()));
    }
    if (!audio.isCutShort())
        return {};
    return QObject::tr("%1: was cut short or never finished; all the audio that is there, %2, is used")
        .arg(audio.path(), durationText(audio.format().seconds()));
}

} // namespace tymbal
