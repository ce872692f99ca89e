#include "engine/core/Parallel.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/FastExp.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/classifiers/Smo.h"
#include "engine/learn/classifiers/SvmPairs.h"
#include "engine/learn/classifiers/trees/SplitFinder.h"
#include "tests/engine/learn/Examples.h"

#include <QTest>

#include <numeric>

using namespace tymbal;
using namespace tymbal::test;

namespace {

std::unique_ptr<Model> trainedAsIs(const MethodChoice& choice, const Examples& examples, std::uint64_t seed = 1)
{
    return classifiers().make(choice)->train(examples.set(), seed, {});
}

/// The weighted Gini impurity of both sides of a split, from its definition.
double impurity(const Examples& examples, const std::vector<TreeSample>& samples, std::size_t feature, float threshold)
{
    double total = 0;
    for (const bool above : {false, true}) {
        std::vector<double> weights(examples.classCount);
        for (const TreeSample& sample : samples)
            weights[sample.classId] +=
                (examples.instances(feature, sample.instance) > threshold) == above ? sample.weight : 0;
        const double side = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (const double weight : weights)
            total += side > 0 ? weight * (1 - weight / side) : 0;
    }
    return total;
}

SvmProblem problemOf(const Examples& examples, double positiveCost, double negativeCost, float gamma)
{
    SvmProblem problem{.instances = examples.instances, .gamma = gamma};
    for (const int id : examples.classes) {
        problem.chosen.push_back(problem.chosen.size());
        problem.costs.push_back(id == 0 ? positiveCost : -negativeCost);
    }
    return problem;
}

double decisionValue(const SvmProblem& problem, const SvmSolution& solution, std::size_t instance)
{
    const std::size_t features = problem.instances.n_rows;
    const float* own = problem.instances.colptr(instance);
    const float* other = problem.instances.memptr();
    double sum = solution.bias;
    for (const double coefficient : solution.coefficients) {
        double distance = 0;
        for (std::size_t i = 0; i < features && coefficient != 0; ++i)
            distance += (own[i] - other[i]) * (own[i] - other[i]);
        sum += coefficient * std::exp(-problem.gamma * distance);
        other += features;
    }
    return sum;
}

double normalDensity(double x, double mean, double variance)
{
    return std::exp(-0.5 * (x - mean) * (x - mean) / variance) / std::sqrt(2 * std::numbers::pi * variance);
}

} // namespace

/// Each classifier against answers that are known from its mathematics.
class ClassifierAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void theBestSplitEqualsThatOfAnExhaustiveSearch()
    {
        for (int seed = 0; seed < 10; ++seed) {
            // More instances than one word of the sort's second level covers, and many equal values.
            Examples examples = blobs({3000, 1500, 500}, 1, seed, 3);
            examples.instances = arma::round(4 * examples.instances);
            Random random(seed);
            std::vector<TreeSample> samples;
            for (std::uint32_t instance = 0; instance < 5000; instance += 1 + random.below(150))
                samples.push_back({instance, examples.classes[instance], random.uniform(0.1, 5)});

            const RankedFeatures features(examples.instances, {});
            SplitFinder finder(features, 3, 1);
            finder.start(samples);
            double least = std::numeric_limits<double>::infinity();
            for (std::uint32_t feature = 0; feature < 3; ++feature) {
                QVERIFY(finder.tryFeature(feature));
                for (const TreeSample& sample : samples)
                    least = std::min(
                        least, impurity(examples, samples, feature, examples.instances(feature, sample.instance)));
            }
            const Split split = *finder.best();
            const std::size_t below = finder.partition();
            QCOMPARE(impurity(examples, samples, split.feature, split.threshold), least);
            for (std::size_t i = 0; i < samples.size(); ++i)
                QCOMPARE(examples.instances(split.feature, samples[i].instance) > split.threshold, i >= below);
        }
    }

    void aTreeSplitsHalfwayAndBetweenNeighbouringNumbers()
    {
        const float odd = std::nextafter(5.0F, 6.0F);
        const float even = std::nextafter(odd, 6.0F);
        const auto model = trainedAsIs({"dt"}, {matrixOf({{1}, {3}, {odd}, {even}}), {0, 1, 1, 0}, 2});
        QCOMPARE(accuracy(*model, {matrixOf({{1.99F}, {2.01F}, {odd}, {even}}), {0, 1, 1, 0}}), 1.0);
    }

    void aTreeLearnsExclusiveOrUnlessItsLimitsForbid()
    {
        const Examples examples{matrixOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}}), {0, 1, 1, 0}, 2};
        QCOMPARE(accuracy(*trainedAsIs({"dt"}, examples), examples), 1.0);
        for (const Settings& limit : {Settings{{"depth", 1}}, Settings{{"leaf_size", 2}}})
            QCOMPARE_LT(std::abs(trainedAsIs({"dt", limit}, examples)->scores(examples.instances, {})(0, 0) - 0.5),
                        1e-3);
    }

    void aTreePrefersNeitherOfTwoEqualFeatures()
    {
        const Examples examples{matrixOf({{0, 0}, {1, 1}}), {0, 1}, 2};
        int byTheFirst = 0;
        for (int seed = 0; seed < 200; ++seed)
            byTheFirst += trainedAsIs({"dt"}, examples, seed)->scores(matrixOf({{1, 0}}), {}).index_max();
        QCOMPARE_LT(std::abs(byTheFirst - 100), 25);
    }

    void aForestComesNearTheBestPossibleAndBeatsOneTree()
    {
        // The means are 2 standard deviations apart, so no rule can get more than 0.841 right.
        const Examples training = blobs({500, 500}, std::numbers::sqrt2, 1);
        const Examples unseen = blobs({3000, 3000}, std::numbers::sqrt2, 2);
        const double forest = accuracy(*trainedAsIs({"rf"}, training), unseen);
        QCOMPARE_GT(forest, 0.81);
        QCOMPARE_GT(forest, accuracy(*trainedAsIs({"dt"}, training), unseen) + 0.03);
    }

    void theFastExponentialIsAccurate()
    {
        for (int step = 0; step < 50000; ++step) {
            const float x = static_cast<float>(step) * -1e-3F;
            QCOMPARE_LT(std::abs(expOfNegative(x) - std::exp(static_cast<double>(x))), 5e-7);
        }
        QVERIFY(expOfNegative(0) == 1 && expOfNegative(2) == 1 && expOfNegative(-1e30F) == 0);
    }

    void anSvmOnTwoPointsHasTheClosedFormSolution()
    {
        const Examples examples{matrixOf({{0, 0}, {1, 1}}), {0, 1}, 2};
        const SvmSolution solution = SvmSolver().solve(problemOf(examples, 10, 10, 0.5F), {});
        QCOMPARE_LT(std::abs(solution.coefficients[0] - 1 / (1 - std::exp(-1.0))), 1e-5);
        QCOMPARE(solution.coefficients[1], -solution.coefficients[0]);
        QCOMPARE(SvmSolver().solve(problemOf(examples, 10, 0.25, 0.5F), {}).coefficients[0], 0.25);

        // Each point lies on its margin, so the decision values are 1 and -1.
        const arma::fmat scores = trainedAsIs({"svm"}, examples)->scores(examples.instances, {});
        QCOMPARE(scores(0, 0), 1.0F);
        QCOMPARE(scores(1, 0), -1.0F);
    }

    void anSvmMeetsTheConditionsForAnOptimum_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<double>("cost");
        QTest::addColumn<float>("gamma");
        QTest::newRow("at once") << 100 << 10.0 << 0.2F;
        QTest::newRow("all at their bounds") << 100 << 0.01 << 0.2F;
        QTest::newRow("hard margin") << 50 << 1000.0 << 0.2F;
        QTest::newRow("in many batches") << 700 << 10.0 << 0.2F;
        QTest::newRow("nearly all free") << 500 << 10.0 << 3.0F;
    }

    void anSvmMeetsTheConditionsForAnOptimum()
    {
        QFETCH(const int, size);
        QFETCH(const double, cost);
        QFETCH(const float, gamma);
        const Examples examples = blobs({size, 2 * size}, 1.5, size);
        const SvmProblem problem = problemOf(examples, 2 * cost, cost, gamma);
        const SvmSolution solution = SvmSolver().solve(problem, {});
        QCOMPARE_LT(std::abs(std::accumulate(solution.coefficients.begin(), solution.coefficients.end(), 0.0)), 1e-6);
        for (std::size_t instance = 0; instance < examples.instances.n_cols; ++instance) {
            const double used = solution.coefficients[instance] / problem.costs[instance];
            const double margin =
                decisionValue(problem, solution, instance) * (examples.classes[instance] == 0 ? 1 : -1);
            QVERIFY(used >= 0 && used <= 1);
            QVERIFY(used == 1 || margin > 0.995);
            QVERIFY(used == 0 || margin < 1.005);
        }
    }

    void anSvmScoresAsItsSolutionDecides()
    {
        const Examples examples = blobs({400, 400}, 0.5, 3);
        const SvmProblem problem = problemOf(examples, 10, 10, 0.2F);
        const SvmSolution solution = SvmSolver().solve(problem, {});
        const arma::fmat scores = trainedAsIs({"svm"}, examples)->scores(examples.instances, {});
        for (std::size_t instance = 0; instance < scores.n_cols; instance += 7) {
            QCOMPARE_LT(std::abs(scores(0, instance) - decisionValue(problem, solution, instance)), 1e-2);
        }
    }

    void aSolversLastProblemLeavesNoTrace()
    {
        const Examples large = blobs({300, 200}, 1, 1);
        const Examples small = blobs({40, 90}, 1, 2);
        SvmSolver solver;
        for (const Examples* examples : {&small, &large, &small}) {
            const SvmProblem problem = problemOf(*examples, 10, 5, 0.2F);
            QCOMPARE(solver.solve(problem, {}).coefficients, SvmSolver().solve(problem, {}).coefficients);
        }
    }

    void anSvmInPartsIsNearlyAsGoodAsCanBe_data()
    {
        QTest::addColumn<int>("second");
        QTest::newRow("both classes divided") << 8300;
        QTest::newRow("the small class whole") << 300;
    }

    void anSvmInPartsIsNearlyAsGoodAsCanBe()
    {
        QFETCH(const int, second);
        // The means lie 4.24 apart, so the best rule is right 98.3% of the time.
        const Examples examples = blobs({8300, second}, 3, 1, 2);
        const Examples test = blobs({2000, 2000}, 3, 2, 2);
        const MethodChoice choice{"svm", {{"cost", 1}, {"gamma", 0.1}}};
        const Progress progress;
        const auto model = classifiers().make(choice)->train(examples.set(), 1, progress);
        QCOMPARE_GT(progress.fraction(), 0.999);
        QCOMPARE_GT(accuracy(*model, test), 0.975);
        // The parts keep the scale of the whole: the margins enclose about a tenth of the instances.
        const arma::fmat scores = model->scores(test.instances, {});
        const double within = arma::accu(arma::abs(scores.row(0)) < 1) / 4000.0;
        QVERIFY2(within > 0.03 && within < 0.15, qPrintable(QString::number(within)));

        const int threads = threadCount();
        setThreadCount(threads == 1 ? 3 : 1);
        const QByteArray again = saveModel(*trainedAsIs(choice, examples));
        setThreadCount(threads);
        QCOMPARE(again, saveModel(*model));
    }

    void anSvmOfNothingButSupportVectorsIsTheMeanOfItsParts()
    {
        // At so low a cost every weight is at its bound, which each part doubles.
        const Examples examples = blobs({4100, 4100}, 0.1, 1, 2);
        const SvmPairs pairs(examples.set(), 0.01, 0.5F, 1, {});
        QCOMPARE_LT(pairs.weights.max(), 0.010001F);
        QCOMPARE_GT(arma::accu(pairs.weights), 0.97 * 8200 * 0.01);
    }

    void aLargeSetsSvmLosesNothingByDroppingRedundantFeatures()
    {
        // Eight copies of each feature leave all distances in proportion, and gamma is shared among the features.
        const Examples narrow = blobs({2800, 2800, 2800}, 4, 1, 3);
        const Examples wide{arma::repmat(narrow.instances, 8, 1), narrow.classes, 3};
        const arma::fmat test = blobs({100, 100, 100}, 4, 2, 3).instances;
        const auto plain = learn({{"svm"}}, narrow.set(), 1, {});
        const auto reduced = learn({{"svm"}}, wide.set(), 1, {});
        const arma::fmat scores = reduced->scores(arma::repmat(test, 8, 1), {});
        QVERIFY(arma::approx_equal(scores, plain->scores(test, {}), "absdiff", 0.02F));

        const QByteArray saved = saveModel(*reduced);
        QCOMPARE_LT(saved.size(), 1.5 * saveModel(*plain).size());
        QVERIFY(equal(loadModel(saved)->scores(arma::repmat(test, 8, 1), {}), scores));
    }

    void anInstanceThatRepeatsCountsAsThatMany()
    {
        const Examples examples = blobs({60, 90}, 1, 4);
        const arma::fmat test = blobs({20, 20}, 1, 5).instances;
        std::vector<int> repeats;
        std::vector<std::size_t> listed;
        std::vector<int> classes;
        for (std::size_t i = 0; i < examples.classes.size(); ++i) {
            repeats.push_back(examples.instances(2, i) > 0.5F ? 4 : 1);
            listed.insert(listed.end(), repeats.back(), i);
            classes.insert(classes.end(), repeats.back(), examples.classes[i]);
        }
        const arma::fmat all = selectColumns(examples.instances, listed);
        for (const MethodChoice& choice :
             {MethodChoice{"logistic"}, {"svm"}, {"dt", {{"depth", 2}}}, {"gmm", {{"components", 1}}}}) {
            // Each class is one group.
            const auto scoresOf = [&](const arma::fmat& instances, std::span<const int> ids,
                                      std::span<const int> times) {
                return learn({choice}, {instances, ids, 2, ids, times}, 1, {})->scores(test, {});
            };
            const arma::fmat expected = scoresOf(all, classes, {});
            const auto errorOf = [&](std::span<const int> times) {
                return arma::norm(scoresOf(examples.instances, examples.classes, times) - expected, "fro");
            };
            QVERIFY2(errorOf(repeats) < errorOf({}) / 10, qPrintable(choice.id));
        }
    }

    void aSampleAddsNothingToTheSizeOfItsGroup()
    {
        // Two groups of one instance each. One copy stands for the four that they would have had.
        const arma::fmat instances(1, 3);
        const std::vector<float> weights =
            groupWeights({instances, std::array{0, 0, 0}, 1, std::array{0, 0, 1}, std::array{1, 4, 1}});
        QCOMPARE(weights, (std::vector{1.0F / 3, 4.0F / 3, 1.0F / 3}));
    }

    void aSmallClassGetsOneGaussianWithItsMeanAndVariance()
    {
        const Examples examples{matrixOf({{1, 0}, {3, 0}}), {0, 0}, 1};
        const auto model = trainedAsIs({"gmm", {{"variance_floor", 0.25}}}, examples);
        const double expected = std::log(normalDensity(4, 2, 1.25) * normalDensity(1, 0, 0.25));
        QCOMPARE(model->scores(matrixOf({{4, 1}}), {})(0, 0), static_cast<float>(expected));
    }

    void eachClassGetsTheComponentsThatItsRowsJustify()
    {
        // The first class has 16 tight clusters, and the second only one.
        Examples examples = blobs({1600, 1600}, 0, 5, 16);
        for (std::size_t instance = 0; instance < examples.instances.n_cols; ++instance)
            examples.instances(instance % 16, instance) += examples.classes[instance] == 0 ? 30 : 0;
        ModelWriter out;
        trainedAsIs({"gmm"}, examples)->save(out);
        ModelReader in(out.finish());
        QCOMPARE_GE(in.integerBelow(65), 16U);
        QCOMPARE(in.integerBelow(65), 8U);
    }

    void logisticRegressionReachesItsOptimum()
    {
        // There the weights are C times the sum of each instance's error times its features, which gives its logits
        // again.
        for (const std::vector<int>& sizes : {std::vector{60, 30, 10}, {70, 30}}) {
            Examples examples = blobs(sizes, 1, 6, 4);
            for (std::size_t instance = 0; instance < 100; ++instance)
                examples.instances(3, instance) =
                    examples.instances(0, instance) + 0.01F * examples.instances(3, instance);
            const auto model = trainedAsIs({"logistic", {{"steadiness", 0}}}, examples);
            const arma::fmat shares = model->probabilities(examples.instances, {});
            const arma::fmat probes = model->scores(matrixOf({{0, 0, 0, 0}, {1, 0, 0, 0}}), {});
            QCOMPARE(std::exp(model->scores(examples.instances, {})(0, 0)), shares(0, 0));
            double weight = 0;
            for (std::size_t instance = 0; instance < 100; ++instance) {
                const int own = examples.classes[instance];
                const auto error = [&](int id) { return (own == id ? 1.0 : 0.0) - shares(id, instance); };
                const double pull = sizes.size() == 2 ? error(0) : error(0) - error(1);
                weight += 0.1 * 100 / (sizes.size() * sizes[own]) * pull * examples.instances(0, instance);
            }
            const double learnt = (probes(0, 1) - probes(1, 1)) - (probes(0, 0) - probes(1, 0));
            QCOMPARE_GT(learnt, 0.1);
            QCOMPARE_LT(std::abs(learnt - weight), 0.01);
        }
    }

    void logisticRegressionCountsAGroupOnceAndLeansOnSteadyFeatures()
    {
        // Both features part the classes' means equally, but the second varies ten times as much within them.
        Random random(3);
        arma::fmat instances(2, 40);
        std::vector<int> classes;
        std::vector<int> groups;
        std::vector<std::size_t> repeated;
        for (int instance = 0; instance < 40; ++instance) {
            instances(0, instance) = static_cast<float>(random.normal(instance % 2, 0.1));
            instances(1, instance) = static_cast<float>(random.normal(instance % 2, 1));
            repeated.insert(repeated.end(), instance == 0 ? 50 : 1, instance);
        }
        const auto slopes = [&](std::span<const std::size_t> chosen, double steadiness) {
            classes.clear();
            groups.assign(chosen.begin(), chosen.end());
            std::ranges::transform(groups, std::back_inserter(classes), [](int group) { return group % 2; });
            const arma::fmat scores = classifiers()
                                          .make({"logistic", {{"steadiness", steadiness}}})
                                          ->train({selectColumns(instances, chosen), classes, 2, groups}, 0, {})
                                          ->scores(matrixOf({{0, 0}, {1, 0}, {0, 1}}), {});
            const auto odds = [&](int instance) { return scores(1, instance) - scores(0, instance); };
            return std::pair(odds(1) - odds(0), odds(2) - odds(0));
        };
        const auto once = std::span(repeated).last(40);
        QCOMPARE_LT(std::abs(slopes(repeated, 2.5).first - slopes(once, 2.5).first), 0.01);
        QCOMPARE_LT(slopes(once, 2.5).second, 0.6 * slopes(once, 0).second);
        QCOMPARE_GT(slopes(once, 2.5).first, 0.9 * slopes(once, 0).first);
    }

    void neighboursVoteByTheInverseOfTheirClassSizes()
    {
        const Examples examples{matrixOf({{0}, {1}, {9}, {10}, {2}, {20}, {20}}), {0, 0, 0, 0, 1, 1, 1}, 2};
        const arma::fmat votes = trainedAsIs({"knn", {{"neighbours", 3}}}, examples)->scores(matrixOf({{0}, {21}}), {});
        QCOMPARE_LT(std::abs(votes(0, 0) - (2.0 / 4) / (2.0 / 4 + 1.0 / 3)), 0.005);
        QCOMPARE_LT(std::abs(votes(0, 1) - (1.0 / 4) / (1.0 / 4 + 2.0 / 3)), 0.005);
    }

    void aFeatureThatHardlyMovedInTrainingDoesNotOutvoteTheRest()
    {
        Examples training = blobs({100, 100}, 8, 1);
        Examples testing = blobs({100, 100}, 8, 2);
        for (std::size_t instance = 0; instance < training.instances.n_cols; ++instance) {
            training.instances(4, instance) = instance == 0 ? 1e-4F : 0;
            testing.instances(4, instance) = 1;
        }
        QCOMPARE_GT(accuracy(*learn({{"logistic"}}, training.set(), 1, {}), testing), 0.95);
    }

    void boostingTakesNewtonSteps()
    {
        // A leaf of 8 instances has a slope of 8 x 0.5 and a curvature of 8 x 0.5, to which the library adds 1.
        Examples examples{arma::fmat(1, 16), std::vector<int>(16), 2};
        std::fill_n(examples.classes.begin(), 8, 1);
        std::fill_n(examples.instances.memptr(), 8, 1.0F);
        const arma::fmat logits = trainedAsIs({"xgboost", {{"rounds", 2}}}, examples)->scores(matrixOf({{0}, {1}}), {});
        const double first = 0.3 * 4 / (4 + 1);
        const double miss = 1 / (1 + std::exp(2 * first));
        const auto both = static_cast<float>(first + 0.3 * 8 * miss / (16 * miss * (1 - miss) + 1));
        QCOMPARE(logits(0, 0), both);
        QCOMPARE(logits(0, 1), -both);
        QCOMPARE(logits(1, 1), both);
    }

    void importanceFindsTheFeaturesThatMatterAndSelectionKeepsThem()
    {
        Examples examples = blobs({100, 100}, 3, 7, 12);
        const std::vector<double> importance = featureImportance(examples.set(), 1, {});
        QCOMPARE(std::reduce(importance.begin(), importance.end()), 1.0);
        QCOMPARE_GT(std::min(importance[0], importance[1]), 0.3);
        QCOMPARE(featureImportance({arma::fmat(2, 200), examples.classes, 2}, 1, {}), (std::vector{0.5, 0.5}));

        const auto model = learn({{"logistic"}, 2}, examples.set(), 1, {});
        const arma::fmat before = model->scores(examples.instances, {});
        for (std::size_t instance = 0; instance < examples.instances.n_cols; ++instance)
            std::ranges::fill(columnOf(examples.instances, instance).subspan(2), 5.0F);
        QVERIFY(equal(model->scores(examples.instances, {}), before));
        QCOMPARE_GT(accuracy(*model, examples), 0.95);
    }

    void tuningHoldsOutWholeGroups()
    {
        // Each group is three near copies of an instance. Where copies are parted, the nearest neighbour is always
        // right.
        const Examples distinct = blobs({150, 150}, 1, 8);
        Examples copies = blobs({900}, 0, 9);
        std::vector<int> groups;
        for (int instance = 0; instance < 900; ++instance) {
            groups.push_back(instance / 3);
            copies.classes[instance] = distinct.classes[instance / 3];
            for (std::size_t feature = 0; feature < 5; ++feature)
                copies.instances(feature, instance) =
                    distinct.instances(feature, instance / 3) + 0.01F * copies.instances(feature, instance);
        }
        const auto chosen = [&](std::span<const int> given) {
            return learn({.classifier = {"knn"}, .tune = true}, {copies.instances, copies.classes, 2, given}, 1, {})
                ->tunedSettings();
        };
        QCOMPARE(chosen({}).at("neighbours"), 1.0);
        QCOMPARE_GE(chosen(groups).at("neighbours"), 15.0);
        QVERIFY(chosen(copies.classes).empty());
    }

    void tuningLeavesGivenSettingsAlone()
    {
        const Examples examples = blobs({40, 40}, 1, 10);
        const Progress progress;
        const auto model = learn({{"svm", {{"cost", 7}}}, 3, true}, examples.set(), 1, progress.part(0.5));
        QCOMPARE(progress.fraction(), 0.5);
        QCOMPARE(model->tunedSettings().size(), 1U);
        const auto same = learn({{"svm", {{"cost", 7}, {"gamma", model->tunedSettings().at("gamma")}}}, 3, true},
                                examples.set(), 1, {});
        QVERIFY(same->tunedSettings().empty());
        QVERIFY(equal(same->scores(examples.instances, {}), model->scores(examples.instances, {})));
    }

    void tuningCopesWithGroupsThatShareClasses()
    {
        // Each class lies in its own pair of four groups, so three folds must leave one class wholly in a fold.
        const std::vector<int> groups{0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3};
        const std::vector<int> classes{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5};
        const arma::fmat instances = blobs({12}, 0, 11).instances;
        QCOMPARE(learn({.classifier = {"gmm"}, .tune = true}, {instances, classes, 6, groups}, 1, {})->classCount(),
                 6U);
    }

    void emRecoversAKnownMixture()
    {
        Examples examples = blobs({8000}, 0, 4, 1);
        for (std::size_t instance = 0; instance < 8000; ++instance)
            examples.instances(0, instance) =
                instance % 4 == 0 ? 0.5F * examples.instances(0, instance) - 4 : examples.instances(0, instance) + 2;
        const auto model = trainedAsIs({"gmm", {{"components", 2}, {"variance_floor", 0.001}}}, examples);
        for (const float x : {-4.5F, -4.0F, 1.0F, 2.0F, 3.5F}) {
            const double expected = std::log(0.25 * normalDensity(x, -4, 0.25) + 0.75 * normalDensity(x, 2, 1));
            QCOMPARE_LT(std::abs(model->scores(matrixOf({{x}}), {})(0, 0) - expected), 0.06);
        }
    }
};

QTEST_GUILESS_MAIN(ClassifierAnswersTest)
#include "ClassifierAnswersTest.moc"
#include "engine/core/numeric/Matrices.h"
