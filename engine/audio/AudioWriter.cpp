#include "engine/audio/AudioWriter.h"

#include "engine/audio/AudioReader.h"
#include "engine/audio/decode/WavChunks.h"
#include "engine/core/Error.h"
#include "engine/core/Files.h"

#include <QFileDevice>

#include <sndfile.h>

namespace tymbal {
namespace {

constexpr qsizetype longestComment = 16000;
constexpr Frame blockSamples = 65536;

/// Writes `frames` frames, which `next` hands over in interleaved pieces.
void write(const QString& path, const AudioFormat& format, SampleType type, const QByteArray& comment,
           const std::function<std::span<const float>(Frame done)>& next)
{
    struct Encoding {
        int subtype;
        int bytes;
    };
    constexpr std::array<Encoding, 5> encodings{{{SF_FORMAT_PCM_U8, 1},
                                                 {SF_FORMAT_PCM_16, 2},
                                                 {SF_FORMAT_PCM_24, 3},
                                                 {SF_FORMAT_PCM_32, 4},
                                                 {SF_FORMAT_FLOAT, 4}}};
    const Encoding encoding = encodings.at(static_cast<std::size_t>(type));
    const bool huge = format.frames * format.channels * encoding.bytes > 0xffff0000;
    if (comment.size() > longestComment)
        throw FileError(path, QObject::tr("cannot hold a comment of more than %1 bytes").arg(longestComment));

    writeFile(path, [&](QIODevice& device) {
        const auto fail = [&](const char* cause) {
            throw FileError(path, QObject::tr("cannot be written (%1)").arg(cause));
        };
        SF_INFO info{.samplerate = format.sampleRate,
                     .channels = format.channels,
                     .format = (huge ? SF_FORMAT_RF64 : SF_FORMAT_WAV) | encoding.subtype};
        std::unique_ptr<SNDFILE, decltype(&sf_close)> file(
            sf_open_fd(static_cast<QFileDevice&>(device).handle(), SFM_WRITE, &info, SF_FALSE), sf_close);
        if (!file)
            fail(sf_strerror(nullptr));
        sf_command(file.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
        // That chunk holds the time of writing, which would make equal clips differ.
        if (!huge)
            sf_command(file.get(), SFC_SET_ADD_PEAK_CHUNK, nullptr, SF_FALSE);
        if (!comment.isEmpty())
            sf_set_string(file.get(), SF_STR_COMMENT, comment.constData());
        for (Frame done = 0; done < format.frames;) {
            const std::span<const float> samples = next(done);
            const Frame frames = std::ssize(samples) / format.channels;
            if (sf_writef_float(file.get(), samples.data(), frames) != frames)
                fail(sf_strerror(file.get()));
            done += frames;
        }
        if (const int error = sf_close(file.release()))
            fail(sf_error_number(error));
    });
}

} // namespace

void writeWav(const QString& path, std::span<const float> samples, int sampleRate, const WavOptions& options)
{
    write(path, {sampleRate, options.channels, std::ssize(samples) / std::max(options.channels, 1)},
          options.floating ? SampleType::Float : SampleType::Int16, options.comment.toUtf8(),
          [&](Frame) { return samples; });
}

void writeClip(const QString& path, AudioReader& reader, const Span& span, const QString& comment,
               const Progress& progress)
{
    const FrameRange range = span.range.within(reader.format().whole());
    if (range.empty())
        throw FileError(path, QObject::tr("would hold no audio"));
    const int channels = span.channel == allChannels ? reader.format().channels : 1;
    std::vector<float> block;
    write(path, {reader.format().sampleRate, channels, range.length()}, reader.sampleType(), comment.toUtf8(),
          [&](Frame done) {
              const Frame frames = std::min(range.length() - done, blockSamples / channels);
              block.resize(frames * channels);
              if (span.channel == allChannels)
                  reader.readInterleaved(range.start + done, block);
              else
                  reader.read(range.start + done, span.channel, block);
              progress.advance(static_cast<double>(frames) / static_cast<double>(range.length()));
              return std::span<const float>(block);
          });
}

QString readWavComment(const QString& path)
{
    return readWavText(path, "ICMT");
}

} // namespace tymbal
