#include "engine/audio/synth/SongSynthesiser.h"

#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"

#include <QObject>

#include <complex>
#include <utility>

namespace tymbal {
namespace {

using Complex = std::complex<double>;
constexpr double pi = std::numbers::pi;

double amplitudeOf(double decibels)
{
    return std::pow(10, decibels / 20);
}

/// Of mean 0 and variance 1. The sum of four uniform numbers is ten times cheaper than Random::normal().
double nearlyNormal(Random& random)
{
    const std::uint64_t bits = random.next();
    const auto sum = static_cast<int>((bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48));
    return (sum - 2 * 0xffff) * (std::numbers::sqrt3 / 0x10000);
}

/// Rises smoothly from 0 at 0 to 1 at 1, and stays there.
double ramp(double position, double easing)
{
    return position >= 1 ? 1 : std::pow(std::sin(pi / 2 * position), easing);
}

double highestCarrierHz(const Voice& voice)
{
    return voice.carrierHz * (1 + std::abs(voice.sweep) / 2);
}

/// The slowly changing amplitude and phase that spread a carrier into a band of noise. Its mean square is about 1.
class Roughness {
public:
    Roughness(double bandwidthHz, int sampleRate, Random& random)
        : m_random(random), m_step(bandwidthHz / 0.73 / sampleRate), m_from(draw()), m_to(draw())
    {
    }

    Complex next()
    {
        for (m_position += m_step; m_position >= 1; m_position -= 1)
            m_from = std::exchange(m_to, draw());
        return m_from + (m_to - m_from) * (m_position * m_position * (3 - 2 * m_position));
    }

private:
    Complex draw() { return Complex{nearlyNormal(m_random), nearlyNormal(m_random)} * 0.82; }

    Random& m_random;
    double m_step; ///< in draws a sample; easing between draws passes 0.73 of their rate at -3 dB
    double m_position = 0;
    Complex m_from;
    Complex m_to;
};

void singSyllable(const Voice& voice, int sampleRate, double level, Random& random, std::span<float> samples)
{
    std::vector<double> harmonics{1};
    for (const double decibels : voice.harmonicsDb) {
        if ((harmonics.size() + 1) * (highestCarrierHz(voice) + voice.bandwidthHz / 2) < sampleRate / 2.0)
            harmonics.push_back(amplitudeOf(decibels));
    }
    const auto length = static_cast<double>(samples.size());
    const double radians = 2 * pi * voice.carrierHz / sampleRate;
    const Complex glide = std::polar(1.0, radians * voice.sweep / length);
    Complex turn = std::polar(1.0, radians * (1 - voice.sweep / 2));
    Complex carrier = std::polar(1.0, random.uniform(0, 2 * pi));
    const double decay = amplitudeOf(-voice.decayDb / length);
    Roughness roughness(voice.bandwidthHz, sampleRate, random);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        Complex wave = 0;
        for (std::size_t h = harmonics.size(); h-- > 0;)
            wave = (wave + harmonics[h]) * carrier;
        if (voice.bandwidthHz > 0)
            wave *= roughness.next();
        const double position = (i + 0.5) / length;
        const double teeth = i * voice.toothRateHz / sampleRate;
        const double sinceTooth = teeth - std::floor(teeth);
        const double dip = 4 * sinceTooth * (1 - sinceTooth);
        samples[i] = static_cast<float>(level * ramp(position / voice.attack, voice.easing) *
                                        ramp((1 - position) / voice.release, voice.easing) *
                                        (1 - voice.toothDepth * dip * dip) * wave.real());
        carrier *= turn;
        turn *= glide;
        level *= decay;
    }
}

void checkSingable(const Song& song, int sampleRate)
{
    if (highestCarrierHz(song.voice) >= sampleRate / 2.0)
        throw UsageError(QObject::tr("the song's carrier is too high for a sample rate of %1 Hz").arg(sampleRate));
    const Rhythm& rhythm = song.rhythm;
    if (rhythm.syllablesPerEcheme < 1 || rhythm.syllableSeconds <= 0 || rhythm.pauseSeconds <= 0 ||
        rhythm.periodSeconds <= rhythm.syllableSeconds)
        throw UsageError(QObject::tr("a song needs syllables, and gaps between them"));
}

void scaleToPeak(SynthesisedSong& song, double peak)
{
    float largest = 0;
    for (const float sample : song.samples)
        largest = std::max(largest, std::abs(sample));
    Frame frames = 0;
    double energy = 0;
    for (const FrameRange syllable : song.syllables) {
        frames += syllable.length();
        for (float& sample : std::span(song.samples).subspan(syllable.start, syllable.length())) {
            sample *= static_cast<float>(peak / largest);
            energy += sample * sample;
        }
    }
    song.power = energy / std::max<Frame>(frames, 1);
}

} // namespace

Song Song::chirp()
{
    return {{.carrierHz = 4700, .sweep = -0.08, .harmonicsDb = {-28, -22}}, {.crescendoDb = 5}};
}

Song Song::trill()
{
    return {{.carrierHz = 2900, .sweep = -0.05, .harmonicsDb = {-24, -30}},
            {.syllableSeconds = 0.018, .periodSeconds = 0.026, .syllablesPerEcheme = 24, .pauseSeconds = 0.35}};
}

Song Song::buzz()
{
    return {{.carrierHz = 7500, .bandwidthHz = 4000, .attack = 0.15, .toothRateHz = 900, .toothDepth = 0.5},
            {.syllableSeconds = 0.05,
             .periodSeconds = 0.07,
             .syllablesPerEcheme = 12,
             .pauseSeconds = 0.5,
             .crescendoDb = 8}};
}

Song Song::clicks()
{
    return {{.carrierHz = 6500, .sweep = -0.4, .attack = 0.1, .release = 0.8},
            {.syllableSeconds = 0.002, .periodSeconds = 0.04, .syllablesPerEcheme = 10, .pauseSeconds = 0.4}};
}

Band Song::band(int sampleRate) const
{
    const double reach = voice.carrierHz * std::abs(voice.sweep) / 2 + voice.bandwidthHz + 2 / rhythm.syllableSeconds +
                         (voice.toothDepth > 0 ? voice.toothRateHz : 0);
    return {std::max(voice.carrierHz - reach, 0.0), std::min(voice.carrierHz + reach, sampleRate / 2.0)};
}

SynthesisedSong synthesise(const Song& song, int sampleRate, double seconds, std::uint64_t seed, double peak)
{
    checkSingable(song, sampleRate);
    const Rhythm& rhythm = song.rhythm;
    SynthesisedSong result{.sampleRate = sampleRate,
                           .samples = std::vector<float>(toFrames(std::max(seconds, 0.0), sampleRate)),
                           .band = song.band(sampleRate)};
    Random timing(Random::derive(seed, 0));
    Random sound(Random::derive(seed, 1));
    const auto varied = [&](double value, double times = 1) {
        return value * std::exp(timing.normal(0, times * rhythm.jitter));
    };

    double onset = varied(rhythm.pauseSeconds, 3);
    Frame earliest = 0;
    for (int place = 0;; place = (place + 1) % rhythm.syllablesPerEcheme) {
        const double offset = onset + varied(rhythm.syllableSeconds);
        const Frame start = std::max(toFrames(onset, sampleRate), earliest);
        const FrameRange syllable{start, std::max(toFrames(offset, sampleRate), start + 1)};
        if (syllable.end > std::ssize(result.samples))
            break;
        const int left = rhythm.syllablesPerEcheme - 1 - place;
        const double softerDb = left == 0 ? 0 : rhythm.crescendoDb * left / (left + place);
        singSyllable(song.voice, sampleRate, varied(amplitudeOf(-softerDb)), sound,
                     std::span(result.samples).subspan(syllable.start, syllable.length()));
        result.syllables.push_back(syllable);
        if (place == 0)
            result.echemes.push_back(syllable);
        result.echemes.back().end = syllable.end;
        earliest = syllable.end + 1;
        onset = offset +
                (left == 0 ? varied(rhythm.pauseSeconds, 3) : varied(rhythm.periodSeconds - rhythm.syllableSeconds));
    }
    scaleToPeak(result, peak);
    return result;
}

void addNoise(std::span<float> samples, int sampleRate, const Noise& noise, Band band, double power)
{
    // A pole every two octaves, each with a zero above it: the share of the way that lies between sets the slope.
    struct Shelf {
        double pole = 0;
        double zero = 0;
        double state = 0;
    };
    std::vector<Shelf> shelves;
    const double zeroOverPole = std::pow(4, std::clamp(noise.slopeDbPerOctave / -6, 0.0, 1.0));
    for (int hz = 50; zeroOverPole > 1 && hz < sampleRate / 2; hz *= 4) {
        const double pole = std::exp(-2 * pi * hz / sampleRate);
        shelves.push_back({pole, std::pow(pole, zeroOverPole)});
    }

    constexpr int steps = 2048;
    double passed = 0;
    for (int step = 0; step < steps; ++step) {
        const Complex z = std::polar(1.0, 2 * pi * (band.lowHz + band.widthHz() * (step + 0.5) / steps) / sampleRate);
        double response = 2 * band.widthHz() / sampleRate / steps;
        for (const Shelf& shelf : shelves)
            response *= std::norm(z - shelf.zero) / std::norm(z - shelf.pole);
        passed += response;
    }

    const double gain = std::sqrt(power / passed);
    Random random(Random::derive(noise.seed, 2));
    for (float& sample : samples) {
        double value = gain * nearlyNormal(random);
        for (Shelf& shelf : shelves) {
            const double input = std::exchange(value, value + shelf.state);
            shelf.state = shelf.pole * value - shelf.zero * input;
        }
        sample += static_cast<float>(value);
    }
}

void addNoise(SynthesisedSong& song, const Noise& noise, double snrDb)
{
    addNoise(song.samples, song.sampleRate, noise, song.band, song.power * amplitudeOf(-2 * snrDb));
}

} // namespace tymbal
