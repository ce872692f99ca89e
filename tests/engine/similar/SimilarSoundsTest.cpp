#include "engine/similar/SimilarSounds.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Parallel.h"
#include "tests/support/RealData.h"
#include "tests/support/sounds/Studio.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

SimilarSearch search(const std::vector<Example>& examples, const std::vector<Recording>& targets)
{
    return findSimilar(examples, targets, defaultLeastSimilarity, {});
}

} // namespace

class SimilarSoundsTest : public QObject {
    Q_OBJECT

    std::array<Song, 4> m_songs{Song::chirp(), Song::trill(), Song::buzz(), Song::clicks()};
    Studio m_studio;

    Example exampleOf(const Song& song, bool echeme = false, LabelId label = LabelId(1))
    {
        const SynthesisedSong sound = sing(song, 44100, 3, 20);
        return {m_studio.record(sound),
                {.span = {echeme ? sound.echemes[0] : sound.syllables[song.rhythm.syllablesPerEcheme - 2]},
                 .tier = echeme ? tiers::echeme : tiers::syllable,
                 .label = label}};
    }

private slots:
    void findsOtherIndividualsAndNothingElse_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<bool>("echeme");
        for (int kind = 0; kind < std::ssize(m_songs); ++kind) {
            QTest::addRow("syllable of song %d", kind) << kind << false;
            QTest::addRow("echeme of song %d", kind) << kind << true;
        }
    }

    void findsOtherIndividualsAndNothingElse()
    {
        QFETCH(int, kind);
        QFETCH(bool, echeme);
        const Example example = exampleOf(m_songs[kind], echeme);
        for (int other = 0; other < std::ssize(m_songs); ++other) {
            const SynthesisedSong sound = sing(varied(m_songs[other], 1.05, 0.88), 32000, 5, 15, 7, 0.005);
            const std::vector<Segment> found = search({example}, {m_studio.record(sound)}).proposals;
            const std::vector<FrameRange>& truth = echeme ? sound.echemes : sound.syllables;
            const qsizetype right = other == kind ? countFound(truth, found) : 0;
            QCOMPARE_LE(std::ssize(found) - right, std::ssize(truth) / 20);
            if (other == kind)
                QCOMPARE_GE(right, std::ssize(truth) - 1 - std::ssize(truth) / 20);
        }
    }

    void findsNothingInNoiseOrSilence()
    {
        SynthesisedSong sound{.sampleRate = 48000, .samples = std::vector<float>(480'000)};
        const Recording silence = m_studio.record(sound);
        addNoise(sound.samples, 48000, {-3, 5}, {1000, 20000}, 1e-3);
        std::vector<Example> examples;
        for (const Song& song : m_songs)
            examples.insert(examples.end(), {exampleOf(song), exampleOf(song, true)});
        const SimilarSearch result = search(examples, {silence, m_studio.record(sound)});
        QCOMPARE(result.proposals.size(), 0U);
        QCOMPARE(result.problems.size(), 0U);
    }

    void fitsEdgesAndCopiesTheExample()
    {
        Example example = exampleOf(Song::clicks());
        example.segment.span.range.start -= 300;
        example.segment.span.range.end += 500;
        example.segment.span.band = Band{3000, 20000};
        example.segment.songType = "calling";
        example.segment.note = "only this one";
        const SynthesisedSong sound = sing(Song::clicks(), 32000, 2, 25, 3);
        const Recording target = m_studio.record(sound);
        const std::vector<Segment> found = search({example}, {target}).proposals;
        QCOMPARE(found.size(), sound.syllables.size());
        for (std::size_t i = 0; i < found.size(); ++i) {
            const FrameRange range = found[i].span.range;
            QCOMPARE_LE(std::abs(range.start - sound.syllables[i].start), 16);
            QCOMPARE_LE(std::abs(range.end - sound.syllables[i].end), 24);
            QVERIFY(found[i].confidence >= defaultLeastSimilarity && found[i].confidence <= 1);
            const Segment expected{.recording = target.id,
                                   .span = {range, allChannels, Band{3000, 16000}},
                                   .label = LabelId(1),
                                   .status = Status::Proposed,
                                   .source = {Provenance::Kind::Search},
                                   .confidence = found[i].confidence,
                                   .songType = "calling"};
            QVERIFY(found[i] == expected);
        }
    }

    void labelsTwoSingersAtOnceAndEachSoundOnce()
    {
        const Song high = varied(Song::chirp(), 1.4, 1);
        SynthesisedSong trill = sing(Song::trill(), 48000, 4, 25, 2);
        const SynthesisedSong chirp = synthesise(high, 48000, 4, 3);
        mixInto(trill, chirp);
        // Far more examples than are used, and nearly all of one label.
        std::vector<Example> examples(100, exampleOf(Song::trill(), false, LabelId(1)));
        examples.push_back(exampleOf(high, false, LabelId(2)));
        std::vector<Segment> found = search(examples, {m_studio.record(trill)}).proposals;
        const auto chirps =
            std::ranges::stable_partition(found, [](const Segment& each) { return each.label == LabelId(1); });
        QCOMPARE(countFound(chirp.syllables, chirps), std::ssize(chirp.syllables));
        QCOMPARE(countFound(trill.syllables, {found.begin(), chirps.begin()}), std::ssize(trill.syllables));
        QCOMPARE(found.size(), trill.syllables.size() + chirp.syllables.size());
    }

    void findsWholeBoutsFromAPieceOfOne()
    {
        const Song drone{{.carrierHz = 8000, .bandwidthHz = 2000, .attack = 0.01, .release = 0.01},
                         {.syllableSeconds = 4, .periodSeconds = 5, .syllablesPerEcheme = 1, .pauseSeconds = 1}};
        const SynthesisedSong sound = sing(drone, 32000, 12, 20);
        const Recording recording = m_studio.record(sound);
        const Frame start = sound.syllables[0].start + 32000;
        const std::vector<Segment> found =
            search({{recording, {.span = {{start, start + 16000}}}}}, {recording}).proposals;
        QCOMPARE(found.size(), sound.syllables.size());
        QCOMPARE(countFound(sound.syllables, found), std::ssize(found));
    }

    void findsEachSoundOnceAcrossBlocksOnAnyThreads()
    {
        const SynthesisedSong sound = sing(Song::trill(), 384000, 12, 25, 4);
        const Recording target = m_studio.record(sound);
        const Example example = exampleOf(Song::trill());
        const std::vector<Segment> found = search({example}, {target}).proposals;
        QCOMPARE(found.size(), sound.syllables.size());
        QCOMPARE(countFound(sound.syllables, found), std::ssize(found));
        const int threads = threadCount();
        setThreadCount(1);
        QVERIFY(search({example}, {target}).proposals == found);
        setThreadCount(threads);
    }

    void namesWhatItCannotUseAndGoesOn()
    {
        const Example example = exampleOf(Song::chirp());
        Example outside = example;
        outside.segment.span.range = {1'000'000, 1'001'000};
        Example point = example;
        point.segment.span.range = {50, 51};
        const Recording missing{.path = m_studio.path("missing.wav")};
        const Recording slow = m_studio.record(sing(Song::trill(), 8000, 2, 20));
        const Recording tiny = m_studio.record({.sampleRate = 48000, .samples = {0.1F, 0.2F}});
        const SimilarSearch result = search({outside, point, example}, {missing, slow, tiny, example.recording});
        QCOMPARE(result.problems.size(), 4U);
        QVERIFY(result.problems[0].cause().contains("no sound stands out"));
        QVERIFY(result.problems[2].message().startsWith(missing.path));
        QVERIFY(result.problems[3].cause().contains("reaches only 4"));
        QCOMPARE_GT(result.proposals.size(), 20U);
    }

    void refusesAndCancels()
    {
        const Example example = exampleOf(Song::chirp());
        QVERIFY_THROWS_EXCEPTION(UsageError, search({}, {example.recording}));
        std::vector<Example> many(mostExamples + 1, example);
        for (std::size_t i = 0; i < many.size(); ++i)
            many[i].segment.label = LabelId(i + 1);
        QVERIFY_THROWS_EXCEPTION(UsageError, search(many, {example.recording}));
        const Progress progress;
        findSimilar({&example, 1}, {&example.recording, 1}, 0, progress);
        QCOMPARE_GT(progress.fraction(), 0.999);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, findSimilar({&example, 1}, {&example.recording, 1}, 0.5, progress));
    }

    void findsARealTreeCricketsEchemes()
    {
        const QString folder = realData("data/insectset32/Oecanthuspellucens");
        if (folder.isEmpty())
            QSKIP("no real recordings");
        const auto open = [&](const QString& name) {
            const QString path = folder + "/Oecanthuspellucens_" + name + ".M.flac";
            return Recording{.path = path, .format = AudioReader(path).format()};
        };
        const Example example{open("Take38"), {.span = {{toFrames(0.14, 44100), toFrames(0.82, 44100)}}}};
        QCOMPARE(search({example}, {open("Take39")}).proposals.size(), 14U);
    }
};

QTEST_GUILESS_MAIN(SimilarSoundsTest)
#include "SimilarSoundsTest.moc"
