#include "engine/core/Error.h"
#include "engine/core/numeric/Random.h"
#include "engine/edit/Grouping.h"
#include "engine/measure/SongConventions.h"
#include "engine/measure/SongMeasurement.h"
#include "engine/measure/report/MeasurementReport.h"
#include "engine/segment/Agreement.h"
#include "engine/segment/Segmentation.h"
#include "engine/segment/levels/Cutting.h"
#include "engine/segment/levels/EdgeRule.h"
#include "engine/segment/levels/InnerRhythm.h"
#include "engine/segment/levels/Nesting.h"
#include "engine/store/project/Project.h"
#include "tests/support/sounds/Intruders.h"
#include "tests/support/sounds/Studio.h"

#include <QTest>

#include <numbers>

using namespace tymbal;
using namespace tymbal::test;
using enum Measure;

#define VERIFY_NEAR(actual, expected, share)                                                                           \
    QVERIFY2(std::abs(std::optional<double>(actual).value_or(NAN) / (expected) - 1) <= (share),                        \
             qPrintable(QString::number(std::optional<double>(actual).value_or(NAN))))

namespace {

using Ranges = std::vector<FrameRange>;
constexpr int rate = 32000;
constexpr double tau = 2 * std::numbers::pi;
/// The stages are tested on curves of power with a value each 0.1 ms.
constexpr int curveRate = 10000;

/// `count` copies of `pattern`, each `period` after the last.
Ranges repeated(const Ranges& pattern, int count, Frame period)
{
    Ranges ranges;
    for (int i = 0; i < count; ++i) {
        for (const FrameRange range : pattern)
            ranges.push_back({range.start + i * period, range.end + i * period});
    }
    return ranges;
}

PowerCurve curveOf(int frames, const std::function<double(int)>& amplitude)
{
    PowerCurve curve;
    for (int i = 0; i < frames; ++i)
        curve.values.push_back(static_cast<float>(1 + std::pow(amplitude(i), 2)));
    return curve;
}

/// Sounds that swell and fade as half a sine does.
double archesAt(const Ranges& sounds, Frame frame)
{
    const auto sound = std::ranges::upper_bound(sounds, frame, {}, &FrameRange::end);
    return sound != sounds.end() && sound->contains(frame)
               ? std::sin(tau / 2 * (frame - sound->start) / sound->length())
               : 0;
}

std::vector<Segment> segmentsAt(const std::map<QString, Ranges>& tiers)
{
    std::vector<Segment> segments;
    for (const auto& [tier, ranges] : tiers) {
        for (const FrameRange range : ranges)
            segments.push_back({SegmentId(segments.size() + 1), RecordingId(1), {range}, tier});
    }
    return segments;
}

Ranges rangesOn(const QString& tier, const auto& segments)
{
    Ranges ranges;
    for (const Segment& segment : segments) {
        if (segment.tier == tier)
            ranges.push_back(segment.span.range);
    }
    return ranges;
}

/// At a rate of 1000, frames are milliseconds.
Measurements timesOf(const std::map<QString, Ranges>& tiers)
{
    const std::vector<Segment> segments = segmentsAt(tiers);
    return timeSingers(segments, 1000, {Exclusions(segments)}).at(0).summary.values;
}

SynthesisedSong soundOf(double seconds, const std::function<double(Frame)>& amplitude)
{
    SynthesisedSong sound{rate};
    for (Frame i = 0; i < seconds * rate; ++i)
        sound.samples.push_back(static_cast<float>(0.1 * amplitude(i) * std::sin(tau * 7000 * i / rate)));
    addNoise(sound.samples, rate, {0, 1}, {0, rate / 2.0}, 1e-6);
    return sound;
}

} // namespace

class SongLevelsTest : public QObject {
    Q_OBJECT

    Studio m_studio;

    std::vector<Segment> found(const SynthesisedSong& sound, SegmentationPlan plan = {}, FrameRange range = {})
    {
        const Recording recording = m_studio.record(sound);
        plan.detector = {"adaptive"};
        return proposeSegments(recording, {range.empty() ? recording.format.whole() : range}, plan, {});
    }

    Measurements measured(const SynthesisedSong& sound)
    {
        const Recording recording = m_studio.record(sound);
        const MeasurementReport report =
            measureAudio({{}, {{recording.id, recording}}}, {"adaptive"}, {}, Detail::Summaries, {});
        return report.recordings.at(0).singers.at(0).summary.values;
    }

private slots:
    void aShallowRhythmIsFoundUnderADeepOneAndCut()
    {
        Random random(1);
        for (int trial = 0; trial < 20; ++trial) {
            const double quick = random.uniform(15, 40);
            const double slow = random.uniform(250, 900);
            const PowerCurve curve = curveOf(30000, [&](int i) {
                return 50 * (1 + 0.9 * std::sin(tau * i / quick)) * (1 + 0.15 * std::sin(tau * i / slow));
            });
            const SongPower power{curve, curveRate, 5000};
            const Ranges whole{{0, 30000}};
            VERIFY_NEAR(strongestRhythm(power, whole, 6, 100).period, quick, 0.03);
            VERIFY_NEAR(strongestRhythm(power, whole, 100, 2500).period, slow, 0.03);
            VERIFY_NEAR(typicalPeriod(cutByPeriod(power, whole, 1.1 * slow)), slow, 0.1);
        }
        const PowerCurve noise = curveOf(30000, [&](int) { return random.uniform(0, 50); });
        QCOMPARE_LT(strongestRhythm({noise, curveRate, 5000}, {{0, 30000}}, 6, 2500).repetition, 0.1);
    }

    void valleysPartSoundsThatKeepNoTime()
    {
        const Ranges parts{{100, 160}, {170, 300}, {340, 390}, {400, 600}};
        const PowerCurve curve = curveOf(800, [&](int i) { return 50 * archesAt(parts, i); });
        const SongPower power{curve, curveRate, 5000};
        Ranges cut = cutAtValleys(power, {{100, 600}}, 10);
        placeEdges(power, 1, cut);
        QCOMPARE(agreementOf(cut, parts, 0.1).f1(), 1.0);
    }

    void edgesLieAFifthOfTheWayFromTheGapToThePeak()
    {
        for (const double floor : {0.0, 300.0}) {
            const PowerCurve curve = curveOf(
                3000, [&](int i) { return floor + std::clamp(10.0 * (250 - std::abs(i % 600 - 300)), 0.0, 1000.0); });
            Ranges sounds = repeated({{0, 600}}, 5, 600);
            placeEdges({curve, curveRate, 5000}, 1, sounds);
            QCOMPARE(sounds[2], (FrameRange{1270, 1730}));
        }
        const PowerCurve faint = curveOf(1000, [](int i) { return 4 * archesAt({{300, 600}}, i); });
        Ranges estimate{{290, 610}};
        placeEdges({faint, curveRate, 5000}, 1, estimate);
        QCOMPARE(estimate.front(), (FrameRange{290, 610}));
    }

    void theCuesAndTheConventionChooseTheSyllables()
    {
        const auto counted = [&](const Ranges& pulses, double convention) {
            return found(soundOf(4, [&](Frame i) { return archesAt(pulses, i); }), {.convention = {convention}}).size();
        };
        const Ranges chirp = repeated({{1600, 1856}}, 8, 320);
        // Alone, a chirp is an echeme of syllables; in a train it is a syllable of pulses.
        QCOMPARE(counted(repeated(chirp, 4, 28800), 0), 32U);
        QCOMPARE(counted(repeated(chirp, 30, 3200), 0), 30U);
        for (const double warmth : {0.75, 1.0, 1.3}) {
            QCOMPARE(counted(repeated(chirp, 4, 28800), 0.9 * warmth), 4U);
            QCOMPARE(counted(repeated(chirp, 30, 3200), 0.01 * warmth), 240U);
        }
    }

    void pairsAreEchemesAndTheirRunsSequences()
    {
        const Ranges pairs = repeated(repeated({{0, 20}, {30, 55}}, 12, 85), 3, 2000);
        const Ranges echemes = echemesOf(pairs, 1000);
        QCOMPARE(echemes, repeated(repeated({{0, 55}}, 12, 85), 3, 2000));
        QCOMPARE(sequencesOf(echemes), repeated({{0, 990}}, 3, 2000));
        QCOMPARE(echemesOf(pairs, 1000, 1.3), sequencesOf(echemes));
        QCOMPARE(echemesOf(pairs, 1000, 0.07), echemes);
        const Ranges nearlyPausing =
            repeated({{0, 16}, {24, 40}, {77, 93}, {101, 117}, {164, 180}, {188, 204}}, 9, 251);
        QCOMPARE(echemesOf(nearlyPausing, 1000), joinedAcross(10, nearlyPausing));

        Random random(2);
        for (int trial = 0; trial < 100; ++trial) {
            Ranges trill = repeated({{0, 15}}, 20 + trial, 25);
            std::erase_if(trill, [&](FrameRange) { return random.below(25) == 0; });
            QCOMPARE(echemesOf(trill, 1000), groupIntoEchemes(trill, 1000));
        }
    }

    void allFourLevelsAreFoundAndMeasured()
    {
        const Ranges syllable = repeated({{12000, 12064}}, 8, 96);
        const Ranges pulses = repeated(repeated(repeated(syllable, 4, 1600), 3, 14400), 2, 96000);
        const SynthesisedSong sound = soundOf(5, [&](Frame i) { return archesAt(pulses, i); });
        for (const auto& [level, count] : {std::pair(SongLevel::Pulse, 192U), std::pair(SongLevel::Syllable, 24U),
                                           std::pair(SongLevel::Echeme, 6U), std::pair(SongLevel::Sequence, 2U)})
            QCOMPARE(rangesOn(tierOf(level), found(sound, {.level = level})).size(), count);
        const Measurements values = measured(sound);
        for (const auto& [measure, value] : std::map<Measure, double>{{PulseRate, 333.3},
                                                                      {PulsesPerSyllable, 8},
                                                                      {SyllableRate, 20},
                                                                      {EchemePeriod, 0.45},
                                                                      {EchemesPerSequence, 3},
                                                                      {SequencePeriod, 3}})
            VERIFY_NEAR(values[measure], value, 0.02);
    }

    void aCicadaHasPulsesAndNoSyllableOfSeconds()
    {
        for (const double throb : {0.0, 0.3}) {
            const Measurements values = measured(soundOf(4, [&](Frame i) {
                const double tymbal = std::exp(-static_cast<double>(i % 64) / 25);
                return i < 16000 || i > 112000 ? 0 : tymbal * (1 + throb * std::sin(tau * 22 * i / rate));
            }));
            VERIFY_NEAR(values[PulseRate], 500, 0.02);
            VERIFY_NEAR(values[EchemeDuration], 3, 0.02);
            QCOMPARE(qRound(values[SyllableRate].value_or(0)), throb > 0 ? 22 : 0);
            QCOMPARE_LT(values[SyllableDuration].value_or(0), 0.05);
        }
    }

    void theLevelOfTheSamplesChangesNothing()
    {
        for (const double peak : {0.5, 1e-3, 1e-6})
            QCOMPARE(found(sing(Song::buzz(), 48000, 3, 30, 1, peak)).size(),
                     sing(Song::buzz(), 48000, 3, 30).syllables.size());
    }

    void aVoiceOrAKnockHidesNoSong()
    {
        const SynthesisedSong plain = sing(Song::chirp(), rate, 5, 30, 1, 0.01);
        SynthesisedSong announced = plain;
        announced.samples.insert(announced.samples.begin(), 3 * rate, 0);
        addNoise(std::span(announced.samples).first(3 * rate), rate, {-3, 2}, plain.band, plain.power / 1000);
        speak(std::span(announced.samples).first(2 * rate), rate);
        QCOMPARE(found(announced).size(), plain.syllables.size());
        QCOMPARE(found(announced, {}, {3 * rate, 8 * rate}).size(), plain.syllables.size());
        const Exclusions half(segmentsAt({{tiers::excluded, {{0, 3 * rate + plain.echemes[2].end + 2000}}}}));
        QCOMPARE(found(announced, {.exclusions = half}).size(), plain.syllables.size() - 12);

        SynthesisedSong knocked = plain;
        for (int i = 0; i < 3000; ++i)
            knocked.samples[plain.syllables[20].start + i] +=
                static_cast<float>(std::sin(tau * 900 * i / rate) * std::exp(-i / 500.0));
        VERIFY_NEAR(measured(knocked)[Peak], 4700, 0.02);
        std::vector<MeasuredSinger> singers = timeSingers(segmentsAt({{tiers::syllable, plain.syllables}}), rate);
        hearSingers(singers, m_studio.record(knocked), {});
        VERIFY_NEAR(singers.at(0).summary.values[Peak], 4700, 0.02);
    }

    void quartilesPartABroadSongsPower()
    {
        Song song = Song::buzz();
        song.voice = {.carrierHz = 9000, .bandwidthHz = 3000};
        const Measurements values = measured(sing(song, rate, 6, 30));
        VERIFY_NEAR(values[MedianFrequency], 9000, 0.02);
        QVERIFY(values[LowerLimit] < values[LowerQuartile] && values[UpperQuartile] < values[UpperLimit]);
        VERIFY_NEAR(values[UpperQuartile].value_or(0) - values[LowerQuartile].value_or(0), 1700, 0.2);
    }

    void aSyllableJustOutsideItsEchemeBelongsToIt()
    {
        const Ranges syllables = repeated(repeated({{0, 20}}, 4, 35), 3, 400);
        const Ranges echemes{{0, 125}, {435, 525}, {800, 925}};
        for (const Ranges& marked : {syllables, Ranges{{400, 420}}}) {
            const Measurements values = timesOf({{tiers::syllable, marked}, {tiers::echeme, echemes}});
            QCOMPARE(values[EchemePeriod], 0.4);
            QCOMPARE(values[EchemeDuration], 0.125);
        }
    }

    void anyTierIsTimedAndNoPeriodSpansAnExclusion()
    {
        const Ranges syllables = repeated({{0, 30}}, 9, 50);
        const Measurements values = timesOf({{tiers::syllable, syllables},
                                             {"tooth", repeated(repeated({{0, 2}}, 5, 5), 9, 50)},
                                             {tiers::excluded, {{110, 190}}}});
        VERIFY_NEAR(values[TierRate], 200, 1e-9);
        VERIFY_NEAR(values[TierDuration], 0.002, 1e-9);
        VERIFY_NEAR(values[SyllablePeriod], 0.05, 1e-9);
        QVERIFY(!values[EchemePeriod]);
    }

    void aProjectKeepsEachSpeciesConvention()
    {
        const QString path = m_studio.path("levels.tymbal");
        Delta delta;
        delta.labels.add({.id = LabelId(1), .name = "Tettigonia"});
        Recording recording = m_studio.record({1000, std::vector<float>(6000)});
        recording.id = RecordingId(1);
        recording.label = LabelId(1);
        delta.recordings.add(recording);
        delta.segments.after =
            segmentsAt({{tiers::syllable, repeated(repeated({{0, 20}, {30, 55}}, 12, 85), 3, 2000)}});
        Project project(path, Project::Access::Create);
        project.commit(delta);
        const auto echemes = [&] {
            return measureProject(path, Detail::Summaries, {}).recordings.at(0).singers.at(0).echemes;
        };
        QCOMPARE(echemes(), 36);
        SongConventions conventions;
        conventions.set("Tettigonia", {0, 1});
        project.setValue(SongConventions::valueName, conventions.text());
        QCOMPARE(echemes(), 3);
    }

    void groupingTakesSyllablesFromOtherGroups()
    {
        SegmentList all(segmentsAt({{tiers::syllable, repeated({{0, 20}}, 6, 30)}, {tiers::echeme, {{60, 170}}}}));
        const auto chosen = [&](const QString& tier, FrameRange range) {
            std::vector<const Segment*> segments;
            all.forEachIn(range, [&](const Segment& segment) {
                if (segment.tier == tier)
                    segments.push_back(&segment);
            });
            return segments;
        };
        QVERIFY_THROWS_EXCEPTION(UsageError, groupSegments(all, chosen(tiers::syllable, {90, 130}), {SegmentId(20)}));
        all.apply(groupSegments(all, chosen(tiers::syllable, {0, 70}), {SegmentId(20)}));
        QCOMPARE(rangesOn(tiers::echeme, all), (Ranges{{0, 80}, {90, 170}}));
        all.apply(groupSegments(all, chosen(tiers::syllable, {0, 170}), {SegmentId(21)}));
        QCOMPARE(rangesOn(tiers::echeme, all), (Ranges{{0, 170}}));
        all.apply(ungroupSegments(all, chosen(tiers::echeme, {0, 170})));
        QCOMPARE(all.size(), 6);
    }

    void movedEdgesNeverOverlap()
    {
        Random random(3);
        for (int trial = 0; trial < 200; ++trial) {
            const SegmentList all(segmentsAt({{tiers::syllable, repeated({{50, 70}}, 8, 25)}}));
            const auto near = [&](Frame edge) { return edge + static_cast<Frame>(random.below(19)) - 9; };
            SegmentMoves moves;
            for (const Segment& segment : all)
                moves.push_back({segment.id, {{near(segment.span.range.start), near(segment.span.range.end)}}});
            Ranges ranges = rangesOn(tiers::syllable, all);
            const SegmentMoves kept = keptApart(all, moves);
            QVERIFY(!kept.empty());
            for (const auto& [id, span] : kept)
                ranges[all.indexOf(id)] = span.range;
            QCOMPARE(joinedAcross(0, ranges), ranges);
        }
    }
};

QTEST_GUILESS_MAIN(SongLevelsTest)
#include "SongLevelsTest.moc"
