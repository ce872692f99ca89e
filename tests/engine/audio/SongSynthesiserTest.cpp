#include "engine/audio/synth/SongSynthesiser.h"

#include "engine/audio/synth/DemoSongs.h"
#include "engine/core/Error.h"

#include <QMap>
#include <QSet>
#include <QTest>

#include <numbers>

using namespace tymbal;

namespace {

/// The power in each hertz around `hz`, averaged over Hann windows of 256 samples.
double density(std::span<const float> samples, int sampleRate, double hz)
{
    constexpr std::size_t size = 256;
    constexpr double turn = 2 * std::numbers::pi;
    double cosines[size];
    double sines[size];
    for (std::size_t i = 0; i < size; ++i) {
        const double weight = 0.5 - 0.5 * std::cos(turn * i / size);
        cosines[i] = weight * std::cos(turn * hz * i / sampleRate);
        sines[i] = weight * std::sin(turn * hz * i / sampleRate);
    }
    const std::size_t windows = samples.size() / size;
    double sum = 0;
    for (std::size_t window = 0; window < windows; ++window) {
        const float* first = &samples[window * size];
        sum += std::pow(std::inner_product(first, first + size, cosines, 0.0), 2) +
               std::pow(std::inner_product(first, first + size, sines, 0.0), 2);
    }
    return 2 * sum / windows / (0.375 * size) / sampleRate;
}

double powerIn(std::span<const float> samples, int sampleRate, Band band)
{
    const int steps = static_cast<int>(band.widthHz() / sampleRate * 256) + 4;
    double sum = 0;
    for (int step = 0; step < steps; ++step)
        sum += density(samples, sampleRate, band.lowHz + band.widthHz() * (step + 0.5) / steps);
    return sum * band.widthHz() / steps;
}

bool nearDb(double ratio, double decibels, double tolerance)
{
    const bool near = std::abs(10 * std::log10(ratio) - decibels) <= tolerance;
    if (!near)
        qWarning() << 10 * std::log10(ratio) << "dB, not" << decibels;
    return near;
}

/// One syllable of a second.
std::vector<float> held(const Voice& voice, int sampleRate)
{
    const SynthesisedSong sound = synthesise({voice, {1, 2, 1, 0.5, 0}}, sampleRate, 1.6, 1);
    return {sound.samples.begin() + sound.syllables[0].start, sound.samples.begin() + sound.syllables[0].end};
}

} // namespace

class SongSynthesiserTest : public QObject {
    Q_OBJECT

private slots:
    void soundLiesInTheSyllablesAndNowhereElse()
    {
        for (Song song : {Song::chirp(), Song::trill(), Song::buzz(), Song::clicks()}) {
            for (const double jitter : {0.0, 0.5}) {
                song.rhythm.jitter = jitter;
                const SynthesisedSong sound = synthesise(song, 22050, 3, 4, 0.5);
                QVERIFY(sound.syllables.size() > 5);
                Frame frame = 0;
                float peak = 0;
                for (const FrameRange syllable : sound.syllables) {
                    QVERIFY(frame < syllable.start && !syllable.empty());
                    for (; frame < syllable.end; ++frame) {
                        QCOMPARE(sound.samples[frame] != 0, syllable.contains(frame));
                        peak = std::max(peak, std::abs(sound.samples[frame]));
                    }
                }
                QCOMPARE(peak, 0.5F);
            }
        }
    }

    void theRhythmIsKept()
    {
        const SynthesisedSong sound = synthesise({{.carrierHz = 1000}, {0.02, 0.05, 3, 0.2, 0, 12}}, 10000, 0.9, 1);
        QCOMPARE(sound.echemes, (std::vector<FrameRange>{{2000, 3200}, {5200, 6400}, {8400, 8600}}));
        QCOMPARE(sound.syllables.size(), 7U);
        QCOMPARE(sound.syllables[1], (FrameRange{2500, 2700}));
        const auto energy = [&](int index) {
            const float* first = &sound.samples[sound.syllables[index].start];
            return std::inner_product(first, first + 200, first, 0.0);
        };
        QVERIFY(nearDb(energy(2) / energy(0), 12, 0.1));
    }

    void aSeedGivesTheSameSongAtAnyRate()
    {
        const SynthesisedSong low = synthesise(Song::buzz(), 22050, 2, 9);
        QCOMPARE(synthesise(Song::buzz(), 22050, 2, 9).samples, low.samples);
        QVERIFY(synthesise(Song::buzz(), 22050, 2, 10).syllables != low.syllables);
        const SynthesisedSong high = synthesise(Song::buzz(), 22050 * 20, 2, 9);
        QCOMPARE(high.syllables.size(), low.syllables.size());
        for (std::size_t i = 0; i < low.syllables.size(); ++i)
            QVERIFY(std::abs(high.syllables[i].start - 20 * low.syllables[i].start) <= 10);
    }

    void harmonicsHaveTheirLevelsAndDoNotAlias()
    {
        const std::vector<float> sound = held({.carrierHz = 3000, .harmonicsDb = {-20, -6}}, 16000);
        QVERIFY(nearDb(density(sound, 16000, 6000) / density(sound, 16000, 3000), -20, 0.1));
        QVERIFY(density(sound, 16000, 7000) < 1e-8 * density(sound, 16000, 3000));
    }

    void aSweepPassesThroughTheCarrier()
    {
        const std::vector<float> sound = held({.carrierHz = 2000, .sweep = -0.4}, 16000);
        const auto crossings = [&](int from) {
            int count = 0;
            for (int i = from; i < from + 7999; ++i)
                count += (sound[i] < 0) != (sound[i + 1] < 0);
            return count;
        };
        QVERIFY(std::abs(crossings(0) - 2200) <= 2);
        QVERIFY(std::abs(crossings(8000) - 1800) <= 2);
    }

    void aNoisyVoiceHasItsBandwidth()
    {
        const std::vector<float> sound = held({.carrierHz = 20000, .bandwidthHz = 4000}, 96000);
        const double edges = (density(sound, 96000, 18000) + density(sound, 96000, 22000)) / 2;
        QVERIFY(nearDb(edges / density(sound, 96000, 20000), -3, 0.7));
    }

    void theBandHoldsTheSong()
    {
        for (const Song& song : {Song::chirp(), Song::trill(), Song::buzz(), Song::clicks()}) {
            const SynthesisedSong sound = synthesise(song, 32000, 1.5, 2);
            const double all = powerIn(sound.samples, 32000, {0, 16000});
            QVERIFY(nearDb(powerIn(sound.samples, 32000, sound.band) / all, 0, 0.6));
        }
    }

    void noiseHasItsSlopeAndItsLevelInTheBand()
    {
        for (const double slope : {0.0, -3.0, -6.0}) {
            SynthesisedSong sound{48000, std::vector<float>(100000), {}, {}, {3000, 5000}, 0.01};
            addNoise(sound, {slope, 3}, 10);
            QVERIFY(nearDb(powerIn(sound.samples, 48000, sound.band) / sound.power, -10, 0.3));
            QVERIFY(nearDb(density(sound.samples, 48000, 6000) / density(sound.samples, 48000, 1500), 2 * slope, 1));
        }
    }

    void impossibleSongsAreRefused()
    {
        QVERIFY_THROWS_EXCEPTION(UsageError, synthesise(Song::chirp(), 8000, 1, 1));
        QVERIFY_THROWS_EXCEPTION(UsageError, synthesise({{}, {.periodSeconds = 0.01}}, 48000, 1, 1));
        QVERIFY_THROWS_EXCEPTION(UsageError, synthesise({{}, {.syllablesPerEcheme = 0}}, 48000, 1, 1));
        QVERIFY(synthesise(Song::chirp(), 48000, 0.01, 1).syllables.empty());
    }

    void theDemoHasSeveralIndividualsOfEachSpecies()
    {
        QSet<QString> files;
        QSet<QString> families;
        QMap<QString, QSet<QString>> individuals;
        for (int index = 0; index < demoRecordingCount(); ++index) {
            const DemoRecording recording = synthesiseDemoRecording(index, 1);
            files << recording.fileName;
            families << recording.family;
            individuals[recording.species] << recording.individual;
            QVERIFY(recording.echemes.size() >= 2 && recording.syllables.size() > recording.echemes.size());
            const float* samples = recording.samples.data();
            QVERIFY(std::all_of(samples, samples + recording.samples.size(), [](float x) { return x > -1 && x < 1; }));
        }
        QCOMPARE(files.size(), demoRecordingCount());
        QCOMPARE(families.size(), 3);
        QCOMPARE(individuals.size(), 6);
        for (const QSet<QString>& ofSpecies : individuals)
            QCOMPARE(ofSpecies.size(), 6);
        QCOMPARE(synthesiseDemoRecording(5, 1).samples, synthesiseDemoRecording(5, 1).samples);
        QVERIFY(synthesiseDemoRecording(5, 2).syllables != synthesiseDemoRecording(5, 1).syllables);
    }
};

QTEST_GUILESS_MAIN(SongSynthesiserTest)
#include "SongSynthesiserTest.moc"
