#pragma once

#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/numeric/Random.h"
#include "engine/dsp/spectra/Fft.h"

#include <array>
#include <bit>

namespace tymbal::test {

enum class SongKind { Chirp, Trill, Buzz, Cicada, Clicks, FlightTone, Ultrasound, Crescendo, TwoSpecies };

inline constexpr std::array songKindNames{"chirp",       "trill",      "buzz",      "cicada",     "clicks",
                                          "flight tone", "ultrasound", "crescendo", "two species"};

/// Draws songs of each kind, with carriers, rates, duty cycles and envelopes from wide ranges.
class SongLottery {
public:
    explicit SongLottery(std::uint64_t seed) : m_random(seed) {}

    int sampleRate(SongKind kind)
    {
        constexpr std::array rates{22050, 32000, 44100, 48000, 96000, 192000};
        return rates[kind == SongKind::Ultrasound ? 4 + m_random.below(2) : m_random.below(rates.size())];
    }

    /// One song, or two for TwoSpecies.
    std::vector<Song> songs(SongKind kind, int sampleRate)
    {
        const double topHz = std::min(0.45 * sampleRate, 20000.0);
        switch (kind) {
        case SongKind::Chirp:
            return {chirp(tone(between(2500, 8000)))};
        case SongKind::Trill:
            return {trill(tone(between(2000, 8000)), m_random.uniform(0.75, 0.92))};
        case SongKind::Buzz:
            return {buzz(rasp(between(5000, topHz / 1.4)))};
        case SongKind::Cicada:
            return {cicada(between(3500, topHz / 1.4))};
        case SongKind::Clicks:
            return {clicks(between(3000, topHz / 1.4))};
        case SongKind::FlightTone:
            return {flightTone()};
        case SongKind::Ultrasound: {
            const double hz = between(24000, 0.34 * sampleRate);
            return {either() ? chirp(tone(hz)) : buzz(rasp(hz))};
        }
        case SongKind::Crescendo: {
            Song song = either() ? trill(tone(between(2500, 8000)), m_random.uniform(0.4, 0.7))
                                 : buzz(rasp(between(5000, topHz / 1.4)));
            song.rhythm.syllablesPerEcheme = 10 + m_random.below(20);
            song.rhythm.crescendoDb = m_random.uniform(10, 20);
            return {song};
        }
        case SongKind::TwoSpecies:
            break;
        }
        const double lowHz = between(2200, std::min(5000.0, topHz / 3));
        const Song low = either() ? chirp(tone(lowHz)) : trill(tone(lowHz), m_random.uniform(0.5, 0.8));
        return {low, either() ? chirp(tone(lowHz * between(1.5, 2.6))) : buzz(rasp(between(2.1 * lowHz, topHz / 1.4)))};
    }

private:
    double between(double low, double high) { return std::exp(m_random.uniform(std::log(low), std::log(high))); }
    bool either() { return m_random.below(2) == 0; }

    Voice tone(double hz)
    {
        return {.carrierHz = hz,
                .sweep = either() ? 0 : m_random.uniform(-0.12, 0.03),
                .harmonicsDb = {m_random.uniform(-40, -12), m_random.uniform(-40, -18)},
                .attack = between(0.05, 0.5),
                .release = between(0.1, 0.5),
                .easing = either() ? 1.0 : 2.0};
    }

    Voice rasp(double hz)
    {
        Voice voice = tone(hz);
        voice.harmonicsDb.clear();
        voice.bandwidthHz = hz * m_random.uniform(0.25, 0.7);
        voice.toothRateHz = between(400, 2000);
        voice.toothDepth = either() ? 0 : m_random.uniform(0.3, 1);
        return voice;
    }

    Rhythm rhythm(double period, double duty, int count)
    {
        return {period * duty, period, count, 2 * period + between(0.1, 0.7), between(0.01, 0.06)};
    }

    Song chirp(const Voice& voice)
    {
        Song song{voice, rhythm(between(0.015, 0.06), m_random.uniform(0.35, 0.7), 2 + m_random.below(6))};
        song.rhythm.crescendoDb = m_random.uniform(0, 5);
        return song;
    }

    /// One in three never pauses.
    Song trill(const Voice& voice, double duty)
    {
        return {voice, rhythm(between(0.012, 0.045), duty, m_random.below(3) == 0 ? 100000 : 20 + m_random.below(80))};
    }

    Song buzz(const Voice& voice)
    {
        return {voice, rhythm(between(0.012, 0.16), m_random.uniform(0.4, 0.8), 6 + m_random.below(25))};
    }

    /// Each unbroken bout is one syllable.
    Song cicada(double hz)
    {
        const double seconds = between(1, 9.5);
        return {{.carrierHz = hz,
                 .bandwidthHz = hz * m_random.uniform(0.1, 0.5),
                 .attack = between(0.02, 0.3) / seconds,
                 .release = between(0.02, 0.3) / seconds,
                 .toothRateHz = between(120, 500),
                 .toothDepth = m_random.uniform(0.3, 0.9)},
                {seconds, 2 * seconds, 1, between(0.15, 0.8), 0.02}};
    }

    Song clicks(double hz)
    {
        const double seconds = m_random.uniform(0.001, 0.003);
        const bool single = m_random.below(3) == 0;
        return {{.carrierHz = hz,
                 .bandwidthHz = either() ? 0 : hz * m_random.uniform(0.3, 0.7),
                 .attack = between(0.05, 0.5),
                 .release = 0.5,
                 .decayDb = either() ? 0 : m_random.uniform(10, 25)},
                {seconds, between(0.015, 0.15), single ? 1 : 5 + m_random.below(20), between(0.15, 0.5),
                 single ? 0.12 : between(0.01, 0.1)}};
    }

    Song flightTone()
    {
        const double seconds = between(0.25, 2);
        return {{.carrierHz = between(180, 800),
                 .sweep = m_random.uniform(-0.1, 0.1),
                 .harmonicsDb = {m_random.uniform(-12, 0), m_random.uniform(-18, -5), m_random.uniform(-24, -10)},
                 .attack = between(0.03, 0.4),
                 .release = between(0.03, 0.4)},
                {seconds, 2 * seconds, 1, between(0.3, 1.5), 0.1}};
    }

    Random m_random;
};

/// The band in which a song's signal-to-noise ratio is set: that of its first harmonic, to the half-power points of a
/// noisy one, but at least a tenth of the carrier and 100 Hz wide.
inline Band measuringBand(const Song& song)
{
    const Voice& voice = song.voice;
    const double own =
        (voice.carrierHz * std::abs(voice.sweep) + voice.bandwidthHz) / 2 + 2 / song.rhythm.syllableSeconds;
    const double reach = std::max({own, voice.carrierHz / 20, 50.0});
    return {std::max(voice.carrierHz - reach, 0.0), voice.carrierHz + reach};
}

/// The sum of the squares of what `samples` hold within `band`.
inline double energyIn(Band band, std::span<const float> samples, int sampleRate)
{
    Fft fft(std::bit_ceil(samples.size()));
    std::ranges::fill(fft.samples(), 0.0F);
    std::ranges::copy(samples, fft.samples().begin());
    fft.forward();
    const auto bin = [&](double hz) {
        return std::min<std::size_t>(std::lround(hz * fft.size() / sampleRate), fft.bins());
    };
    double sum = 0;
    for (std::size_t k = bin(band.lowHz); k < bin(band.highHz); ++k)
        sum += std::norm(fft.spectrum()[k]);
    return 2 * sum / fft.size();
}

struct Mixture {
    std::vector<float> song;           ///< at 0 dB against the noise
    std::vector<FrameRange> syllables; ///< of all the songs, sorted by start

    /// Each song's mean power within its syllables and its measuringBand() equals that of `noise` in the same band.
    Mixture(const std::vector<Song>& songs, std::span<const float> noise, int sampleRate, std::uint64_t seed)
        : song(noise.size())
    {
        for (const Song& each : songs) {
            const SynthesisedSong sound =
                synthesise(each, sampleRate, toSeconds(std::ssize(noise), sampleRate), ++seed);
            Frame sung = 0;
            for (const FrameRange syllable : sound.syllables)
                sung += syllable.length();
            if (sung == 0)
                continue;
            const Band band = measuringBand(each);
            const double gain = std::sqrt(energyIn(band, noise, sampleRate) / noise.size() /
                                          (energyIn(band, sound.samples, sampleRate) / sung));
            for (std::size_t i = 0; i < song.size(); ++i)
                song[i] += static_cast<float>(gain * sound.samples[i]);
            syllables.insert(syllables.end(), sound.syllables.begin(), sound.syllables.end());
        }
        std::ranges::sort(syllables);
    }

    std::vector<float> over(std::vector<float> noise, double snrDb) const
    {
        const auto gain = static_cast<float>(std::pow(10, snrDb / 20));
        for (std::size_t i = 0; i < noise.size(); ++i)
            noise[i] += gain * song[i];
        return noise;
    }
};

} // namespace tymbal::test
