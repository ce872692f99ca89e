#include "engine/core/Parallel.h"
#include "engine/dsp/Levels.h"
#include "engine/segment/Agreement.h"
#include "engine/segment/Detector.h"
#include "tests/support/RealData.h"
#include "tests/support/sounds/SongKinds.h"
#include "tests/support/sounds/SoundFiles.h"

#include <QTest>

#include <numeric>

using namespace tymbal;
using test::SongKind;
using Ranges = std::vector<FrameRange>;

namespace {

std::vector<float> noiseOf(double seconds, int sampleRate, double slope = -3, std::uint64_t seed = 1)
{
    std::vector<float> noise(toFrames(seconds, sampleRate));
    addNoise(noise, sampleRate, {slope, seed}, {0, sampleRate / 2.0}, 1e-4);
    return noise;
}

std::vector<Singer> singersIn(AudioReader audio, const Settings& settings = {}, std::optional<Band> band = {})
{
    std::vector<Singer> singers =
        detectors().make({"adaptive", settings})->listen(audio, {audio.format().whole(), allChannels, band}, {}, {});
    std::erase_if(singers, [](const Singer& singer) { return singer.syllables.empty(); });
    return singers;
}

Ranges syllablesOf(const std::vector<Singer>& singers)
{
    Ranges all;
    for (const Span& span : spansOf(singers, {}))
        all.push_back(span.range);
    return all;
}

} // namespace

class AdaptiveDetectorTest : public QObject {
    Q_OBJECT

    test::SoundFiles m_files;

    Ranges found(const std::vector<float>& samples, int sampleRate, const Settings& settings = {})
    {
        return syllablesOf(singersIn(m_files.open({samples}, sampleRate), settings));
    }

private slots:
    void itIsTheDefault() { QCOMPARE(detectors().methods().front().id, "adaptive"); }

    void findsEachKindOfSongAt12Decibels_data()
    {
        QTest::addColumn<int>("kind");
        for (int kind = 0; kind < std::ssize(test::songKindNames); ++kind)
            QTest::newRow(test::songKindNames[kind]) << kind;
    }

    void findsEachKindOfSongAt12Decibels()
    {
        QFETCH(int, kind);
        Agreement agreement;
        for (int seed = 0; seed < 4; ++seed) {
            test::SongLottery lottery(Random::derive(kind, seed));
            const int rate =
                std::min(lottery.sampleRate(SongKind{kind}), SongKind{kind} == SongKind::Ultrasound ? 96000 : 32000);
            const std::vector<float> noise =
                noiseOf(SongKind{kind} == SongKind::Cicada ? 10 : 4, rate, -1.5 * seed, seed);
            const test::Mixture mixture(lottery.songs(SongKind{kind}, rate), noise, rate, seed);
            agreement += agreementOf(found(mixture.over(noise, 12), rate), mixture.syllables);
        }
        QCOMPARE_GE(agreement.f1(), 0.95);
    }

    void sharpOnsetsAreWithinTheSmoothingOfTheEdgeRule()
    {
        for (const Voice& voice :
             {Voice{.carrierHz = 4500}, Voice{.carrierHz = 2500}, Voice{.carrierHz = 11000, .bandwidthHz = 6000}}) {
            Song song{voice, {}};
            song.voice.attack = song.voice.release = 0.001;
            SynthesisedSong sound = synthesise(song, 48000, 2, 1);
            addNoise(sound, {-3, 1}, 35);
            const Ranges syllables = found(sound.samples, 48000);
            QCOMPARE(syllables.size(), sound.syllables.size());
            for (std::size_t i = 0; i < syllables.size(); ++i)
                QCOMPARE_LE(std::abs(syllables[i].start - sound.syllables[i].start), 0.04 * syllables[i].length());
        }
    }

    void unbrokenSongIsOneSegmentAcrossScenes()
    {
        const Song cicada{
            {.carrierHz = 5000, .bandwidthHz = 1200, .attack = 0, .release = 0, .toothRateHz = 220, .toothDepth = 0.8},
            {.syllableSeconds = 52, .periodSeconds = 53, .pauseSeconds = 0.01, .jitter = 0}};
        SynthesisedSong sound = synthesise(cicada, 16000, 52.1, 1);
        sound.samples = {sound.samples.begin() + 16000, sound.samples.end() - 16000};
        addNoise(sound, {-3, 1}, 15);
        const Ranges syllables = found(sound.samples, 16000);
        QCOMPARE(syllables.size(), 1U);
        QCOMPARE_GE(syllables.front().length(), std::ssize(sound.samples) - 800);
    }

    void aPureSteadyToneIsOneSegment()
    {
        for (const auto& [hz, rate] : {std::pair(5000, 32000), std::pair(3000, 48000)})
            QCOMPARE(found(test::withTone(std::vector<float>(toFrames(4, rate)), rate, hz, 0.5), rate).size(), 1U);
    }

    void aDenseTrillIsCutByItsPeriodWhereItsGapsAreLost()
    {
        const Song trill{{.carrierHz = 2400, .attack = 0.08, .release = 0.12}, {0.0146, 0.016, 80, 0.4, 0.02}};
        const std::vector<float> noise = noiseOf(8, 16000);
        const test::Mixture mixture({trill}, noise, 16000, 1);
        QCOMPARE_GE(agreementOf(found(mixture.over(noise, 10), 16000), mixture.syllables).f1(), 0.9);
    }

    void aLoneSoundIsFoundAndABangHidesNothing()
    {
        for (const double seconds : {0.002, 0.02, 2.0}) {
            SynthesisedSong lone = synthesise({{}, {seconds, 9, 1, 2, 0}}, 22050, 4.001, 1);
            addNoise(lone.samples, 22050, {-3, 1}, {4200, 5200}, lone.power / 1000);
            QCOMPARE(agreementOf(found(lone.samples, 22050), lone.syllables, 0.5).f1(), 1.0);
        }
        SynthesisedSong sound = synthesise(Song::chirp(), 22050, 8, 1, 0.01);
        addNoise(sound, {-3, 1}, 20);
        addNoise(std::span(sound.samples).subspan(90000, 400), 22050, {}, {0, 11025}, 0.1);
        QCOMPARE_GE(agreementOf(found(sound.samples, 22050), sound.syllables).f1(), 0.97);
    }

    void aLouderDogDoesNotSilenceACricket()
    {
        const Song barks{{.carrierHz = 600, .bandwidthHz = 300, .harmonicsDb = {-6}}, {0.15, 1, 1, 0.5, 0.1}};
        SynthesisedSong sound = synthesise(Song::chirp(), 22050, 6, 1, 0.004);
        addNoise(sound, {-3, 1}, 15);
        std::ranges::transform(sound.samples, synthesise(barks, 22050, 6, 2, 0.8).samples, sound.samples.begin(),
                               std::plus());
        QCOMPARE_GE(agreementOf(found(sound.samples, 22050), sound.syllables).recall(), 0.95);
    }

    void sparseClicksAreToldFromDropsAsLoud()
    {
        constexpr int rate = 32000;
        std::vector<float> noise = noiseOf(10, rate, 0);
        const Song clicks{{.carrierHz = 6000}, {0.002, 0.01, 1, 0.25, 0.1}};
        const test::Mixture mixture({clicks}, noise, rate, 1);
        Random random(2);
        for (int drop = 0; drop < 150; ++drop) {
            const std::size_t start = random.below(noise.size() - rate);
            const double gain = std::exp(std::abs(random.normal(0, 0.7)));
            for (int i = 0; i < rate / 200; ++i)
                noise[start + i] += static_cast<float>(random.normal(0, 0.015 * gain) * std::exp(-400.0 * i / rate));
        }
        QCOMPARE_GE(agreementOf(found(mixture.over(noise, 10), rate), mixture.syllables).f1(), 0.85);
        QCOMPARE_LE(found(noise, rate).size(), 10U);
    }

    void sparseClicksAreFoundOnSteeplyFallingNoise()
    {
        constexpr int rate = 44100;
        std::vector<float> noise = noiseOf(10, rate, 0);
        for (int pole = 0; pole < 6; ++pole)
            std::partial_sum(noise.begin(), noise.end(), noise.begin(),
                             [](float a, float b) { return 0.4F * a + 0.6F * b; });
        for (const double widthHz : {0, 4000}) {
            const Song clicks{{.carrierHz = 12000, .bandwidthHz = widthHz, .decayDb = 20},
                              {0.0025, 0.01, 1, 0.3, 0.12}};
            const test::Mixture mixture({clicks}, noise, rate, 1);
            QCOMPARE_GE(agreementOf(found(mixture.over(noise, 10), rate), mixture.syllables).f1(), 0.9);
        }
    }

    void faintBoutsAreFoundThoughNarrowOrNearlyUnbroken()
    {
        constexpr int rate = 32000;
        const std::vector<float> noise = noiseOf(10, rate, -6);
        for (const auto& [widthHz, seconds] : {std::pair(450.0, 3.3), std::pair(1500.0, 9.4)}) {
            const Song bouts{{.carrierHz = 4500, .bandwidthHz = widthHz, .attack = 0.01, .release = 0.01},
                             {seconds, 2 * seconds, 1, 0.35, 0.01}};
            const test::Mixture mixture({bouts}, noise, rate, 1);
            QCOMPARE(agreementOf(found(mixture.over(noise, 8), rate), mixture.syllables).f1(), 1.0);
        }
    }

    void aNearCicadaIsCutAtItsThrobs()
    {
        const Song throbbing{
            {.carrierHz = 6500, .bandwidthHz = 2500, .attack = 0, .release = 0, .toothRateHz = 20, .toothDepth = 0.72},
            {.syllableSeconds = 6, .periodSeconds = 7, .pauseSeconds = 0.001, .jitter = 0}};
        SynthesisedSong sound = synthesise(throbbing, 44100, 6.002, 1);
        addNoise(sound, {-3, 1}, 35);
        QCOMPARE_LE(std::abs(std::ssize(found(sound.samples, 44100)) - 120), 1);
    }

    void aCrescendoIsFollowedIntoTheNoise()
    {
        constexpr int rate = 22050;
        const std::vector<float> noise = noiseOf(10, rate, 0);
        const test::Mixture mixture({{{.carrierHz = 3500}, {0.008, 0.016, 22, 0.2, 0.02, 18}}}, noise, rate, 1);
        QCOMPARE_GE(agreementOf(found(mixture.over(noise, 10), rate), mixture.syllables).f1(), 0.89);
    }

    void boutsOfQuickClicksAreWhole()
    {
        constexpr int rate = 44100;
        const std::vector<float> noise = noiseOf(10, rate);
        const Song bouts{{.carrierHz = 12000,
                          .bandwidthHz = 1400,
                          .attack = 0.03,
                          .release = 0.03,
                          .toothRateHz = 130,
                          .toothDepth = 0.7},
                         {1.3, 2.6, 1, 0.3, 0.02}};
        const test::Mixture mixture({bouts}, noise, rate, 1);
        QCOMPARE(agreementOf(found(mixture.over(noise, 10), rate), mixture.syllables).f1(), 1.0);
    }

    void twoSingersKeepTheirBandsAndRhythms()
    {
        Song high = Song::chirp();
        high.voice.carrierHz = 6800;
        const std::vector<float> noise = noiseOf(45, 16000);
        const test::Mixture mixture({Song::trill(), high}, noise, 16000, 1);
        std::vector<Singer> singers = singersIn(m_files.open({mixture.over(noise, 20)}, 16000));
        QCOMPARE(singers.size(), 2U);
        QCOMPARE_GE(agreementOf(syllablesOf(singers), mixture.syllables).f1(), 0.995);
        std::ranges::sort(singers, {}, [](const Singer& singer) { return singer.band.lowHz; });
        QVERIFY(singers[0].band.lowHz < 2900 && singers[0].band.highHz > 2900 &&
                singers[0].band.highHz < singers[1].band.lowHz);
        QVERIFY(singers[1].band.lowHz < 6800 && singers[1].band.highHz > 6800);
        QVERIFY(spansOf(singers, {}).front().band);
        QVERIFY(!spansOf(std::span(singers).first(1), {}).front().band);
    }

    void followsNoiseThatSwellsOrSteps()
    {
        const SynthesisedSong sound = synthesise(Song::chirp(), 22050, 12, 1, 0.1);
        for (const bool step : {false, true}) {
            std::vector<float> noise = noiseOf(12, 22050, 0);
            for (std::size_t i = 0; i < noise.size(); ++i) {
                const double gone = static_cast<double>(i) / noise.size();
                noise[i] *= static_cast<float>(0.5 * std::pow(10, step ? std::round(gone) : gone));
            }
            QCOMPARE_LE(found(noise, 22050).size(), 1U);
            std::ranges::transform(noise, sound.samples, noise.begin(), std::plus());
            QCOMPARE_GE(agreementOf(found(noise, 22050), sound.syllables).f1(), 0.97);
        }
    }

    void humOffsetAndPaddingAreNoSong()
    {
        std::vector<float> samples = noiseOf(4, 22050);
        for (const int harmonic : {1, 2, 3, 5})
            samples = test::withTone(samples, 22050, 50 * harmonic, 0.2 / harmonic);
        for (float& sample : samples)
            sample += 0.2F;
        QVERIFY(found(samples, 22050).empty());
        samples = noiseOf(4, 22050);
        samples.resize(2 * samples.size());
        QVERIFY(found(samples, 22050).empty());
    }

    void roughQuantilesAreWithinOnePercent()
    {
        Random random(4);
        for (const std::size_t count : {1, 15, 16, 500, 40000}) {
            std::vector<float> powers(count);
            std::ranges::generate(powers, [&] { return std::exp(random.normal(0, 5)); });
            constexpr std::array shares{0.0, 0.1, 0.75, 1.0};
            const std::array together = roughQuantilesOf(powers, shares);
            for (std::size_t i = 0; i < shares.size(); ++i) {
                QCOMPARE_LE(std::abs(together[i] / quantileOf(powers, shares[i]) - 1), 0.01);
                QCOMPARE(roughQuantileOf(powers, shares[i]), together[i]);
            }
        }
    }

    void anyNumberOfThreadsGivesTheSameResult()
    {
        SynthesisedSong sound = synthesise(Song::trill(), 8000, 90, 1);
        addNoise(sound, {-3, 1}, 8);
        const int usual = threadCount();
        setThreadCount(1);
        const Ranges alone = found(sound.samples, 8000);
        setThreadCount(3);
        const Ranges together = found(sound.samples, 8000);
        setThreadCount(usual);
        QCOMPARE(together, alone);
        QCOMPARE_GE(agreementOf(alone, sound.syllables).f1(), 0.95);
    }

    void settingsDoWhatTheySay()
    {
        SynthesisedSong sound = synthesise(Song::chirp(), 22050, 4, 1);
        SynthesisedSong faint = sound;
        addNoise(sound, {-3, 1}, 25);
        QCOMPARE(agreementOf(found(sound.samples, 22050, {{"shortest_gap", 50}}), sound.echemes, 0.1).f1(), 1.0);
        QCOMPARE(agreementOf(found(sound.samples, 22050, {{"smoothing", 70}}), sound.echemes, 0.3).f1(), 1.0);
        QVERIFY(found(sound.samples, 22050, {{"shortest_syllable", 30}}).empty());
        addNoise(faint, {-3, 1}, 5);
        QCOMPARE_LT(found(faint.samples, 22050, {{"sensitivity", 0}}).size(),
                    found(faint.samples, 22050, {{"sensitivity", 7}}).size());
    }

    void countsRealSongs_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("syllables");
        QTest::addColumn<int>("echemes");
        QTest::newRow("clean") << "Grylluscampestris/Grylluscampestris_dat008-016.M.flac" << 100 << 25;
        QTest::newRow("noisy") << "Grylluscampestris/Grylluscampestris_Take11.M.flac" << 64 << 16;
        QTest::newRow("chorus") << "Grylluscampestris/Grylluscampestris_Take32.M.flac" << 128 << 32;
        QTest::newRow("neighbour") << "Grylluscampestris/Grylluscampestris_dat010-003.flac" << 100 << 25;
        QTest::newRow("wider than its band")
            << "Chorthippusbiguttulus/Chorthippusbiguttulus_dat030-001.flac" << 135 << 3;
        QTest::newRow("trill") << "Oecanthuspellucens/Oecanthuspellucens_Take39.M.flac" << 336 << 14;
    }

    void countsRealSongs()
    {
        QFETCH(QString, file);
        QFETCH(int, syllables);
        QFETCH(int, echemes);
        const QString path = test::realData("data/insectset32/" + file);
        if (path.isEmpty())
            QSKIP("TYMBAL_REAL_DATA does not hold insectset32");
        const Ranges all = syllablesOf(singersIn(AudioReader(path)));
        QCOMPARE_LE(std::abs(std::ssize(all) - syllables), 1);
        QCOMPARE(std::ssize(groupIntoEchemes(all, 44100)), echemes);
    }
};

QTEST_GUILESS_MAIN(AdaptiveDetectorTest)
#include "AdaptiveDetectorTest.moc"
