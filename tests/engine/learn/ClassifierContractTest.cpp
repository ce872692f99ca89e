#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "tests/engine/learn/Examples.h"

#include <QCryptographicHash>
#include <QTest>
#include <QtEndian>

#include <array>
#include <numeric>

using namespace tymbal;
using namespace tymbal::test;

namespace {

std::unique_ptr<Model> trained(const Examples& examples, std::uint64_t seed = 1, const Progress& progress = {},
                               const Settings& settings = {})
{
    QFETCH_GLOBAL(const QString, id);
    return learn({{id, settings}}, examples.set(), seed, progress);
}

/// Whether each instance's probabilities add up to 1 and favour the class with the highest score.
bool answersSoundly(const Model& model, const arma::fmat& instances)
{
    const arma::fmat scores = model.scores(instances, {});
    const arma::fmat probabilities = model.probabilities(instances, {});
    for (std::size_t instance = 0; instance < instances.n_cols; ++instance) {
        const auto shares = columnOf(probabilities, instance);
        if (std::abs(std::reduce(shares.begin(), shares.end()) - 1) > 1e-5 || std::ranges::min(shares) < 0 ||
            shares[winner(columnOf(scores, instance))] != std::ranges::max(shares))
            return false;
    }
    return scores.is_finite() && probabilities.is_finite() && probabilities.n_rows == model.classCount();
}

constexpr qsizetype digestBytes = 32;

/// A model as someone might forge it, with a digest that fits.
QByteArray sealed(const QByteArray& body)
{
    return body + QCryptographicHash::hash(body, QCryptographicHash::Sha256);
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
                QVERIFY(answersSoundly(*trained(examples, 1, {}, {{parameter.key, value}}), examples.instances));
        }
    }

    void itsTuningGridStartsFromTheDefaults()
    {
        QFETCH_GLOBAL(const QString, id);
        const MethodInfo& info = classifiers().info(id);
        for (const auto& [key, values] : classifiers().make({id})->tuningGrid()) {
            QCOMPARE(values.front(), info.complete({}).at(key));
            for (const double value : values)
                QVERIFY_THROWS_NO_EXCEPTION(info.complete({{key, value}}));
        }
    }

    void separatesDistinctClassesWhateverTheUnits()
    {
        Examples training = blobs({100, 60, 80, 40}, 6, 1);
        Examples unseen = blobs({400, 400, 400, 400}, 6, 2);
        for (arma::fmat* instances : {&training.instances, &unseen.instances}) {
            for (std::size_t instance = 0; instance < instances->n_cols; ++instance) {
                (*instances)(0, instance) *= 1e-12F;
                (*instances)(1, instance) += 40000;
                (*instances)(4, instance) *= 1e20F;
            }
        }
        QCOMPARE_GT(accuracy(*trained(training), unseen), 0.97);
    }

    void theSameSeedGivesTheSameScoresOnAnyNumberOfThreads()
    {
        const Examples examples = blobs({1200, 100, 50}, 2, 3);
        setThreadCount(1);
        const auto alone = trained(examples, 7);
        const arma::fmat scores = alone->scores(examples.instances, {});
        for (const int threads : {2, 4}) {
            setThreadCount(threads);
            const auto shared = trained(examples, 7);
            QCOMPARE(saveModel(*shared), saveModel(*alone));
            QVERIFY(equal(shared->scores(examples.instances, {}), scores));
        }
    }

    void aRowsScoresDoNotDependOnTheOtherInstances()
    {
        const auto model = trained(blobs({50, 50, 50}, 2, 4));
        const arma::fmat instances = blobs({600, 600}, 9, 5).instances;
        const arma::fmat together = model->scores(instances, {});
        for (const std::size_t instance : {0, 300, 1199}) {
            const arma::fmat alone = model->scores(selectColumns(instances, {&instance, 1}), {});
            for (std::size_t id = 0; id < 3; ++id)
                QCOMPARE_LT(std::abs(alone(id, 0) - together(id, instance)), 1e-3);
        }
    }

    void everyClassWeighsTheSame()
    {
        // Where the feature is 1, the large class has twice the instances, but the small one has eight times the share.
        Examples examples{.instances = arma::fmat(1, 850), .classes = std::vector<int>(850), .classCount = 2};
        std::fill_n(examples.classes.begin(), 50, 1);
        std::fill_n(examples.instances.memptr() + 10, 40 + 80, 1.0F);
        QCOMPARE(accuracy(*trained(examples), {matrixOf({{0}, {1}}), {0, 1}}), 1.0);
    }

    void noPlaceInTheListOfClassesIsFavoured()
    {
        // Recordings of two instances of pure noise: whole votes would tie in two of every three.
        constexpr int rounds = 40;
        constexpr int recordings = 50;
        std::array<double, 3> shares{};
        for (int seed = 0; seed < rounds; ++seed) {
            const arma::fmat instances = blobs({2 * recordings}, 0, 100 + seed).instances;
            const arma::fmat scores = trained(blobs({20, 20, 20}, 0, seed), seed)->scores(instances, {});
            for (std::size_t instance = 0; instance < scores.n_cols; instance += 2) {
                std::array<float, 3> sums{};
                std::ranges::transform(columnOf(scores, instance), columnOf(scores, instance + 1), sums.begin(),
                                       std::plus());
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
        for (std::size_t instance = 0; instance < 120; ++instance) {
            std::ranges::fill(columnOf(training.instances, instance).subspan(2), 0.1F);
            unseen.instances(4, instance) = 1e9;
        }
        QCOMPARE_GT(accuracy(*trained(training), unseen), 0.98);
    }

    void identicalRowsFavourNoClass()
    {
        Examples examples = blobs({1100, 70, 3}, 0, 8);
        examples.instances = arma::fmat(3, examples.classes.size());
        const arma::fmat scores = trained(examples)->scores(arma::fmat(3, 1), {});
        QVERIFY(scores.is_finite());
        QCOMPARE_LT(std::ranges::max(columnOf(scores, 0)) - std::ranges::min(columnOf(scores, 0)), 0.01);
    }

    void duplicatedRowsAreLearntEvenWithSomeWrongLabels()
    {
        const Examples distinct = blobs({3, 3}, 8, 9);
        Examples copies{.classCount = 2};
        std::vector<std::size_t> sources;
        for (std::size_t instance = 0; instance < 1200; ++instance) {
            sources.push_back(instance % 6);
            copies.classes.push_back(distinct.classes[instance % 6] ^ (instance < 60 ? 1 : 0));
        }
        copies.instances = selectColumns(distinct.instances, sources);
        QCOMPARE(accuracy(*trained(copies), distinct), 1.0);
    }

    void aClassOfOneRowIsLearnt()
    {
        const Examples examples = blobs({80, 1, 80}, 10, 10);
        QCOMPARE(accuracy(*trained(examples), examples), 1.0);
    }

    void aClassWithoutRowsNeverWinsEvenFarFromTheData()
    {
        arma::fmat instances = blobs({50, 50, 50}, 5, 11).instances;
        std::ranges::fill(columnOf(instances, 0), std::numeric_limits<float>::max());
        std::ranges::fill(columnOf(instances, 1), -1e4F);
        for (const std::vector<int>& sizes : {std::vector{0, 30, 0, 30, 0}, {0, 30}, {0, 1, 0}, {30}}) {
            const auto model = trained(blobs(sizes, 3, 12));
            const arma::fmat scores = model->scores(instances, {});
            QCOMPARE(scores.n_rows, sizes.size());
            QVERIFY(answersSoundly(*model, instances));
            QCOMPARE(model->probabilities(instances, {})(0, 2), sizes[0] == 0 ? 0.0F : 1.0F);
            for (std::size_t instance = 0; instance < scores.n_cols; ++instance)
                QCOMPARE_GT(sizes[winner(columnOf(scores, instance))], 0);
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
            model->scores(examples.instances, progress.part(0.25));
            QCOMPARE(progress.fraction(), 0.75);
            QCOMPARE(model->scores({}, progress.part(0.125)).n_cols, 0U);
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
        QVERIFY_THROWS_EXCEPTION(Cancelled, model->scores(examples.instances, cancelled));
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
        QVERIFY(equal(loaded->scores(examples.instances, {}), model->scores(examples.instances, {})));
        QVERIFY(equal(loaded->probabilities(examples.instances, {}), model->probabilities(examples.instances, {})));
        QCOMPARE(saveModel(*loaded), saveModel(*model));
    }

    void aDamagedModelIsRefused()
    {
        const QByteArray bytes = saveModel(*trained(blobs({8, 8}, 2, 18)));
        const QByteArray body = bytes.chopped(digestBytes);
        QVERIFY(loadModel(sealed(body)));
        QVERIFY_THROWS_EXCEPTION(Error, loadModel({}));
        QVERIFY_THROWS_EXCEPTION(Error, loadModel(sealed(body + "more")));
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            QByteArray flipped = bytes;
            flipped[random.below(bytes.size())] ^= static_cast<char>(1 << random.below(8));
            QVERIFY_THROWS_EXCEPTION(Error, loadModel(flipped));
            QVERIFY_THROWS_EXCEPTION(Error, loadModel(bytes.first(random.below(bytes.size()))));
            QVERIFY_THROWS_EXCEPTION(Error, loadModel(sealed(body.first(random.below(body.size())))));
        }
    }

    void aModelAlteredUnderItsDigestIsRefusedOrAnswersSoundly()
    {
        QFETCH_GLOBAL(const QString, id);
        Examples examples = blobs({6, 0, 6, 6}, 2, 19, 2);
        Settings few;
        for (const Parameter& parameter : classifiers().info(id).parameters) {
            if (parameter.defaultValue >= 100)
                few[parameter.key] = 2;
        }
        const QByteArray body = saveModel(*trained(examples, 1, {}, few)).chopped(digestBytes);
        examples.instances(0, 0) = std::numeric_limits<float>::max();
        constexpr auto bits = [](float value) { return std::bit_cast<quint32>(value); };
        for (qsizetype place = body.size() - 4; place >= 0; place -= 4) {
            for (const quint32 word : {0U, 1U, 3U, 0x7fffffffU, ~0U, bits(1e15F), bits(-1e15F), bits(3e38F)}) {
                QByteArray altered = body;
                qToLittleEndian(word, altered.data() + place);
                try {
                    const auto model = loadModel(sealed(altered));
                    QVERIFY2(answersSoundly(*model, examples.instances),
                             qPrintable(QString("%1 at %2").arg(word).arg(place)));
                } catch (const Error& refusal) {
                    QVERIFY(!refusal.message().isEmpty());
                }
            }
        }
    }

    void badInputIsRefused()
    {
        QVERIFY_THROWS_EXCEPTION(Error, trained(blobs({0, 0}, 1, 16)));
        Examples examples = blobs({10, 10}, 1, 16);
        const auto model = trained(examples);
        QVERIFY_THROWS_EXCEPTION(Error, model->scores(arma::fmat(4, 1), {}));
        examples.instances(2, 3) = std::numeric_limits<float>::quiet_NaN();
        QVERIFY_THROWS_EXCEPTION(Error, model->scores(examples.instances, {}));
        QVERIFY_THROWS_EXCEPTION(Error, trained(examples));
    }
};

QTEST_GUILESS_MAIN(ClassifierContractTest)
#include "ClassifierContractTest.moc"
#include "engine/core/numeric/Matrices.h"
