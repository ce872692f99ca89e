#include "DemoSongs.h"

#include "Random.h"
#include "SongSynthesiser.h"

namespace tymbal {
namespace {

constexpr int individualsPerSpecies = 6;
constexpr int recordingsPerIndividual = 2;
constexpr int sampleRate = 32000;

struct Species {
    QString family;
    QString name;
    QString fileStem;
    Song song;
};

/// The two species of a family overlap in pitch, so that classifiers confuse them more than they do families.
std::vector<Species> demoSpecies()
{
    Song quickChirp = Song::chirp();
    quickChirp.voice = {.carrierHz = 5100, .sweep = -0.14, .harmonicsDb = {-17, -28}, .attack = 0.4};
    quickChirp.rhythm = {0.011, 0.019, 7, 0.16, 0.04, 6};

    Song highTrill = Song::trill();
    highTrill.voice = {.carrierHz = 3400, .sweep = 0.04, .harmonicsDb = {-30, -20, -32}};
    highTrill.rhythm = {0.01, 0.017, 60, 0.25, 0.03, 4};

    Song ticks = Song::clicks();
    ticks.voice.carrierHz = 7200;
    ticks.rhythm = {0.003, 0.022, 18, 0.3, 0.08, 4};

    // The names are data, whose order decides the folds, so they are not translated.
    const QString chirpers = "Chirpers";
    const QString trillers = "Trillers";
    const QString raspers = "Raspers";
    return {{chirpers, "Slow chirper", "slow-chirper", Song::chirp()},
            {chirpers, "Quick chirper", "quick-chirper", quickChirp},
            {trillers, "Low triller", "low-triller", Song::trill()},
            {trillers, "High triller", "high-triller", highTrill},
            {raspers, "Swelling buzzer", "swelling-buzzer", Song::buzz()},
            {raspers, "Dry ticker", "dry-ticker", ticks}};
}

/// Changes a song by up to `amount` times as much as individuals differ.
void vary(Song& song, double amount, Random& random)
{
    const auto factor = [&](double spread) { return std::exp(amount * random.uniform(-spread, spread)); };
    Voice& voice = song.voice;
    voice.carrierHz *= factor(0.09);
    voice.bandwidthHz *= factor(0.25);
    voice.sweep *= factor(0.35);
    voice.toothRateHz *= factor(0.2);
    for (double& decibels : voice.harmonicsDb)
        decibels *= factor(0.2);

    Rhythm& rhythm = song.rhythm;
    const double slowness = factor(0.18);
    rhythm.syllableSeconds *= slowness * factor(0.08);
    rhythm.periodSeconds *= slowness;
    rhythm.pauseSeconds *= slowness * factor(0.2);
    rhythm.syllablesPerEcheme = static_cast<int>(std::lround(rhythm.syllablesPerEcheme * factor(0.25)));
}

} // namespace

int demoRecordingCount()
{
    return static_cast<int>(demoSpecies().size()) * individualsPerSpecies * recordingsPerIndividual;
}

DemoRecording synthesiseDemoRecording(int index, std::uint64_t seed)
{
    const int individual = index / recordingsPerIndividual;
    Species species = demoSpecies().at(individual / individualsPerSpecies);

    // An individual keeps its voice and its place, and so its background, from one recording to the next.
    Random ofIndividual(Random::derive(Random::derive(seed, 0), individual));
    Random ofRecording(Random::derive(Random::derive(seed, 1), index));
    vary(species.song, 1, ofIndividual);
    vary(species.song, 0.2, ofRecording);
    const double seconds = ofRecording.uniform(3, 4);
    const double peak = ofRecording.uniform(0.15, 0.4);
    SynthesisedSong sound = synthesise(species.song, sampleRate, seconds, ofRecording.next(), peak);
    const Noise noise{ofIndividual.uniform(-4.5, -2.5), ofRecording.next()};
    addNoise(sound.samples, sampleRate, noise, {1000, sampleRate / 2.0},
             sound.power * std::pow(10, -ofIndividual.uniform(1.6, 2.6)));

    const QChar letter('A' + individual % individualsPerSpecies);
    const QString take = QString::number(index % recordingsPerIndividual + 1);
    return {.fileName = QString("%1-%2%3.wav").arg(species.fileStem, letter.toLower(), take),
            .family = species.family,
            .species = species.name,
            .individual = species.name + ' ' + letter,
            .sampleRate = sampleRate,
            .samples = std::move(sound.samples),
            .syllables = std::move(sound.syllables),
            .echemes = std::move(sound.echemes)};
}

} // namespace tymbal
