#include "engine/audio/AudioReader.h"

#include "engine/audio/decode/Decoder.h"
#include "engine/core/Error.h"
#include "engine/core/numeric/Vectorised.h"

#include <QObject>

namespace tymbal {
namespace {

float toSample(short value)
{
    return value * (1.0F / 32768);
}

// Besides NaN and infinity this drops numbers, found only in damaged files, whose power would overflow.
float toSample(float value)
{
    return std::abs(value) < 1e10F ? value : 0.0F;
}

/// One channel, or the mean, of interleaved frames. Loops with a fixed stride are the ones that vectorise.
template <class Stored>
constexpr Vectorised mix = [](const Stored* stored, Frame frames, int channels, int channel, float* samples) {
    if (channels == 1) {
        for (Frame i = 0; i < frames; ++i)
            samples[i] = toSample(stored[i]);
    } else if (channels == 2) {
        const float left = channel == allChannels ? 0.5F : 1.0F - channel;
        for (Frame i = 0; i < frames; ++i)
            samples[i] = left * toSample(stored[2 * i]) + (1 - left) * toSample(stored[2 * i + 1]);
    } else {
        const int first = channel == allChannels ? 0 : channel;
        const int count = channel == allChannels ? channels : 1;
        for (Frame i = 0; i < frames; ++i) {
            float sum = 0;
            for (int c = first; c < first + count; ++c)
                sum += toSample(stored[i * channels + c]);
            samples[i] = sum / count;
        }
    }
};

/// Fills `samples`, which has `width` of them for each frame: 1, or as many as the file has channels.
void fill(Decoder& decoder, Frame start, int channel, int width, std::span<float> samples)
{
    const FrameRange wanted{start, start + std::ssize(samples) / width};
    FrameRange rest = decoder.format().whole().within(wanted);
    std::ranges::fill(samples.first((rest.start - start) * width), 0.0F);
    std::ranges::fill(samples.subspan((rest.end - start) * width), 0.0F);
    const int channels = decoder.format().channels;
    const auto take = [&]<class Stored>(std::span<const Stored> piece) {
        const Frame frames = std::ssize(piece) / channels;
        mix<Stored>(piece.data(), frames * width, channels / width, channel,
                    samples.data() + (rest.start - start) * width);
        rest.start += frames;
    };
    while (!rest.empty()) {
        if (decoder.holdsShorts())
            take(decoder.shorts(rest.start, rest.length()));
        else
            take(decoder.floats(rest.start, rest.length()));
    }
}

} // namespace

AudioReader::AudioReader(const QString& path, int trueRate) : m_decoder(std::make_unique<Decoder>(path, trueRate)) {}

AudioReader::AudioReader(const Recording& recording) : AudioReader(recording.path, recording.format.sampleRate)
{
    // Labels belong to the frames that were counted, and some were counted without a triggered file's silences.
    if (recording.format.frames == format().frames - restoredFrames())
        m_decoder->leaveGapsOut();
    // Others were counted to the end of the first of several joined streams.
    m_decoder->endJoinedAt(recording.format.frames);
    // A kept run or a survey knows a recording's true rate, but not its factor.
    const bool sameRate = format().frames == recording.format.frames ||
                          std::round(headerRate() * recording.notes.timeExpansion) == recording.format.sampleRate;
    if (!sameRate || format().channels != recording.format.channels)
        throw FileError(path(), QObject::tr("has another sample rate or other channels than when it was added"));
}

AudioReader::~AudioReader() = default;
AudioReader::AudioReader(AudioReader&&) noexcept = default;
AudioReader& AudioReader::operator=(AudioReader&&) noexcept = default;

const QString& AudioReader::path() const
{
    return m_decoder->path();
}

const AudioFormat& AudioReader::format() const
{
    return m_decoder->format();
}

SampleType AudioReader::sampleType() const
{
    return m_decoder->sampleType();
}

int AudioReader::headerRate() const
{
    return m_decoder->headerRate();
}

Frame AudioReader::restoredFrames() const
{
    return m_decoder->restoredFrames();
}

bool AudioReader::isCutShort() const
{
    return m_decoder->isCutShort();
}

void AudioReader::read(Frame start, int channel, std::span<float> samples)
{
    if (channel < allChannels || channel >= format().channels)
        throw FileError(path(), QObject::tr("has no channel %1").arg(channel + 1LL));
    fill(*m_decoder, start, channel == allChannels ? m_decoder->mixChannel() : channel, 1, samples);
}

std::vector<float> AudioReader::read(FrameRange range, int channel)
{
    std::vector<float> samples(std::max<Frame>(range.length(), 0));
    read(range.start, channel, samples);
    return samples;
}

void AudioReader::readInterleaved(Frame start, std::span<float> samples)
{
    fill(*m_decoder, start, allChannels, format().channels, samples);
}

} // namespace tymbal
