#include "AudioReader.h"

#include "Error.h"

#include <QFile>

#include <sndfile.h>

namespace tymbal {

struct AudioReader::File {
    QString path;
    AudioFormat format;
    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle{nullptr, sf_close};
    Frame position = 0;
    std::vector<float> interleaved;
};

AudioReader::AudioReader(const QString& path) : m_file(std::make_unique<File>())
{
    SF_INFO info{};
    m_file->path = path;
    m_file->handle.reset(sf_open(QFile::encodeName(path).constData(), SFM_READ, &info));
    if (!m_file->handle)
        throw FileError(path, QString::fromUtf8(sf_strerror(nullptr)));
    if (info.frames <= 0)
        throw FileError(path, QObject::tr("holds no audio"));
    m_file->format = {info.samplerate, info.channels, info.frames};
}

AudioReader::~AudioReader() = default;
AudioReader::AudioReader(AudioReader&&) noexcept = default;
AudioReader& AudioReader::operator=(AudioReader&&) noexcept = default;

const QString& AudioReader::path() const
{
    return m_file->path;
}

const AudioFormat& AudioReader::format() const
{
    return m_file->format;
}

void AudioReader::read(Frame start, int channel, std::span<float> samples)
{
    std::ranges::fill(samples, 0.0F);
    const FrameRange range = FrameRange{start, start + std::ssize(samples)}.within(format().whole());
    if (range.empty())
        return;
    const int channels = format().channels;
    m_file->interleaved.resize(range.length() * channels);
    if (m_file->position != range.start)
        sf_seek(m_file->handle.get(), range.start, SEEK_SET);
    m_file->position = range.start + sf_readf_float(m_file->handle.get(), m_file->interleaved.data(), range.length());
    if (m_file->position != range.end)
        throw FileError(path(), QObject::tr("is damaged"));
    for (Frame i = 0; i < range.length(); ++i) {
        float& sample = samples[range.start - start + i];
        for (int c = 0; c < channels; ++c) {
            if (channel == allChannels || channel == c)
                sample += m_file->interleaved[i * channels + c] / (channel == allChannels ? channels : 1);
        }
    }
}

std::vector<float> AudioReader::read(FrameRange range, int channel)
{
    std::vector<float> samples(range.length());
    read(range.start, channel, samples);
    return samples;
}

} // namespace tymbal
