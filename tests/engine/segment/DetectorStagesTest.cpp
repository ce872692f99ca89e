#include "engine/dsp/Levels.h"
#include "engine/segment/Agreement.h"
#include "engine/segment/adaptive/Chain.h"
#include "engine/segment/adaptive/Singers.h"
#include "engine/segment/adaptive/bands/Announcement.h"
#include "engine/segment/levels/EdgeRule.h"
#include "tests/support/sounds/Intruders.h"
#include "tests/support/sounds/SongKinds.h"

#include <QTest>

using namespace tymbal;
using Ranges = std::vector<FrameRange>;

namespace {

constexpr int rate = 32000;
constexpr double noisePower = 1e-4;
const Song chirps{{.carrierHz = 4700}, {0.02, 0.035, 4, 0.3}};
const SongBand chirpsBand{{4500, 4900}};

std::vector<float> whiteNoise(double seconds, std::uint64_t seed = 1)
{
    std::vector<float> noise(toFrames(seconds, rate));
    addNoise(noise, rate, {0, seed}, {0, rate / 2.0}, noisePower);
    return noise;
}

SceneSpectra spectraOf(const std::vector<float>& samples)
{
    SceneSpectra spectra;
    spectra.load(samples, rate);
    return spectra;
}

struct SungScene {
    Ranges syllables;
    SceneSpectra spectra;

    SungScene(const std::vector<Song>& songs, double snrDb, std::uint64_t seed = 1)
    {
        const std::vector<float> noise = whiteNoise(5, seed);
        const test::Mixture mixture(songs, noise, rate, seed);
        syllables = mixture.syllables;
        spectra = spectraOf(mixture.over(noise, snrDb));
    }

    /// The F1 of a reading by the centres of its sounds, since its edges are only rough.
    double rightnessOf(const Reading& reading) const
    {
        const auto matched = std::ranges::count_if(syllables, [&](FrameRange syllable) {
            return std::ranges::any_of(reading.sounds, [&](const HeardSound& sound) {
                return std::abs(sound.centre() - (syllable.start + syllable.end) / 2.0) < 0.3 * syllable.length();
            });
        });
        return 2.0 * matched / (syllables.size() + reading.sounds.size());
    }
};

bool holds(const SongBand& song, double hz)
{
    return song.band.lowHz < hz && hz < song.band.highHz;
}

} // namespace

/// Each stage of the adaptive detector by itself, in the order in which they run.
class DetectorStagesTest : public QObject {
    Q_OBJECT

private slots:
    void humpsAreTakenOutAndSlopesAndCliffsKept()
    {
        QCOMPARE(withoutHumps(std::vector<float>{9, 8, 7, 20, 20, 6, 5, 5, -9, -9, -9}, 3),
                 (std::vector<float>{7, 7, 7, 7, 7, 6, 5, 5, -9, -9, -9}));
    }

    void theNoiseIsReadUnderASongThatNeverPauses()
    {
        const Song cicada{{.carrierHz = 6000, .bandwidthHz = 1000, .attack = 0, .release = 0}, {4.99, 6, 1, 0.001, 0}};
        const SungScene scene({cicada}, 20);
        const LevelSpectrum& levels = scene.spectra.levels;
        const float noiseDb = inDecibels(noisePower / (rate / 2.0));
        for (const double hz : {500, 6000, 14000})
            QCOMPARE_LE(std::abs(levels.noiseDb[levels.channelAt(hz)] - noiseDb), 2.5);
        QCOMPARE_GE(levels.quietDb[levels.channelAt(6000)], noiseDb + 17);
        QCOMPARE_LE(std::abs(meanOf(scene.spectra.quick.riseIn({11000, 15000}).values) - 1), 0.1);
        QVERIFY(SongEnvelope(scene.spectra, {{5500, 6500}}).ceaseless);
    }

    void aBandIsProposedForEachFaintSongAndNoneForNoise()
    {
        Random random(1);
        for (int seed = 0; seed < 6; ++seed) {
            const double toneHz = random.uniform(2000, 5000);
            const double clickHz = random.uniform(8000, 13000);
            const SungScene scene(
                {{{.carrierHz = toneHz}, chirps.rhythm}, {{.carrierHz = clickHz}, {0.002, 0.01, 1, 0.2}}}, 12, seed);
            const std::vector<SongBand> bands = findSongBands(scene.spectra, {0, rate / 2.0});
            QVERIFY(std::ranges::any_of(
                bands, [&](const SongBand& song) { return holds(song, toneHz) && song.band.widthHz() < 600; }));
            QVERIFY(std::ranges::any_of(bands, [&](const SongBand& song) { return holds(song, clickHz); }));
            for (const SongBand& song : findSongBands(scene.spectra, {6000, 14000}))
                QVERIFY(song.band.lowHz >= 6000 && song.band.highHz <= 14000);
        }
        for (const SongBand& song : findSongBands(spectraOf(whiteNoise(10)), {0, rate / 2.0}))
            QCOMPARE_LT(song.contrastDb, 3);
    }

    void anAnnouncementIsLeftOutAndAKnockIsNot()
    {
        std::vector<float> samples = whiteNoise(8);
        test::knock(samples, rate);
        QCOMPARE(withoutAnnouncement(spectraOf(samples)), (FrameRange{0, 8 * rate}));
        test::speak(std::span(samples).last(2 * rate), rate, 0.3);
        const FrameRange left = withoutAnnouncement(spectraOf(samples));
        QVERIFY(left.start == 0 && left.end > 5.7 * rate && left.end < 6 * rate);
        std::fill_n(samples.begin() + 5 * rate, rate, 0);
        QCOMPARE_LE(std::abs(withoutAnnouncement(spectraOf(samples)).end - 5 * rate), rate / 50);
    }

    void theEnvelopeOfNoiseIsOneAndSwingsByItsSpread()
    {
        const SongEnvelope envelope(spectraOf(whiteNoise(10)), {{5000, 7000}});
        QVERIFY(!envelope.ceaseless);
        for (const Scale& scale : envelope.scales) {
            QCOMPARE_LE(std::abs(meanOf(scale.values) - 1), 0.1);
            QCOMPARE_LE(quantileOf(scale.values, 0.84) - quantileOf(scale.values, 0.16), 2.4 * scale.spread);
        }
    }

    void aBroadBurstIsDampedAndAToneIsNot()
    {
        std::vector<float> samples = whiteNoise(5);
        addNoise(std::span(samples).subspan(40000, 1600), rate, {0, 2}, {0, rate / 2.0}, 30 * noisePower);
        const test::Mixture tones({{{.carrierHz = 4700}, {0.05, 1, 1, 0.5, 0}}}, whiteNoise(5), rate, 1);
        const SongEnvelope envelope(spectraOf(tones.over(samples, 15)), chirpsBand);
        const Scale& scale = envelope.scales[envelope.scaleNear(0.02)];
        QCOMPARE_GE(scale.at(tones.syllables[0].start + 800), 5);
        QCOMPARE_LE(scale.at(40800), 3);
    }

    void aChainKeepsFaintCrestsOnlyInStep()
    {
        std::vector<Crest> crests;
        crests.reserve(10);
        for (int i = 0; i < 10; ++i)
            crests.push_back({10.0F * i, 3, i == 4 ? 1.5F : 6});
        const Pace pace = paceOf(crests);
        QCOMPARE_LE(std::abs(pace.period - 10), 0.1);
        crests.insert(crests.begin() + 3, {24, 3, 1.5F});
        crests.insert(crests.end(), {{200, 3, 1.5F}, {300, 3, 9}});
        std::vector<float> kept;
        std::ranges::transform(likeliestChain(crests, pace, 0.2F), std::back_inserter(kept), &Crest::at);
        QCOMPARE(kept, (std::vector<float>{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 300}));
    }

    void burstsGiveSyllablesAtOneScaleAndChirpsAtAnother()
    {
        const SungScene scene({chirps}, 20);
        const SongEnvelope envelope(scene.spectra, chirpsBand);
        QCOMPARE(scene.rightnessOf(readBursts(envelope, envelope.scaleNear(0.01), 1)), 1.0);
        QCOMPARE(4 * readBursts(envelope, envelope.scaleNear(0.1), 1).sounds.size(), scene.syllables.size());
    }

    void beatsCutAFaintDenseTrillAtItsRhythm()
    {
        const SungScene scene({{{.carrierHz = 4700}, {0.017, 0.02, 60, 0.4}}}, 8);
        const SongEnvelope envelope(scene.spectra, chirpsBand);
        const InnerRhythm rhythm = std::ranges::max(rhythmsOf(envelope), {}, &InnerRhythm::repetition);
        QCOMPARE_LE(std::abs(envelope.seconds(rhythm.period) - 0.02), 0.001);
        QCOMPARE_GE(scene.rightnessOf(readBeats(envelope, rhythm.period, 1)), 0.9);
    }

    void boutsAreWholeWhateverHappensInThem()
    {
        const SungScene scene({{{.carrierHz = 6000,
                                 .bandwidthHz = 1500,
                                 .attack = 0.02,
                                 .release = 0.02,
                                 .toothRateHz = 150,
                                 .toothDepth = 0.9},
                                {1, 2, 1, 0.4}}},
                              6);
        const Reading reading = readBouts(SongEnvelope(scene.spectra, {{5200, 6800}}), 0.25, 0.1);
        QCOMPARE(scene.rightnessOf(reading), 1.0);
    }

    void clicksAreToldFromDropsByTheirLevelAndTime()
    {
        std::vector<float> noise = whiteNoise(8);
        const test::Mixture clicks({{{.carrierHz = 6000}, {0.002, 0.01, 1, 0.2, 0.05}}}, noise, rate, 1);
        Random random(2);
        for (int drop = 0; drop < 60; ++drop)
            addNoise(std::span(noise).subspan(random.below(7 * rate), 40), rate, {0, random.next()}, {0, rate / 2.0},
                     noisePower * powerRatio(random.uniform(3, 14)));
        const SongBand band{{5200, 6800}};
        const Reading reading = readClicks(SongEnvelope(spectraOf(clicks.over(noise, 13)), band), 1);
        QCOMPARE_LE(std::abs(std::ssize(reading.sounds) - std::ssize(clicks.syllables)), 2);
        QVERIFY(readClicks(SongEnvelope(spectraOf(noise), band), 1).sounds.empty());
    }

    void theTraitsMeasureWhatTheyName()
    {
        const SungScene scene({chirps}, 25);
        const SongEnvelope envelope(scene.spectra, chirpsBand);
        const std::vector<InnerRhythm> rhythms = rhythmsOf(envelope);
        const ReadingMeter meter(envelope, rhythms, scene.spectra);
        const Traits syllables = meter.traitsOf(readBursts(envelope, envelope.scaleNear(0.005), 1));
        const Traits whole = meter.traitsOf(readBursts(envelope, envelope.scaleNear(0.1), 1));
        const auto isNear = [](float trait, double value) { return std::abs(trait / value - 1) < 0.15; };
        QVERIFY(isNear(syllables.pitchKhz, 4.7) && isNear(syllables.count, scene.syllables.size()));
        QVERIFY(isNear(syllables.lengthMs, 19) && isNear(syllables.periodMs, 35) && isNear(syllables.runLength, 4));
        QVERIFY(isNear(syllables.heightDb, 26) && isNear(syllables.crestBelowDb, 25));
        QVERIFY(syllables.explained > 0.9 && syllables.repetition > 0.5 && syllables.inStepShare > 0.9);
        QVERIFY(std::abs(syllables.thudShare) < 0.05 && syllables.sideShare < 0.1);
        QVERIFY(whole.innerRepetition > 0.5 && whole.dip > syllables.dip);
        const ReadingScores scores = scoresOf(Reading::Kind::Bursts, syllables);
        QVERIFY(scores.song > 0 && scores.fit > scoresOf(Reading::Kind::Bursts, whole).fit);
    }

    void aPairHasAWaistAndIsParted()
    {
        const SungScene scene({{{.carrierHz = 10000, .bandwidthHz = 3000}, {0.03, 0.047, 2, 0.06}}}, 25);
        const SongCandidate song(scene.spectra, {{8500, 11500}}, {.thorough = true});
        QCOMPARE(scene.rightnessOf(song.readings[song.chosen]), 1.0);
        QCOMPARE_LT(song.traits[song.chosen].waist, 0.15);
        const auto pairs = std::ranges::find(song.traits, scene.syllables.size() / 2, &Traits::count);
        QVERIFY(pairs != song.traits.end());
        QCOMPARE_GT(pairs->waist, 0.5);
    }

    void theBeatsOfAllTheNoiseAreNoSong()
    {
        std::vector<float> noise = whiteNoise(5);
        for (std::size_t i = 0; i < noise.size(); ++i)
            noise[i] *= i % 2400 < 1000 ? 3 : 1;
        const SongCandidate rotor(spectraOf(noise), {{5000, 7000}}, {});
        QCOMPARE_GE(rotor.traits.at(rotor.chosen).thudShare, 0.7);
        QCOMPARE_LT(rotor.score, 0);
    }

    void aCueIsTheProductOfItsRampsAndEachOneCounts()
    {
        const Cue cue{.ramps = {{{&Traits::lengthMs, 30, 60}, {&Traits::gapMs, 200, 100}}}};
        QCOMPARE(cue.strengthIn({.lengthMs = 45, .gapMs = 125}), 0.375F);
        QCOMPARE(cue.strengthIn({.lengthMs = 900, .gapMs = 0}), 1.0F);
        QCOMPARE(cue.strengthIn({.lengthMs = 29, .gapMs = 0}), 0.0F);
        for (const Cue& each : cues())
            QVERIFY2(each.onFit != Cue::Weights{} || each.onSong != Cue::Weights{}, each.name.data());
    }

    void aHarmonicIsNoSecondSingerAndAnotherSpeciesIs()
    {
        Song rich = chirps;
        rich.voice.harmonicsDb = {-6};
        for (const std::vector<Song>& songs : {std::vector{rich}, std::vector{rich, Song::trill()}}) {
            const SungScene scene(songs, 25);
            const std::vector<SongCandidate> candidates = candidatesIn(scene.spectra, {.thorough = true});
            const std::vector<const SongCandidate*> singers = singersAmong(candidates, {});
            QCOMPARE(singers.size(), songs.size());
            for (const Song& song : songs)
                QVERIFY(std::ranges::any_of(singers, [&](const SongCandidate* singer) {
                    return holds(singer->envelope.song, song.voice.carrierHz);
                }));
        }
    }

    void faintSoundsTakeTheEdgesOfTheirMean()
    {
        Random random(2);
        PowerCurve curve;
        Ranges truth;
        Ranges rough;
        for (int i = 0; i < 60000; ++i)
            curve.values.push_back(static_cast<float>(-std::log(1 - random.uniform()) + (i % 600 / 200 == 1 ? 4 : 0)));
        for (Frame start = 200; start < 60000; start += 600) {
            truth.push_back({start, start + 200});
            rough.push_back({start + 40, start + 270});
        }
        placeUsualEdges({curve, 10000, 10000}, rough);
        QCOMPARE(agreementOf(rough, truth, 0.15).f1(), 1.0);
    }

    void closeSoundsMeetAtTheQuietestPointBetweenThem()
    {
        PowerCurve curve{.values = std::vector<float>(1000, 100)};
        std::fill_n(curve.values.begin() + 420, 40, 1);
        Ranges sounds{{100, 480}, {500, 900}};
        meetInValleys({curve, 10000, 5000}, sounds);
        QCOMPARE(sounds[0].end, sounds[1].start);
        QCOMPARE_LE(std::abs(sounds[0].end - 440), 8);
    }
};

QTEST_GUILESS_MAIN(DetectorStagesTest)
#include "DetectorStagesTest.moc"
