#include "Comparison.h"

#include "Demo.h"
#include "Import.h"
#include "Parallel.h"
#include "Project.h"
#include "Random.h"
#include "RealData.h"
#include "Scratch.h"
#include "TrainingSpans.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

ComparisonPlan fullPlan(std::uint64_t seed = 0)
{
    return {{{"mfcc"}}, {{"dt"}, {"rf", {{"trees", 30}}}, {"svm"}, {"gmm"}}, 5, seed, 12};
}

Dataset datasetOf(const Collection& collection, std::optional<Band> band = {})
{
    return prepareDataset(collection, [](RecordingId) { return std::vector<Segment>(); }, {band}, {});
}

Collection collectionIn(const QString& source)
{
    return collectionOf(scanSources({source}, Grouping::Automatic, {}));
}

double meanAccuracy(const Comparison& comparison)
{
    double sum = 0;
    for (const Trial& trial : comparison.trials)
        sum += trial.perRecording.accuracy();
    return sum / comparison.trials.size();
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Collection m_demo;

    /// Three recordings each of a low and a high singer.
    static void singTwoClasses(Scratch& scratch, int rate = 16000, double highHz = 6000)
    {
        for (const QString name : {"a", "b", "c"}) {
            scratch.sing("low/" + name + ".wav", 2000, 1, rate);
            scratch.sing("high/" + name + ".wav", highHz, 1, rate);
        }
    }

private slots:
    void initTestCase()
    {
        m_demo = Project(ensureDemoProject(m_scratch.path("demo"), {}), Project::Access::Read).collection();
    }

    void theDemoIsLearntAlikeOnAnyNumberOfThreads()
    {
        const Progress progress;
        const Comparison comparison = compare(datasetOf(m_demo), fullPlan(), progress);
        QVERIFY(std::abs(progress.fraction() - 1) < 1e-6);
        QCOMPARE(comparison.dataset.classes.size(), 6);
        VERIFY_HAS(comparison.description(), "synthetic");
        for (const Trial& trial : comparison.trials) {
            QVERIFY2(trial.perRecording.accuracy() > 0.55, qPrintable(trial.classifier.id));
            QCOMPARE(trial.perRecording.total(), std::ssize(m_demo.recordings));
            QVERIFY(trial.perInstance.accuracy() < 0.95);
        }

        const int threads = threadCount();
        setThreadCount(1);
        const Comparison alone = compare(datasetOf(m_demo), fullPlan(), {});
        setThreadCount(threads);
        for (std::size_t i = 0; i < alone.trials.size(); ++i)
            QCOMPARE(alone.trials[i].instancePredictions, comparison.trials[i].instancePredictions);
    }

    void labelsShuffledBetweenGroupsScoreNoBetterThanChance()
    {
        constexpr int shuffles = 4;
        double grouped = 0;
        double leaky = 0;
        for (int seed = 0; seed < shuffles; ++seed) {
            std::map<QString, LabelId> labelOfGroup;
            for (const auto& [id, recording] : m_demo.recordings)
                labelOfGroup[recording.group] = recording.label;
            std::vector<LabelId> labels;
            labels.reserve(labelOfGroup.size());
            for (const auto& [group, label] : labelOfGroup)
                labels.push_back(label);
            Random(seed).shuffle(labels);
            for (auto next = labels.begin(); auto& [group, label] : labelOfGroup)
                label = *next++;

            Collection shuffled = m_demo;
            for (auto& [id, recording] : shuffled.recordings)
                recording.label = labelOfGroup[recording.group];
            grouped += meanAccuracy(compare(datasetOf(shuffled), fullPlan(seed), {})) / shuffles;
            for (auto& [id, recording] : shuffled.recordings)
                recording.group.clear();
            leaky += meanAccuracy(compare(datasetOf(shuffled), fullPlan(seed), {})) / shuffles;
        }
        // Chance is 1/6. Without groups the same labels score well, so this test would notice a leak.
        QVERIFY2(std::abs(grouped - 1.0 / 6) < 0.08, qPrintable(QString::number(grouped)));
        QVERIFY2(leaky > 0.4, qPrintable(QString::number(leaky)));
    }

    void aClassOfOneGroupIsNamedAndLeftOut()
    {
        Scratch scratch;
        singTwoClasses(scratch);
        scratch.sing("rare/Anna/a.wav");
        scratch.sing("rare/Anna/b.wav");
        const Comparison comparison = compare(datasetOf(collectionIn(scratch.path())), fullPlan(), {});
        QCOMPARE(comparison.dataset.classes, (QStringList{"high", "low"}));
        VERIFY_HAS(comparison.dataset.notes.join(' '), "\"rare\" cannot be tested");
        VERIFY_HAS(comparison.dataset.notes.join(' '), "Add a recording");
        QCOMPARE(meanAccuracy(comparison), 1.0);

        QDir(scratch.path("low")).removeRecursively();
        VERIFY_HAS(errorOf([&] { datasetOf(collectionIn(scratch.path())); }), "only \"high\"");
    }

    void copiesAndClipsShareAGroupWhateverTheirNames()
    {
        Scratch scratch;
        singTwoClasses(scratch);
        QFile::copy(scratch.path("low/a.wav"), scratch.path("low/copy.wav"));
        scratch.sing("low/clip.wav", 2000);
        Collection collection = collectionIn(scratch.path());
        for (auto& [id, recording] : collection.recordings) {
            recording.group = QString::number(number(id));
            recording.cutFrom = recording.fileName() == "clip.wav" ? scratch.path("low/a.wav") : QString();
        }
        const Dataset dataset = datasetOf(collection);
        QCOMPARE(dataset.sounds.size(), 8U);
        QCOMPARE(dataset.groups.size(), 6);
        VERIFY_HAS(dataset.notes.join(' '), "identical audio");
    }

    void aFileThatGoesMissingIsNamedAndTheRestGoOn()
    {
        Scratch scratch;
        singTwoClasses(scratch);
        const Collection collection = collectionIn(scratch.path());
        QFile::remove(scratch.path("low/a.wav"));
        Dataset dataset = datasetOf(collection);
        QFile::remove(scratch.path("high/b.wav"));
        const Comparison comparison = compare(std::move(dataset), fullPlan(), {});
        QCOMPARE(comparison.dataset.problems.size(), 2U);
        QCOMPARE(comparison.trials.front().perRecording.total(), 4);
    }

    void aLowRateFileNeverNarrowsTheBandSilently()
    {
        Scratch scratch;
        singTwoClasses(scratch, 48000, 12000);
        scratch.sing("low/slow.wav", 2000, 1, 8000);
        const Collection collection = collectionIn(scratch.path());
        const Dataset common = datasetOf(collection);
        QVERIFY(common.analysis == (Analysis{8000, {0, 3600}}));
        QCOMPARE(common.bandConflict->cutClasses, {"high"});
        QCOMPARE(common.bandConflict->lowRateFiles, {scratch.path("low/slow.wav")});

        const Dataset wide = datasetOf(collection, common.bandConflict->widerBand);
        QVERIFY(wide.analysis == (Analysis{48000, {0, 24000}}) && !wide.bandConflict);
        QCOMPARE(wide.sounds.size(), 6U);
        VERIFY_HAS(wide.notes.join(' '), "slow.wav");
    }

    void eachConfirmedSoundTrainsOnce()
    {
        const auto [cricket, cicada] = std::pair(LabelId(1), LabelId(2));
        Recording recording{.format = {1000, 1, 10000}, .label = cicada};
        std::vector<Segment> segments = {{.span = {{5000, 6000}}, .label = cricket, .status = Status::Proposed}};
        using Spans = std::map<LabelId, std::vector<Span>>;
        QVERIFY(trainingSpans(recording, segments) == (Spans{{cicada, {{{0, 10000}}}}}));

        segments.push_back({.span = {{1000, 2000}}, .tier = "echeme", .label = cricket});
        segments.push_back({.span = {{1900, 2100}}, .label = cricket});
        segments.push_back({.span = {{8000, 9950}}, .label = cicada, .certainty = Certainty::Doubtful});
        QVERIFY(trainingSpans(recording, segments) == (Spans{{cricket, {{{1000, 2100}}}}}));
        recording.fullyLabelled = true;
        QVERIFY(trainingSpans(recording, segments)[LabelId::None] ==
                (std::vector<Span>{{{0, 900}}, {{2200, 4900}}, {{6100, 7900}}}));
    }

    void cancelStopsIt()
    {
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, compare(datasetOf(m_demo), fullPlan(), progress));
    }

    void realRecordingsScoreAsWithOtherTools()
    {
        for (const auto& [set, level, least] :
             {std::tuple("four-class", Level::Instance, 0.75), {"insectset32", Level::Recording, 0.36}}) {
            const QString manifest = realData(QString("data/%1/manifest.csv").arg(set));
            if (manifest.isEmpty())
                QSKIP("TYMBAL_REAL_DATA is not set");
            const Comparison comparison = compare(datasetOf(collectionIn(manifest)), {{{"mfcc"}}, {{"svm"}}}, {});
            QVERIFY(comparison.dataset.problems.empty());
            QVERIFY2(comparison.trials.front().at(level).accuracy() > least, set);
        }
    }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "ComparisonTest.moc"
