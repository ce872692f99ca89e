// Time and trustworthiness of each map with its defaults: MapBench FEATURES.csv [THREADS [POINTS [METHOD]]]
// The file has a `label` column and features in columns named f_*, which are standardised first. POINTS takes that many
// rows, evenly spaced; past the file's own number, rows repeat with noise of a fifth of a standard deviation.
// Trustworthiness is for 10 neighbours, on up to 5,000 of the points.

#include "Error.h"
#include "FeatureTable.h"
#include "MapMethod.h"
#include "Parallel.h"
#include "Random.h"
#include "Scaler.h"

#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

using namespace tymbal;

namespace {

Matrix resized(const Matrix& rows, std::size_t count)
{
    std::vector<std::size_t> taken(count);
    for (std::size_t i = 0; i < count; ++i)
        taken[i] = i * rows.rows() / count;
    Matrix result = rows.select(taken);
    Random random(1);
    for (std::size_t i = 0; i < count * rows.columns() && count > rows.rows(); ++i)
        result.data()[i] += static_cast<float>(random.normal(0, 0.2));
    return result;
}

void timeMaps(const Matrix& rows, const QString& only)
{
    for (const MethodInfo& method : mapMethods().methods()) {
        if (!only.isEmpty() && method.id != only)
            continue;
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        const Placement map = mapMethods().make({method.id})->place(rows, 0, {});
        const double seconds = timer.nsecsElapsed() * 1e-9;
        const double cpuSeconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        std::printf("%s points %zu seconds %.3f cpu %.3f trustworthiness %.4f\n", qPrintable(method.id), rows.rows(),
                    seconds, cpuSeconds, trustworthiness(rows, map.places, 10, 5000, {}));
    }
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc < 2)
        throw UsageError("usage: MapBench FEATURES.csv [THREADS [POINTS [METHOD]]]");
    if (argc > 2)
        setThreadCount(QByteArray(argv[2]).toInt());
    const Matrix raw = test::readFeatures(QString::fromLocal8Bit(argv[1])).rows;
    const Matrix rows = Scaler(raw, {}).apply(raw, {});
    timeMaps(argc > 3 ? resized(rows, QByteArray(argv[3]).toUInt()) : rows, argc > 4 ? argv[4] : "");
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
