#include "engine/audio/decode/sources/SoundSource.h"

#include "engine/audio/AudioFiles.h"
#include "engine/audio/decode/ffmpeg/FfmpegSource.h"
#include "engine/audio/decode/sources/Container.h"
#include "engine/audio/decode/sources/JoinedSource.h"
#include "engine/audio/decode/sources/MpegSource.h"
#include "engine/audio/decode/sources/SkimmedFile.h"
#include "engine/audio/decode/sources/SndfileSource.h"
#include "engine/audio/decode/sources/Streams.h"
#include "engine/core/Error.h"

namespace tymbal {
namespace {

std::unique_ptr<SoundSource> openOgg(const QString& path, ByteRange bytes, const SoundFacts*)
{
    return openSndfileSource(path, bytes);
}

std::unique_ptr<SoundSource> openByContent(QFile& file, const Progress& progress)
{
    const QString path = file.fileName();
    const Container container = containerOf(file);
    const auto openMpeg = [&] { return openJoined(file, container.bytes, mpegStreamsIn, openMpegSource); };
    switch (container.kind) {
    case Container::Kind::Plain:
        return openSndfileSource(path, container.bytes);
    case Container::Kind::Mpeg:
        return openMpeg();
    case Container::Kind::Ffmpeg:
        return openFfmpegSource(path, container.name, progress);
    case Container::Kind::Ogg:
    case Container::Kind::PlainCaf:
        // libsndfile needs no first pass, but it refuses Ogg with video, Speex or FLAC, and CAF that was cut short.
        try {
            return container.kind == Container::Kind::Ogg ? openJoined(file, container.bytes, oggStreamsIn, openOgg)
                                                          : openSndfileSource(path, container.bytes);
        } catch (const FileError&) {
            return openFfmpegSource(path, container.name, progress);
        }
    case Container::Kind::Foreign:
        throw FileError(path, QObject::tr("holds %1 audio, which Tymbal cannot read; convert it to WAV or FLAC")
                                  .arg(QString::fromLatin1(container.name)));
    case Container::Kind::Unknown:
        break;
    }
    try {
        return openSndfileSource(path, container.bytes);
    } catch (const FileError& refusal) {
        // An MP3 file may start with anything. But much else passes for its frames, so the name must agree.
        if (!path.endsWith(".mp3", Qt::CaseInsensitive))
            throw;
        try {
            return openMpeg();
        } catch (const FileError&) {
            throw refusal;
        }
    }
}

} // namespace

bool SoundSource::skip(Frame frames)
{
    constexpr Frame pieceFrames = 4096;
    std::vector<float> samples(std::clamp<Frame>(frames, 0, pieceFrames) * m_facts.format.channels);
    while (frames > 0) {
        const Frame got = read(std::span(samples).first(std::min(frames, pieceFrames) * m_facts.format.channels));
        if (got <= 0)
            return false;
        frames -= got;
    }
    return true;
}

bool SoundSource::holds(Frame frame)
{
    return seek(frame) && skip(1);
}

Frame SoundSource::findLength(FrameRange possible)
{
    if (possible.empty() || holds(possible.end - 1))
        return possible.end;
    --possible.end;
    while (!possible.empty()) {
        const Frame middle = possible.start + possible.length() / 2;
        if (holds(middle))
            possible.start = middle + 1;
        else
            possible.end = middle;
    }
    return possible.start;
}

std::unique_ptr<SoundSource> openSource(const QString& path, const Progress& progress)
{
    SkimmedFile file(path);
    openForReading(file);
    try {
        return openByContent(file, progress);
    } catch (const FileError&) {
        if (const QString cause = whyForeign(path); !cause.isEmpty())
            throw FileError(path, cause);
        throw;
    }
}

void checkLimits(const QString& path, qint64 sampleRate, int channels)
{
    if (sampleRate < AudioReader::lowestRate || sampleRate > AudioReader::highestRate) {
        throw FileError(path, QObject::tr("has a sample rate of %1 Hz; Tymbal reads %2 to %3 Hz")
                                  .arg(sampleRate)
                                  .arg(AudioReader::lowestRate)
                                  .arg(AudioReader::highestRate));
    }
    if (channels < 1 || channels > AudioReader::mostChannels) {
        throw FileError(
            path, QObject::tr("has %1 channels; Tymbal reads 1 to %2").arg(channels).arg(AudioReader::mostChannels));
    }
}

} // namespace tymbal
