#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/learn/maps/MapMethod.h"
#include "engine/learn/maps/NeighbourGraph.h"
#include "engine/learn/maps/Repulsion.h"
#include "tests/engine/learn/Examples.h"

#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

double distance(Place one, Place other)
{
    return std::hypot(one.x - other.x, one.y - other.y);
}

bool allFinite(const std::vector<Place>& places)
{
    return std::ranges::all_of(places, [](Place place) { return std::isfinite(place.x + place.y); });
}

/// The share of points whose nearest on the map is of their class.
double purity(const std::vector<Place>& places, const std::vector<int>& classes)
{
    double alike = 0;
    for (std::size_t point = 0; point < places.size(); ++point) {
        std::pair<double, int> nearest{INFINITY, 0};
        for (std::size_t other = 0; other < places.size(); ++other) {
            if (other != point)
                nearest = std::min(nearest, {distance(places[point], places[other]), classes[other]});
        }
        alike += nearest.second == classes[point];
    }
    return alike / places.size();
}

} // namespace

/// What every method of mapMethods() must do, and known answers for their parts.
class MapContractTest : public QObject {
    Q_OBJECT

    static void addMethods()
    {
        QTest::addColumn<QString>("id");
        for (const MethodInfo& method : mapMethods().methods())
            QTest::newRow(qPrintable(method.id)) << method.id;
    }

    static std::vector<Place> placed(const arma::fmat& instances, std::uint64_t seed = 1, const Progress& progress = {},
                                     const PlacesWatcher& watch = {})
    {
        QFETCH(const QString, id);
        return mapMethods().make({id})->place(instances, seed, progress, watch).places;
    }

private slots:
    void init() { setThreadCount(2); }

    void classesStayApart_data() { addMethods(); }
    void classesStayApart()
    {
        const Examples examples = blobs({150, 100, 50}, 10, 1, 12);
        const Progress progress;
        const std::vector<Place> places = placed(examples.instances, 1, progress);
        QCOMPARE_GT(purity(places, examples.classes), 0.99);
        QCOMPARE_GT(trustworthiness(examples.instances, places, 10, 300, {}), 0.85);
        QCOMPARE_LT(std::abs(progress.fraction() - 1), 1e-3);
    }

    void oneSeedGivesOneMapOnAnyThreads_data() { addMethods(); }
    void oneSeedGivesOneMapOnAnyThreads()
    {
        const arma::fmat instances = blobs({400, 300}, 3, 2).instances;
        setThreadCount(1);
        const std::vector<Place> alone = placed(instances);
        setThreadCount(3);
        QVERIFY(placed(instances) == alone);
    }

    void aFewPointsAreEnough_data() { addMethods(); }
    void aFewPointsAreEnough()
    {
        for (int count = 0; count <= 5; ++count) {
            const std::vector<Place> places = placed(blobs({count}, 0, count).instances);
            QCOMPARE(std::ssize(places), count);
            QVERIFY(allFinite(places));
            QVERIFY(count < 2 || places[0] != places[1]);
        }
    }

    void duplicatesAndConstantFeaturesDoNoHarm_data() { addMethods(); }
    void duplicatesAndConstantFeaturesDoNoHarm()
    {
        Examples examples = blobs({120, 120}, 12, 3);
        for (std::size_t instance = 0; instance < examples.instances.n_cols; ++instance) {
            examples.instances(4, instance) = 7;
            if (examples.classes[instance] == 0)
                std::ranges::fill(columnOf(examples.instances, instance), 7.0F);
        }
        QCOMPARE_GT(purity(placed(examples.instances), examples.classes), 0.99);
        QVERIFY(allFinite(placed(arma::fmat(3, 100))));
        QVERIFY(allFinite(placed(blobs({60}, 0, 4, 1).instances)));
    }

    void extremeSettingsStillWork_data() { addMethods(); }
    void extremeSettingsStillWork()
    {
        QFETCH(const QString, id);
        const Examples examples = blobs({30, 30}, 12, 5);
        for (const Parameter& parameter : mapMethods().info(id).parameters) {
            for (const double value : {parameter.minimum, parameter.maximum}) {
                const auto method = mapMethods().make({id, {{parameter.key, value}}});
                QCOMPARE_GT(purity(method->place(examples.instances, 1, {}).places, examples.classes), 0.85);
            }
        }
    }

    void cancellingStopsItAtTheNextStep_data() { addMethods(); }
    void cancellingStopsItAtTheNextStep()
    {
        const arma::fmat instances = blobs({1500, 1500}, 1, 6).instances;
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, placed(instances, 1, cancelled));
        QCOMPARE_LT(cancelled.fraction(), 0.3);

        for (const int stepsAllowed : {1, 4}) {
            const Progress progress;
            int steps = 0;
            try {
                placed(instances, 1, progress, [&](std::span<const Place>) {
                    if (++steps == stepsAllowed)
                        progress.cancel();
                });
                QCOMPARE(steps, 0);
            } catch (const Cancelled&) {
                QCOMPARE(steps, stepsAllowed);
            }
        }
    }

    void pcaFindsTheLongAxes()
    {
        const arma::fmat instances = matrixOf({{4, 5, 0}, {-2, -3, 0}, {1, 1, 2}, {1, 1, -2}});
        const Placement map = mapMethods().make({"pca"})->place(instances, 0, {});
        const std::vector<Place> expected = {{5, 0}, {-5, 0}, {0, 2}, {0, -2}};
        for (std::size_t i = 0; i < expected.size(); ++i)
            QCOMPARE_LT(distance(map.places[i], expected[i]), 1e-4);
        QCOMPARE_LT(std::abs(map.varianceShares.value_or(std::array<double, 2>())[0] - 50.0 / 58), 1e-6);
    }

    void pcaTellsApartAxesOfNearlyOneLength()
    {
        const arma::fmat instances = matrixOf({{1.0001F, 0}, {-1.0001F, 0}, {0, 1}, {0, -1}});
        const std::vector<Place> places = mapMethods().make({"pca"})->place(instances, 0, {}).places;
        QCOMPARE_LT(distance(places[0], {1.0001F, 0}) + distance(places[2], {0, 1}), 1e-4);
    }

    void pcaLeavesALineFlat()
    {
        const arma::fmat instances = arma::fvec{3, -1, 2, 0.5} * blobs({3000}, 0, 3, 1).instances + 10;
        const Placement map = mapMethods().make({"pca"})->place(instances, 0, {});
        QVERIFY(std::ranges::all_of(map.places, [](Place place) { return place.y == 0; }));
        QCOMPARE_GT(map.varianceShares->front(), 0.9999);
    }

    void trustworthinessRunsFromChanceToOne()
    {
        const arma::fmat instances = blobs({400}, 0, 7, 2).instances;
        std::vector<Place> places;
        places.reserve(instances.n_cols);
        for (std::size_t instance = 0; instance < instances.n_cols; ++instance)
            places.push_back({instances(0, instance), instances(1, instance)});
        QCOMPARE_GT(trustworthiness(instances, places, 5, 400, {}), 0.9999);
        Random(1).shuffle(places);
        QCOMPARE_LT(std::abs(trustworthiness(instances, places, 5, 200, {}) - 0.5), 0.04);
    }

    void theGraphLinksTrueNeighboursBothWays()
    {
        const arma::fmat instances = blobs({600}, 0, 8, 3).instances;
        const NeighbourGraph graph(
            instances, 4, [](std::span<float>) {}, [](float one, float other) { return std::max(one, other); }, {});
        for (std::uint32_t instance = 0; instance < instances.n_cols; instance += 7) {
            std::vector<std::pair<float, std::uint32_t>> all;
            all.reserve(instances.n_cols);
            for (std::uint32_t other = 0; other < instances.n_cols; ++other) {
                all.emplace_back(std::hypot(instances(0, instance) - instances(0, other),
                                            instances(1, instance) - instances(1, other),
                                            instances(2, instance) - instances(2, other)),
                                 other);
            }
            std::ranges::sort(all);
            for (const auto& [length, other] : std::span(all).subspan(1, 4)) {
                for (const auto& [from, to] : {std::pair(instance, other), std::pair(other, instance)}) {
                    const auto links = graph.linksOf(from);
                    QCOMPARE(std::ranges::count(links, to, &NeighbourGraph::Link::other), 1);
                    const float weight = std::ranges::find(links, to, &NeighbourGraph::Link::other)->weight;
                    QCOMPARE_LT(std::abs(std::sqrt(weight) - length), 1e-4);
                }
            }
        }
    }

    void theTreePushesAsAllPairsWould()
    {
        Random random(9);
        std::vector<Place> places(1001);
        for (Place& place : places)
            place = {static_cast<float>(random.normal(15 * random.below(3), 3)),
                     static_cast<float>(random.normal(0, 6))};
        Repulsion repulsion;
        repulsion.arrange(places);
        std::vector<Place> pushes(places.size());
        const double total = repulsion.push(places, pushes, {});
        double exactTotal = -static_cast<double>(places.size());
        double errors = 0;
        double sizes = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            Place exact;
            for (const Place other : places) {
                const Place offset{places[i].x - other.x, places[i].y - other.y};
                const float weight = 1 / (1 + offset.x * offset.x + offset.y * offset.y);
                exactTotal += weight;
                exact = {exact.x + weight * weight * offset.x, exact.y + weight * weight * offset.y};
            }
            errors += distance(exact, pushes[i]);
            sizes += distance(exact, {});
        }
        QCOMPARE_LT(std::abs(total / exactTotal - 1), 0.01);
        QCOMPARE_LT(errors / sizes, 0.02);
    }
};

QTEST_APPLESS_MAIN(MapContractTest)
#include "MapContractTest.moc"
#include "engine/core/numeric/Matrices.h"
