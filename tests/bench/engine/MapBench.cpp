// Time and trustworthiness of each map with its defaults: MapBench FEATURES.csv [THREADS [POINTS [METHOD]]]
// The file has a `label` column and features in columns named f_*, which are standardised first. POINTS takes that many
// instances, evenly spaced; past the file's own number, instances repeat with noise of a fifth of a standard deviation.
// Trustworthiness is for 10 neighbours, on up to 5,000 of the points.

#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/Scaler.h"
#include "engine/learn/maps/MapMethod.h"
#include "tests/support/FeatureTable.h"

#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace tymbal;

namespace {

arma::fmat resized(const arma::fmat& instances, std::size_t count)
{
    std::vector<std::size_t> taken(count);
    for (std::size_t i = 0; i < count; ++i)
        taken[i] = i * instances.n_cols / count;
    arma::fmat result = selectColumns(instances, taken);
    Random random(1);
    for (std::size_t i = 0; i < count * instances.n_rows && count > instances.n_cols; ++i)
        result[i] += static_cast<float>(random.normal(0, 0.2));
    return result;
}

void timeMaps(const arma::fmat& instances, const QString& only)
{
    for (const MethodInfo& method : mapMethods().methods()) {
        if (!only.isEmpty() && method.id != only)
            continue;
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        const Placement map = mapMethods().make({method.id})->place(instances, 0, {});
        const double seconds = timer.nsecsElapsed() * 1e-9;
        const double cpuSeconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        std::printf("%s points %llu seconds %.3f cpu %.3f trustworthiness %.4f\n", qPrintable(method.id),
                    instances.n_cols, seconds, cpuSeconds, trustworthiness(instances, map.places, 10, 5000, {}));
    }
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc < 2)
        throw UsageError("usage: MapBench FEATURES.csv [THREADS [POINTS [METHOD]]]");
    if (argc > 2)
        setThreadCount(QByteArray(argv[2]).toInt());
    const arma::fmat raw = test::readFeatures(QString::fromLocal8Bit(argv[1])).instances;
    const arma::fmat instances = Scaler(raw, {}).apply(raw, {});
    timeMaps(argc > 3 ? resized(instances, QByteArray(argv[3]).toUInt()) : instances, argc > 4 ? argv[4] : "");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
