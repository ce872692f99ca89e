#include "engine/compare/Comparison.h"

#include "engine/compare/kept/ComparisonArchive.h"
#include "engine/compare/report/ComparisonMethods.h"
#include "engine/compare/report/ComparisonReport.h"
#include "engine/compare/report/ComparisonText.h"
#include "engine/compare/report/FeatureTitles.h"
#include "engine/core/Parallel.h"
#include "engine/core/numeric/Random.h"
#include "engine/dataset/TrainingSpans.h"
#include "engine/dataset/pipeline/CopySample.h"
#include "engine/dataset/pipeline/CrossValidation.h"
#include "engine/import/Demo.h"
#include "engine/import/Import.h"
#include "engine/store/project/Project.h"
#include "tests/support/RealData.h"
#include "tests/support/Scratch.h"

#include <QCborArray>
#include <QCborMap>
#include <QSet>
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
        sum += trial.perRecording.matrix.accuracy();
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
            QVERIFY2(trial.perRecording.matrix.accuracy() > 0.55, qPrintable(trial.classifier.id));
            QCOMPARE(trial.perRecording.matrix.total(), std::ssize(m_demo.recordings));
            QVERIFY(trial.perInstance.matrix.accuracy() < 0.95);
        }

        const int threads = threadCount();
        setThreadCount(1);
        const Comparison alone = compare(datasetOf(m_demo), fullPlan(), {});
        setThreadCount(threads);
        for (std::size_t i = 0; i < alone.trials.size(); ++i)
            QCOMPARE(alone.trials[i].perInstance.predictions, comparison.trials[i].perInstance.predictions);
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
        QCOMPARE(comparison.trials.front().perRecording.matrix.total(), 4);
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
        QVERIFY(trainingSpans(recording, segments, {}) == (Spans{{cicada, {{{0, 10000}}}}}));

        segments.push_back({.span = {{1000, 2000}}, .tier = "echeme", .label = cricket});
        segments.push_back({.span = {{1900, 2100}}, .label = cricket});
        segments.push_back({.span = {{8000, 9950}}, .label = cicada, .certainty = Certainty::Doubtful});
        QVERIFY(trainingSpans(recording, segments, {}) == (Spans{{cricket, {{{1000, 2100}}}}}));
        recording.fullyLabelled = true;
        QVERIFY(trainingSpans(recording, segments, {})[LabelId::None] ==
                (std::vector<Span>{{{0, 900}}, {{2200, 4900}}, {{6100, 7900}}}));
    }

    void labelsAreRaisedBeforeLoneClassesAreDropped()
    {
        Scratch scratch;
        singTwoClasses(scratch);
        const Collection collection = collectionIn(scratch.write("list.csv", "file,label,family,genus\n"
                                                                             "low/a.wav,Aa one,Lowidae,Aa\n"
                                                                             "low/b.wav,Aa two,Lowidae,Aa\n"
                                                                             "low/c.wav,Bb one,Lowidae,Bb\n"
                                                                             "high/a.wav,Cc one,Highidae,Cc\n"
                                                                             "high/b.wav,Cc one,Highidae,Cc\n"));
        const auto datasetFor = [&](const DatasetRequest& request) {
            return prepareDataset(collection, [](RecordingId) { return std::vector<Segment>(); }, request, {});
        };
        QCOMPARE(ranksOf(collection.labels), (QStringList{"family", "genus", "species"}));
        QCOMPARE(datasetFor({.rank = "family"}).sounds.size(), 5U);
        const Dataset genera = datasetFor({.rank = "genus"});
        QCOMPARE(genera.classes, (QStringList{"Cc", "Aa"}));
        QCOMPARE(genera.ancestors, (std::vector<QStringList>{{"Highidae"}, {"Lowidae"}}));
        QCOMPARE(datasetFor({.purpose = Purpose::Train}).ancestors.back(), (QStringList{"Lowidae", "Bb"}));
        VERIFY_HAS(errorOf([&] { datasetFor({}); }), "only \"Cc one\"");
        VERIFY_HAS(errorOf([&] { datasetFor({.rank = "tribe"}); }), "family, genus, species");
    }

    void theGridHasEachTrialOnceUnderItsOwnName()
    {
        const ComparisonPlan plan{.recipes = {{"mfcc"}, {"lfcc"}},
                                  .classifiers = {{"dt"}, {"knn"}},
                                  .augmentations = {{"none"}, {usualAugmentationId}, {"narrow"}},
                                  .windows = {0.05, 0.1},
                                  .perClass = {30, 0},
                                  .topFeatures = {30, 0},
                                  .ablation = true};
        QSet<QString> ids;
        for (const Pipeline& trial : trialsOf(plan))
            ids << trialId(plan, trial);
        // No LFCC recipe has more than 30 features to choose from.
        QCOMPARE(ids.size(), (2 * 2 + 4) * 2 * 2 * 2);
        QCOMPARE(std::ssize(trialsOf(plan)), ids.size());
        QVERIFY(ids.contains("mfcc_dt_w0.05_narrow_n30_top30") && ids.contains("lfcc_knn_dominant+duration_none"));
        for (const ComparisonPreset& preset : comparisonPresets())
            QVERIFY(trialsOf(preset.plan).size() > 1);
    }

    void onlyTheTrainingFoldsInstancesAndVariantsTrain()
    {
        const Dataset dataset = datasetOf(m_demo);
        const Folds folds = dealFolds(dataset, 3, 1);
        std::vector<std::optional<FileError>> failures(dataset.sounds.size());
        const CrossValidation validation(dataset, folds,
                                         {.recipe = {"mfcc"}, .augmentation = {"noise"}, .instancesPerRecording = 4},
                                         false, failures, {});
        for (int fold = 0; fold < folds.count; ++fold) {
            const FeatureSet& set = validation.features(fold);
            const Examples examples = examplesOf(dataset, set, validation.training(fold, 0), true);
            const std::vector<std::size_t> heldOut = validation.heldOut(fold);
            QCOMPARE(examples.classes.size(), (dataset.sounds.size() - heldOut.size()) * 4 * 3);
            for (const std::size_t sound : heldOut)
                QCOMPARE(std::ranges::count(examples.groups, dataset.sounds[sound].group), 0);
            const std::vector<InstanceId> few = validation.training(fold, 3);
            QCOMPARE(std::ssize(few), 3 * dataset.classes.size());
            QVERIFY(std::ranges::includes(validation.training(fold, 5), few));
        }
    }

    void largeClassesGetAnEvenAndUnbiasedSampleOfNoisyCopies()
    {
        // The second class leaves the first 1,800 of the 2,000, of which that has over four times as many.
        std::vector<CopySource> sounds;
        sounds.reserve(801);
        for (int i = 0; i < 780; ++i)
            sounds.push_back({0, i % 13, 10});
        sounds.insert(sounds.end(), 20, {1, 20, 10});
        sounds.push_back({0, 0, 0});
        constexpr int seeds = 400;
        std::vector<double> meanWeights(10);
        for (int seed = 0; seed < seeds; ++seed) {
            const std::vector<CopyShare> shares = sampleCopies(sounds, 2, seed);
            for (const auto& [counts, repeats] : std::span(shares).first(780))
                QVERIFY(repeats == 5 && counts.size() == 10 && std::reduce(counts.begin(), counts.end()) == 4);
            for (std::size_t i = 0; i < meanWeights.size(); ++i)
                meanWeights[i] += 5.0 * shares.front().counts[i] / seeds;
            QCOMPARE(std::ranges::count(std::span(shares).subspan(780), CopyShare()), 21);
        }
        QVERIFY(std::ranges::min(meanWeights) > 1.5 && std::ranges::max(meanWeights) < 2.5);
        QCOMPARE(sampleCopies(std::span(sounds).first(400), 2, 0), std::vector<CopyShare>(400));
    }

    void onlyAComparisonOfAllInstancesSamplesItsCopies()
    {
        Scratch scratch;
        for (int i = 0; i < 4; ++i)
            scratch.sing(QString("%1/%2.wav").arg(i < 2 ? "a" : "b", QChar('a' + i)), 1500 + 500 * i, 12);
        Dataset dataset = datasetOf(collectionIn(scratch.path()));
        const ComparisonPlan plan{.recipes = {{"mfcc", {{"window", 0.01}}}},
                                  .classifiers = {{"logistic"}},
                                  .folds = 2,
                                  .augmentations = {{"noise"}}};
        const Comparison comparison = compare(dataset, plan, {});
        VERIFY_HAS(methodsParagraph(comparison), "systematic sample");

        // How many examples the first fold has for ten instances, and how many they count as.
        const auto examplesOfAnInstance = [&](int perClass) {
            Pipeline pipeline = comparison.trials.front();
            pipeline.perClass = perClass;
            const Folds folds = dealFolds(dataset, 2, 0);
            std::vector<std::optional<FileError>> failures(dataset.sounds.size());
            const CrossValidation validation(dataset, folds, pipeline, false, failures, {});
            const std::vector<InstanceId> training = validation.training(0, perClass);
            const Examples examples = examplesOf(dataset, validation.features(0), training, true);
            const double made = arma::accu(arma::any(examples.features));
            return std::pair(
                qRound(10 * made / training.size()),
                qRound(10.0 * std::reduce(examples.repeats.begin(), examples.repeats.end()) / training.size()));
        };
        QCOMPARE(examplesOfAnInstance(0), std::pair(17, 30));
        QCOMPARE(examplesOfAnInstance(30), std::pair(30, 30));
        dataset.request.purpose = Purpose::Train;
        QCOMPARE(examplesOfAnInstance(0), std::pair(30, 30));
    }

    void aRandomSplitLeaksAndNeverLeads()
    {
        // Each recording has its own pitch, which says nothing of its class.
        Scratch scratch;
        for (int i = 0; i < 8; ++i)
            scratch.sing(QString("%1/%2.wav").arg(i % 2 == 0 ? "a" : "b", QChar('a' + i)), 1500 + 600 * i, 3);
        const ComparisonPlan plan{
            .recipes = {{"mfcc"}}, .classifiers = {{"knn"}}, .folding = Folding::OnePerClass, .showLeak = true};
        const Comparison comparison = compare(datasetOf(collectionIn(scratch.path())), plan, {});
        const Trial& trial = comparison.trials.front();
        QCOMPARE(comparison.foldCount, 4);
        for (const FoldScore& fold : foldScores(comparison, trial, Level::Recording))
            QCOMPARE(fold.count, 2);
        QVERIFY(trial.leak->accuracy() > trial.at(Level::Instance).accuracy() + 0.2);
        QCOMPARE(trial.leak->total(), trial.at(Level::Instance).total() / 5);
        QCOMPARE(trial.perInstance.topThree, 1.0);
    }

    void trialsAreDeliveredInOrderAndALateFailureStartsThemAgain()
    {
        Scratch scratch;
        singTwoClasses(scratch);
        ComparisonPlan plan = fullPlan();
        plan.windows = {0.1, 0.2};
        std::vector<int> heard;
        const Comparison comparison =
            compare(datasetOf(collectionIn(scratch.path())), plan, {}, [&](const Comparison& soFar) {
                heard.push_back(soFar.trials.size());
                QFile::remove(scratch.path("low/a.wav"));
            });
        QCOMPARE(heard, (std::vector{1, 2, 3, 4, 1, 2, 3, 4, 5, 6, 7, 8}));
        QVERIFY(std::vector<Pipeline>(comparison.trials.begin(), comparison.trials.end()) == trialsOf(plan));
        QCOMPARE(comparison.trials.front().at(Level::Recording).total(), 5);
    }

    void aKeptRunComesBackWholeAndDamageIsRefused()
    {
        Scratch scratch;
        singTwoClasses(scratch);
        scratch.sing("rare&odd/a.wav");
        const Collection collection = collectionIn(scratch.path());
        QFile::remove(scratch.path("low/a.wav"));
        const ComparisonPlan plan{.recipes = {{"mfcc"}},
                                  .classifiers = {{"dt"}, {"svm", {{"cost", 2}}}},
                                  .perClass = {5, 0},
                                  .tune = true,
                                  .showLeak = true,
                                  .importance = true};
        const Comparison comparison = compare(datasetOf(collection), plan, {});
        const ArchivedRun run = archive(comparison);
        const Comparison again = readComparison(run);
        QVERIFY(again.plan == plan && again.trials[3].tuned == comparison.trials[3].tuned);
        const QString report = reportHtml(comparison, {"/<i>data"});
        QCOMPARE(reportHtml(again, {"/<i>data"}), report);
        QVERIFY(report.contains("rare&amp;odd") && !report.contains("rare&odd") && !report.contains("<i>"));
        VERIFY_HAS(methodsParagraph(comparison), "5 or all training instances of each class");

        // A later version may add fields.
        QCborMap later = QCborValue::fromCbor(qUncompress(run.content)).toMap();
        later[QString("new field")] = QCborArray{1, 2};
        QCOMPARE(reportHtml(readComparison({run.summary, qCompress(QCborValue(later).toCbor())}), {"/<i>data"}),
                 report);
        QCOMPARE(again.trials[1].perInstance.probabilities.packed,
                 comparison.trials[1].perInstance.probabilities.packed);

        Random random(3);
        const QByteArray content = qUncompress(run.content);
        int refused = 0;
        for (int round = 0; round < 200; ++round) {
            QByteArray damaged = content;
            damaged[random.below(damaged.size())] = static_cast<char>(random.below(256));
            const auto show = [&] { reportHtml(readComparison({run.summary, qCompress(damaged)}), {"/data"}); };
            refused += errorOf(show).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 20);
        VERIFY_HAS(errorOf([&] { readSummary(run.summary.left(30)); }), "damaged");
    }

    void songFeaturesAreTitledOnAnyBandAndNumberedOnADamagedOne()
    {
        const TestedFeatures features{{"song"}, recipes().make({"song"})->featureNames()};
        const auto firstTitle = [&](const Analysis& analysis) {
            const QStringList titles = featureTitles({.dataset = {.analysis = analysis}}, features);
            return titles.size() == features.names.size() ? titles.first() : QString();
        };
        for (const Analysis& analysis : {Analysis{100, {0, 50}}, {44100, {5000, 5001}}, {2'000'000, {0, 1e6}}})
            VERIFY_HAS(firstTitle(analysis), "Level at");
        for (const Analysis& analysis : {Analysis{0, {0, 50}}, {44100, {9000, 50}}, {44100, {0, NAN}}})
            QCOMPARE(firstTitle(analysis), "level 00");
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
