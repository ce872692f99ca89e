// Seconds to fit and to predict, for each classifier with its defaults: ClassifierBench FEATURES.csv [THREADS]
// The file has a `label` column and features in columns named f_*. Each time is the best of three, scaling included.

#include "Error.h"
#include "FeatureTable.h"
#include "Learner.h"
#include "Parallel.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace tymbal;
using namespace tymbal::test;

namespace {

double bestOfThree(const std::function<void()>& work)
{
    const auto once = [&] {
        QElapsedTimer timer;
        timer.start();
        work();
        return timer.nsecsElapsed() * 1e-9;
    };
    return std::min({once(), once(), once()});
}

void timeClassifiers(const Features& features)
{
    const TrainingSet data{features.rows, features.classes, static_cast<int>(features.labels.size())};
    for (const MethodInfo& method : classifiers().methods()) {
        std::unique_ptr<Model> model;
        const double fit = bestOfThree([&] { model = learn({{method.id}}, data, 0, {}); });
        const double predict = bestOfThree([&] { model->scores(features.rows, {}); });
        std::printf("%s fit %.3f predict %.3f\n", qPrintable(method.id), fit, predict);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc < 2)
        throw UsageError("usage: ClassifierBench FEATURES.csv [THREADS]");
    if (argc > 2)
        setThreadCount(QByteArray(argv[2]).toInt());
    timeClassifiers(readFeatures(QString::fromLocal8Bit(argv[1])));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
