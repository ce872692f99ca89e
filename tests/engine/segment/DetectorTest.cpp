#include "engine/segment/Detector.h"

#include "engine/audio/synth/SongSynthesiser.h"
#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"
#include "tests/support/RealData.h"
#include "tests/support/sounds/SoundFiles.h"

#include <QTest>

using namespace tymbal;
using test::withTone;
using Ranges = std::vector<FrameRange>;

namespace {

SynthesisedSong inNoise(const Song& song, int sampleRate, double seconds, double snrDb = 35)
{
    SynthesisedSong sound = synthesise(song, sampleRate, seconds, 1);
    addNoise(sound, {-3, 1}, snrDb);
    return sound;
}

/// Whether `found` is `truth`, with every border within `share` of the true length.
bool matches(const Ranges& found, const Ranges& truth, double share = 1.0 / 3)
{
    const bool same = std::ranges::equal(found, truth, [&](FrameRange a, FrameRange b) {
        return std::max(std::abs(a.start - b.start), std::abs(a.end - b.end)) <= share * b.length();
    });
    if (!same)
        qWarning() << "found" << found.size() << "of" << truth.size();
    return same && !truth.empty();
}

bool inOrderAndApart(const Ranges& found, FrameRange limits)
{
    Frame earliest = limits.start;
    return std::ranges::all_of(found, [&](FrameRange range) {
        return !range.empty() && range.end <= limits.end && range.start >= std::exchange(earliest, range.end + 1);
    });
}

Ranges rangesOf(const std::vector<Span>& spans)
{
    Ranges ranges;
    for (const Span& span : spans)
        ranges.push_back(span.range);
    return ranges;
}

Ranges detect(const MethodChoice& choice, AudioReader audio, int channel = allChannels, std::optional<Band> band = {})
{
    return rangesOf(detectors().make(choice)->detect(audio, {audio.format().whole(), channel, band}, {}));
}

/// Syllables 10 frames long, with the given gaps between them.
Ranges withGaps(const std::vector<Frame>& gaps)
{
    Ranges syllables{{0, 10}};
    for (const Frame gap : gaps)
        syllables.push_back({syllables.back().end + gap, syllables.back().end + gap + 10});
    return syllables;
}

} // namespace

class DetectorTest : public QObject {
    Q_OBJECT

    test::SoundFiles m_files;

    AudioReader open(const SynthesisedSong& sound) { return m_files.open({sound.samples}, sound.sampleRate); }

private slots:
    // The contract that every detector keeps.

    void findsEachKindOfSongAtAnyRate()
    {
        for (const int rate : {22050, 48000, 192000}) {
            for (const Song& song : {Song::chirp(), Song::trill(), Song::buzz(), Song::clicks()}) {
                const SynthesisedSong sound = inNoise(song, rate, rate > 48000 ? 1.5 : 3);
                for (const MethodInfo& method : detectors().methods()) {
                    const Ranges found = detect({method.id}, open(sound));
                    QVERIFY2(matches(found, sound.syllables), qPrintable(method.id));
                    QVERIFY2(matches(groupIntoEchemes(found, rate), sound.echemes), qPrintable(method.id));
                }
            }
        }
    }

    void findsUltrasoundAndSongWithNoNoiseAtAll()
    {
        Song high = Song::chirp();
        high.voice.carrierHz = 90000;
        for (const SynthesisedSong& sound :
             {inNoise(high, 500000, 0.8, 40), synthesise(Song::trill(), 8000, 3, 1),
              synthesise({{}, {1.5, 2, 1, 0.5}}, 16000, 2.6, 1), synthesise(Song::chirp(), 16000, 2, 1, 0.002)}) {
            for (const MethodInfo& method : detectors().methods())
                QVERIFY2(matches(detect({method.id}, open(sound)), sound.syllables), qPrintable(method.id));
        }
    }

    void silenceAndSteadyNoiseGiveNextToNothing()
    {
        for (const MethodInfo& method : detectors().methods()) {
            for (const float offset : {0.0F, 0.3F})
                QVERIFY(detect({method.id}, m_files.open({std::vector(20000, offset)}, 16000)).empty());
            for (const int rate : {8000, 44100}) {
                for (const double slope : {0, -3, -6}) {
                    std::vector<float> noise(5 * rate);
                    addNoise(noise, rate, {slope, 5}, {0, rate / 2.0}, 0.01);
                    QCOMPARE_LE(detect({method.id}, m_files.open({noise}, rate)).size(), 1U);
                    QCOMPARE_LE(detect({method.id}, m_files.open({noise}, rate), 0, Band{2000, 2500}).size(), 1U);
                }
            }
        }
    }

    void theChannelAndTheBandAreHonoured()
    {
        const SynthesisedSong chirp = inNoise(Song::chirp(), 32000, 3);
        const SynthesisedSong trill = inNoise(Song::trill(), 32000, 3);
        Song hum = Song::trill();
        hum.voice = {.carrierHz = 400};
        hum.rhythm = {0.2, 0.35, 3, 0.5};
        const SynthesisedSong flight = inNoise(hum, 32000, 3);
        std::vector<float> duet = chirp.samples;
        std::ranges::transform(duet, flight.samples, duet.begin(), std::plus());
        for (const MethodInfo& method : detectors().methods()) {
            const auto found = [&](int channel, std::optional<Band> band) {
                return detect({method.id}, m_files.open({duet, trill.samples}, 32000), channel, band);
            };
            QVERIFY(matches(found(1, {}), trill.syllables));
            QVERIFY(matches(found(0, Band{4000, 5500}), chirp.syllables));
            QVERIFY(matches(found(0, Band{0, 800}), flight.syllables));
            QVERIFY(found(0, Band{20000, 30000}).empty());
        }
    }

    void aRangeGivesWhatTheWholeRecordingHasThere()
    {
        const SynthesisedSong sound = inNoise(Song::trill(), 8000, 45, 22);
        AudioReader audio = open(sound);
        Random random(3);
        for (const MethodInfo& method : detectors().methods()) {
            const auto detector = detectors().make({method.id});
            const Ranges all = rangesOf(detector->detect(audio, {audio.format().whole()}, {}));
            QVERIFY(all.size() > 900);
            for (int trial = 0; trial < 20; ++trial) {
                const Frame start = random.below(audio.format().frames + 8000) - 8000;
                const FrameRange range{start, start + 1 + random.below(40000)};
                Ranges expected;
                for (const FrameRange syllable : all) {
                    if (syllable.overlaps(range))
                        expected.push_back(syllable.within(range));
                }
                const Progress progress;
                QCOMPARE(rangesOf(detector->detect(audio, {range}, progress)), expected);
                QVERIFY(std::abs(progress.fraction() - 1) < 1e-6);
            }
        }
    }

    void shiftingTheSoundAgainstTheBlocksChangesNothing()
    {
        const SynthesisedSong sound = inNoise(Song::trill(), 16000, 4);
        for (const MethodInfo& method : detectors().methods()) {
            const Ranges all = detect({method.id}, open(sound));
            for (const Frame shift : {1, 333, 2048}) {
                Ranges found =
                    detect({method.id}, m_files.open({{sound.samples.begin() + shift, sound.samples.end()}}, 16000));
                for (FrameRange& range : found)
                    range = {range.start + shift, range.end + shift};
                QVERIFY(matches(found, all, 0.05));
            }
        }
    }

    void anySettingsAndAnySoundGiveOrderlyRanges()
    {
        Random random(4);
        const std::vector<float> song = inNoise(Song::buzz(), 22050, 1.3, 15).samples;
        for (const MethodInfo& method : detectors().methods()) {
            for (int trial = 0; trial < 80; ++trial) {
                MethodChoice choice{method.id};
                for (const Parameter& parameter : method.parameters) {
                    const std::array values{parameter.minimum, parameter.defaultValue, parameter.maximum};
                    choice.settings[parameter.key] = values[random.below(3)];
                }
                std::vector<float> samples(song.end() - (trial < 20 ? 1 + trial * trial : std::ssize(song)),
                                           song.end());
                if (trial % 4 == 0)
                    samples[random.below(samples.size())] = trial % 8 == 0 ? 3e38F : NAN;
                const int rate = std::array{100, 8000, 22050, 500000}[random.below(4)];
                QVERIFY(inOrderAndApart(detect(choice, m_files.open({samples}, rate)), {0, std::ssize(samples)}));
            }
        }
    }

    void workCanBeCancelled()
    {
        AudioReader audio = open(inNoise(Song::chirp(), 16000, 1));
        const Progress progress;
        progress.cancel();
        for (const MethodInfo& method : detectors().methods()) {
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     detectors().make({method.id})->detect(audio, {audio.format().whole()}, progress));
        }
    }

    // The energy detector.

    void energyPutsSharpBordersWithinTwoGroups()
    {
        const SynthesisedSong sound = inNoise({{.carrierHz = 9000, .attack = 0, .release = 0}, {}}, 44100, 2, 45);
        QVERIFY(matches(detect({"energy"}, open(sound)), sound.syllables, 10.0 / 800));
    }

    void energyIgnoresHumOffsetAndPadding()
    {
        const SynthesisedSong sound = inNoise({{}, {.pauseSeconds = 1.2}}, 22050, 4, 30);
        std::vector<float> spoilt = withTone(sound.samples, 22050, 50, 0.5);
        for (float& sample : std::span(spoilt).subspan(1))
            sample += 0.2F;
        QVERIFY(matches(detect({"energy"}, m_files.open({spoilt}, 22050)), sound.syllables));
        std::vector<float> padded = sound.samples;
        padded.resize(2 * padded.size());
        QVERIFY(matches(detect({"energy"}, m_files.open({padded}, 22050)), sound.syllables));
    }

    void energyFollowsASingerThatFadesAndNoiseThatSwells()
    {
        SynthesisedSong sound = synthesise(Song::chirp(), 16000, 8, 1);
        std::vector<float> noise(sound.samples.size());
        addNoise(noise, 16000, {}, {0, 8000}, 1e-8);
        for (std::size_t i = 0; i < noise.size(); ++i) {
            const double gone = static_cast<double>(i) / noise.size();
            sound.samples[i] = sound.samples[i] * std::pow(0.02, gone) + noise[i] * std::pow(2.8, gone);
        }
        QVERIFY(matches(detect({"energy"}, open(sound)), sound.syllables));
    }

    void energySettingsDoWhatTheySay()
    {
        const SynthesisedSong sound = inNoise(Song::chirp(), 22050, 2);
        QVERIFY(matches(detect({"energy", {{"shortest_gap", 50}}}, open(sound)), sound.echemes, 0.1));
        QVERIFY(matches(detect({"energy", {{"smoothing", 40}}}, open(sound)), sound.echemes));
        QVERIFY(detect({"energy", {{"shortest_syllable", 30}}}, open(sound)).empty());
        QVERIFY(detect({"energy", {{"above_background", 40}}}, open(sound)).empty());
        QVERIFY(detect({"energy", {{"ignore_below", 10000}}}, open(sound)).empty());

        const std::vector<float> endless = withTone(std::vector<float>(40000), 16000, 5000, 0.2);
        QVERIFY(
            matches(detect({"energy", {{"above_background", 0}}}, m_files.open({endless}, 16000)), {{0, 40000}}, 0.01));
    }

    void energyCountsTheSyllablesOfARealFieldCricket()
    {
        const QString path = test::realData("data/insectset32/Grylluscampestris/Grylluscampestris_dat008-016.M.flac");
        if (path.isEmpty())
            QSKIP("TYMBAL_REAL_DATA does not hold insectset32");
        const Ranges found = detect({"energy"}, AudioReader(path));
        QCOMPARE(found.size(), 100U);
        QCOMPARE(groupIntoEchemes(found, 44100).size(), 25U);
    }

    // Grouping into echemes. At a rate of 1000, frames are milliseconds.

    void echemesOfAnyRhythmAreRecovered()
    {
        Random random(5);
        for (int trial = 0; trial < 200; ++trial) {
            const double period = random.uniform(0.01, 0.08);
            const Rhythm rhythm{period * random.uniform(0.1, 0.8), period, 2 + random.below(12),
                                period * random.uniform(4, 12) + 0.03, 0.04};
            const SynthesisedSong sound = synthesise({{.carrierHz = 100}, rhythm}, 1000, 10, trial);
            QCOMPARE(groupIntoEchemes(sound.syllables, 1000), sound.echemes);
        }
    }

    void echemesAtTheExtremes()
    {
        const auto count = [](const std::vector<Frame>& gaps) { return groupIntoEchemes(withGaps(gaps), 1000).size(); };
        QVERIFY(groupIntoEchemes({}, 1000).empty());
        QCOMPARE(count({}), 1U);
        QCOMPARE(count({20, 21, 19, 20, 22}), 1U);
        QCOMPARE(count({20, 20, 50, 20, 20}), 1U);                                 // one syllable missed
        QCOMPARE(count({10, 38, 10, 39, 10, 37, 10, 38, 10, 42, 10, 39, 10}), 1U); // pairs
        QCOMPARE(count({900, 1000, 950}), 4U);
        QCOMPARE(count({20, 20, 200, 20, 20, 60000, 20, 20, 200, 20, 20}), 4U);
    }
};

QTEST_GUILESS_MAIN(DetectorTest)
#include "DetectorTest.moc"
