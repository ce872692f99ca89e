#include "engine/audio/synth/DemoSongs.h"

#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/numeric/Random.h"

#include <QDateTime>

namespace tymbal {
namespace {

constexpr int individualsPerSpecies = 6;
constexpr int recordingsPerIndividual = 2;
constexpr int sampleRate = 32000;

constexpr int fieldSites = 2;
constexpr int nightsPerSite = 2;
constexpr int firstHour = 20;
constexpr int hoursPerNight = 8;
constexpr int songsPerFieldRecording = 2;
/// For each song, with enough quiet around it that a survey hears it apart from the next.
constexpr int turnSeconds = 7;

struct Species {
    QString family;
    QString name;
    QString fileStem;
    Song song;
    double busiestHour = 0; ///< counted on past midnight: 25 is one in the morning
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
    return {{chirpers, "Slow chirper", "slow-chirper", Song::chirp(), 25.4},
            {chirpers, "Quick chirper", "quick-chirper", quickChirp, 22.6},
            {trillers, "Low triller", "low-triller", Song::trill(), 24},
            {trillers, "High triller", "high-triller", highTrill, 26.8},
            {raspers, "Swelling buzzer", "swelling-buzzer", Song::buzz(), 20},
            {raspers, "Dry ticker", "dry-ticker", ticks, 21.3}};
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

/// The song of a new individual, most likely of a species whose busiest hour is near `hour`.
Song singerAt(int hour, Random& random)
{
    constexpr double spreadHours = 1.6;
    const double wanted = hour + random.uniform(-spreadHours, spreadHours);
    Song song = std::ranges::min(demoSpecies(), {}, [&](const Species& species) {
                    return std::abs(species.busiestHour - wanted);
                }).song;
    vary(song, 1, random);
    return song;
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

int demoFieldRecordingCount()
{
    return fieldSites * nightsPerSite * hoursPerNight;
}

DemoFieldRecording synthesiseDemoFieldRecording(int index, std::uint64_t seed)
{
    constexpr double silentShare = 0.15;
    constexpr double noisePower = 4e-5;
    const int hour = firstHour + index % hoursPerNight;
    const int night = index / hoursPerNight % nightsPerSite;
    const int site = index / hoursPerNight / nightsPerSite;

    Random random(Random::derive(Random::derive(seed, 2), index));
    std::vector<float> samples(std::size_t{songsPerFieldRecording} * turnSeconds * sampleRate);
    for (int turn = 0; turn < songsPerFieldRecording; ++turn) {
        if (random.uniform(0, 1) < silentShare)
            continue;
        const Song song = singerAt(hour, random);
        const double seconds = random.uniform(3, 4);
        const double peak = random.uniform(0.06, 0.3);
        const auto start = std::lround((turn * turnSeconds + random.uniform(1, 2)) * sampleRate);
        std::ranges::copy(synthesise(song, sampleRate, seconds, random.next(), peak).samples, samples.begin() + start);
    }
    addNoise(samples, sampleRate, {-3.0 - site, random.next()}, {1000, sampleRate / 2.0}, noisePower);

    // The second recorder was put out a night later.
    const QDate date = QDate(2024, 7, 26).addDays(site + night + hour / 24);
    const QString place = site == 0 ? "Meadow" : "Hedge";
    return {QString("%1/%2_%3_%4.wav")
                .arg(place, place.toUpper(), date.toString("yyyyMMdd"), QTime(hour % 24, 0).toString("HHmmss")),
            sampleRate, std::move(samples)};
}

} // namespace tymbal
