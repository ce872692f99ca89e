#include "Error.h"
#include "Examples.h"
#include "Parallel.h"

#include <QTest>

#include <array>

using namespace tymbal;
using namespace tymbal::test;

namespace {

std::unique_ptr<Model> trained(const Examples& examples, std::uint64_t seed = 1, const Progress& progress = {},
                               const Settings& settings = {})
{
    QFETCH_GLOBAL(const QString, id);
    return learn({{id, settings}}, examples.set(), seed, progress);
}

bool isFinite(const Matrix& scores)
{
    return std::all_of(scores.data(), scores.data() + scores.rows() * scores.columns(),
                       [](float score) { return std::isfinite(score); });
}

} // namespace

/// What every registered classifier must do.
class ClassifierContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        for (const MethodInfo& method : classifiers().methods())
            QTest::newRow(qPrintable(method.id)) << method.id;
    }

    void describesItselfAndWorksAtTheEndsOfEachRange()
    {
        QFETCH_GLOBAL(const QString, id);
        const MethodInfo& info = classifiers().info(id);
        QVERIFY(!info.title.isEmpty() && !info.summary.isEmpty());
        const Examples examples = blobs({30, 20, 10}, 2, 1);
        for (const Parameter& parameter : info.parameters) {
            QVERIFY(!parameter.title.isEmpty() && !parameter.help.isEmpty());
            for (const double value : {parameter.minimum, parameter.maximum})
                QVERIFY(isFinite(trained(examples, 1, {}, {{parameter.key, value}})->scores(examples.rows, {})));
        }
    }

    void separatesDistinctClassesWhateverTheUnits()
    {
        Examples training = blobs({100, 60, 80, 40}, 6, 1);
        Examples unseen = blobs({400, 400, 400, 400}, 6, 2);
        for (Matrix* rows : {&training.rows, &unseen.rows}) {
            for (std::size_t row = 0; row < rows->rows(); ++row) {
                (*rows)(row, 0) *= 1e-12F;
                (*rows)(row, 1) += 40000;
                (*rows)(row, 4) *= 1e20F;
            }
        }
        QCOMPARE_GT(accuracy(*trained(training), unseen), 0.97);
    }

    void theSameSeedGivesTheSameScoresOnAnyNumberOfThreads()
    {
        const Examples examples = blobs({1200, 100, 50}, 2, 3);
        setThreadCount(1);
        const Matrix alone = trained(examples, 7)->scores(examples.rows, {});
        setThreadCount(4);
        QVERIFY(trained(examples, 7)->scores(examples.rows, {}) == alone);
    }

    void aRowsScoresDoNotDependOnTheOtherRows()
    {
        const auto model = trained(blobs({50, 50, 50}, 2, 4));
        const Matrix rows = blobs({600, 600}, 9, 5).rows;
        const Matrix together = model->scores(rows, {});
        for (const std::size_t row : {0, 300, 1199}) {
            const Matrix alone = model->scores(rows.select({&row, 1}), {});
            for (std::size_t id = 0; id < 3; ++id)
                QCOMPARE_LT(std::abs(alone(0, id) - together(row, id)), 1e-3);
        }
    }

    void everyClassWeighsTheSame()
    {
        // Where the feature is 1, the large class has twice the rows, but the small one has eight times the share.
        Examples examples{.rows = Matrix(850, 1), .classes = std::vector<int>(850), .classCount = 2};
        std::fill_n(examples.classes.begin(), 50, 1);
        std::fill_n(examples.rows.data() + 10, 40 + 80, 1.0F);
        QCOMPARE(accuracy(*trained(examples), {matrixOf({{0}, {1}}), {0, 1}}), 1.0);
    }

    void noPlaceInTheListOfClassesIsFavoured()
    {
        // Recordings of two rows of pure noise: whole votes would tie in two of every three.
        constexpr int rounds = 40;
        constexpr int recordings = 50;
        std::array<double, 3> shares{};
        for (int seed = 0; seed < rounds; ++seed) {
            const Matrix rows = blobs({2 * recordings}, 0, 100 + seed).rows;
            const Matrix scores = trained(blobs({20, 20, 20}, 0, seed), seed)->scores(rows, {});
            for (std::size_t row = 0; row < scores.rows(); row += 2) {
                std::array<float, 3> sums{};
                std::ranges::transform(scores.row(row), scores.row(row + 1), sums.begin(), std::plus());
                shares[winner(sums)] += 1.0 / (rounds * recordings);
            }
        }
        for (const double share : shares)
            QCOMPARE_LT(std::abs(share - 1.0 / 3), 0.07);
    }

    void constantFeaturesAreIgnored()
    {
        Examples training = blobs({60, 60}, 7, 6);
        Examples unseen = blobs({60, 60}, 7, 7);
        for (std::size_t row = 0; row < 120; ++row) {
            std::ranges::fill(training.rows.row(row).subspan(2), 0.1F);
            unseen.rows(row, 4) = 1e9;
        }
        QCOMPARE_GT(accuracy(*trained(training), unseen), 0.98);
    }

    void identicalRowsFavourNoClass()
    {
        Examples examples = blobs({1100, 70, 3}, 0, 8);
        examples.rows = Matrix(examples.classes.size(), 3);
        const Matrix scores = trained(examples)->scores(Matrix(1, 3), {});
        QVERIFY(isFinite(scores));
        QCOMPARE_LT(std::ranges::max(scores.row(0)) - std::ranges::min(scores.row(0)), 0.01);
    }

    void duplicatedRowsAreLearntEvenWithSomeWrongLabels()
    {
        const Examples distinct = blobs({3, 3}, 8, 9);
        Examples copies{.classCount = 2};
        std::vector<std::size_t> sources;
        for (std::size_t row = 0; row < 1200; ++row) {
            sources.push_back(row % 6);
            copies.classes.push_back(distinct.classes[row % 6] ^ (row < 60 ? 1 : 0));
        }
        copies.rows = distinct.rows.select(sources);
        QCOMPARE(accuracy(*trained(copies), distinct), 1.0);
    }

    void aClassOfOneRowIsLearnt()
    {
        const Examples examples = blobs({80, 1, 80}, 10, 10);
        QCOMPARE(accuracy(*trained(examples), examples), 1.0);
    }

    void aClassWithoutRowsNeverWinsEvenFarFromTheData()
    {
        Matrix rows = blobs({50, 50, 50}, 5, 11).rows;
        std::ranges::fill(rows.row(0), std::numeric_limits<float>::max());
        std::ranges::fill(rows.row(1), -1e4F);
        for (const std::vector<int>& sizes : {std::vector{0, 30, 0, 30, 0}, {0, 30}, {0, 1, 0}, {30}}) {
            const Matrix scores = trained(blobs(sizes, 3, 12))->scores(rows, {});
            QCOMPARE(scores.columns(), sizes.size());
            QVERIFY(isFinite(scores));
            for (std::size_t row = 0; row < scores.rows(); ++row)
                QCOMPARE_GT(sizes[winner(scores.row(row))], 0);
        }
    }

    void progressAddsUpToOne()
    {
        for (const std::vector<int>& sizes : {std::vector{1100, 0, 60, 1}, {5}}) {
            const Examples examples = blobs(sizes, 2, 13);
            // Halves, because fraction() would hide an excess over 1.
            const Progress progress;
            const auto model = trained(examples, 1, progress.part(0.5));
            QCOMPARE(progress.fraction(), 0.5);
            model->scores(examples.rows, progress.part(0.25));
            QCOMPARE(progress.fraction(), 0.75);
            QCOMPARE(model->scores({}, progress.part(0.125)).rows(), 0U);
            QCOMPARE(progress.fraction(), 0.875);
        }
    }

    void cancellingStopsItEarly()
    {
        QFETCH_GLOBAL(const QString, id);
        const Examples examples = blobs({3000, 3000}, 1, 14);
        const auto classifier = classifiers().make({id});
        const auto model = classifier->train(blobs({20, 20}, 1, 15).set(), 1, {});
        setThreadCount(1);
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, classifier->train(examples.set(), 1, cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, model->scores(examples.rows, cancelled));
        QCOMPARE_LT(cancelled.fraction(), 0.3);
    }

    void aSavedModelAnswersAsBefore()
    {
        QFETCH_GLOBAL(const QString, id);
        const Examples examples = blobs({30, 0, 20, 10}, 2, 17);
        const auto model = learn({.classifier = {id}, .topFeatures = 3, .tune = true}, examples.set(), 1, {});
        const auto loaded = loadModel(saveModel(*model));
        QCOMPARE(loaded->featureCount(), 5U);
        QCOMPARE(loaded->classCount(), 4U);
        QVERIFY(!model->tunedSettings().empty() && loaded->tunedSettings() == model->tunedSettings());
        QVERIFY(loaded->scores(examples.rows, {}) == model->scores(examples.rows, {}));
        QVERIFY(loaded->probabilities(examples.rows, {}) == model->probabilities(examples.rows, {}));
        QCOMPARE(saveModel(*loaded), saveModel(*model));
    }

    void badInputIsRefused()
    {
        QVERIFY_THROWS_EXCEPTION(Error, trained(blobs({0, 0}, 1, 16)));
        Examples examples = blobs({10, 10}, 1, 16);
        const auto model = trained(examples);
        QVERIFY_THROWS_EXCEPTION(Error, model->scores(Matrix(1, 4), {}));
        examples.rows(3, 2) = std::numeric_limits<float>::quiet_NaN();
        QVERIFY_THROWS_EXCEPTION(Error, model->scores(examples.rows, {}));
        QVERIFY_THROWS_EXCEPTION(Error, trained(examples));
    }
};

QTEST_GUILESS_MAIN(ClassifierContractTest)
#include "ClassifierContractTest.moc"
