#pragma once

#include "engine/audio/AudioReader.h"
#include "engine/audio/AudioWriter.h"

#include <QTemporaryDir>

#include <numbers>

namespace tymbal::test {

/// Turns samples into readers, through files that go when it does.
class SoundFiles {
public:
    /// One list of samples for each channel, all of one length. Floats are kept exactly.
    AudioReader open(const std::vector<std::vector<float>>& channels, int sampleRate)
    {
        std::vector<float> interleaved(channels.size() * channels[0].size());
        for (std::size_t i = 0; i < interleaved.size(); ++i)
            interleaved[i] = channels[i % channels.size()][i / channels.size()];
        const QString path = m_folder.filePath(QString::number(m_count++) + ".wav");
        writeWav(path, interleaved, sampleRate, {.channels = static_cast<int>(channels.size()), .floating = true});
        return AudioReader(path);
    }

private:
    QTemporaryDir m_folder;
    int m_count = 0;
};

/// `samples` with a sine added.
inline std::vector<float> withTone(std::vector<float> samples, int sampleRate, double hz, double amplitude)
{
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] += static_cast<float>(amplitude * std::sin(2 * std::numbers::pi * hz * i / sampleRate + 1));
    return samples;
}

} // namespace tymbal::test
