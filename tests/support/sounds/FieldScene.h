#pragma once

#include "engine/audio/AudioWriter.h"
#include "engine/audio/Resampler.h"
#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/numeric/Random.h"
#include "engine/dataset/Dataset.h"
#include "engine/dsp/Levels.h"
#include "engine/dsp/spectra/PowerSpectrum.h"
#include "engine/store/tables/Manifest.h"

#include <numeric>

namespace tymbal::test {

/// Field audio with a known truth: real background clips end to end, and real songs placed on them.
class FieldScene {
public:
    static constexpr int rate = 44100;
    static constexpr double sceneSeconds = 600;
    static constexpr double slotSeconds = 12;
    static constexpr double longestSong = 6;
    static constexpr double snrDb = 10;
    /// Songs that overlap have their peaks at least this factor apart.
    static constexpr double bandsApart = 1.6;

    struct Placed {
        FrameRange range;
        QStringList lineage; ///< its species last
        bool overlapped = false;
    };

    FieldScene(const QString& backgroundManifest, const Dataset& songs)
    {
        for (const ManifestEntry& entry : readManifest(backgroundManifest).entries)
            m_noises.push_back(scaledTo(samplesOf(entry.path), noisePower));
        for (const Sound& sound : songs.sounds) {
            AudioReader audio(sound.recording.path);
            if (audio.format().seconds() < longestSong / 3)
                continue;
            m_songs.push_back(
                {scaledTo(loudestPart(samplesOf(audio.path())), noisePower * powerRatio(snrDb)),
                 songs.ancestors[sound.classIndex] + QStringList(songs.classes[sound.classIndex]),
                 powerSpectrum(audio, {audio.format().whole(), allChannels, Band{1000, 20000}}, {}).peakHz});
        }
    }

    /// One song a slot, and in every third slot a second species in another band. The truth is in order of slots.
    std::vector<Placed> write(const QString& path, std::uint64_t seed) const
    {
        Random random(seed);
        std::vector<float> samples;
        while (std::ssize(samples) < toFrames(sceneSeconds, rate)) {
            const std::vector<float>& noise = m_noises[random.below(m_noises.size())];
            samples.insert(samples.end(), noise.begin(), noise.end());
        }
        samples.resize(toFrames(sceneSeconds, rate));
        // Many clips are padded with digital silence, which no microphone gives.
        addNoise(samples, rate, {-3, seed}, {0, rate / 2.0}, noisePower / 100);

        std::vector<Placed> truth;
        for (int slot = 0; slot < sceneSeconds / slotSeconds; ++slot) {
            std::vector<const Excerpt*> singers = {&m_songs[random.below(m_songs.size())]};
            for (int tries = 0; slot % 3 == 2 && singers.size() == 1 && tries < 100; ++tries) {
                const Excerpt& other = m_songs[random.below(m_songs.size())];
                if (other.lineage != singers[0]->lineage &&
                    std::abs(std::log(other.peakHz / singers[0]->peakHz)) > std::log(bandsApart))
                    singers.push_back(&other);
            }
            for (const Excerpt* song : singers) {
                const Frame start = toFrames(slot * slotSeconds + random.uniform(2, 3), rate);
                std::ranges::transform(song->samples, std::span(samples).subspan(start), samples.begin() + start,
                                       std::plus());
                truth.push_back({{start, start + std::ssize(song->samples)}, song->lineage, singers.size() > 1});
            }
        }
        writeWav(path, samples, rate);
        return truth;
    }

private:
    static constexpr double noisePower = 4e-5;

    struct Excerpt {
        std::vector<float> samples;
        QStringList lineage;
        double peakHz = 0;
    };

    static std::vector<float> samplesOf(const QString& path)
    {
        AudioReader audio(path);
        ResampledReader reader(audio, rate);
        return reader.read(reader.format().whole());
    }

    static double powerOf(std::span<const float> samples)
    {
        return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / samples.size();
    }

    static std::vector<float> scaledTo(std::vector<float> samples, double power)
    {
        const float gain = std::sqrt(power / powerOf(samples));
        for (float& sample : samples)
            sample *= gain;
        return samples;
    }

    static std::vector<float> loudestPart(std::span<const float> samples)
    {
        std::span loudest = samples.first(std::min<std::size_t>(samples.size(), toFrames(longestSong, rate)));
        for (std::size_t start = rate; start + loudest.size() <= samples.size(); start += rate) {
            if (const std::span part = samples.subspan(start, loudest.size()); powerOf(part) > powerOf(loudest))
                loudest = part;
        }
        return {loudest.begin(), loudest.end()};
    }

    std::vector<std::vector<float>> m_noises;
    std::vector<Excerpt> m_songs;
};

} // namespace tymbal::test
