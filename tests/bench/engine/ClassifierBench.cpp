// Times or scores each classifier: ClassifierBench FEATURES.csv [THREADS [CLASSIFIER[,KEY=VALUE]...]...]
// The file has a `label` column and features in columns named f_*. It prints the seconds to fit and to predict all the
// instances, and the processor's seconds in brackets; each is the best of three, scaling included. If the file also has
// a `fold` column, it instead holds out each fold in turn, and prints the accuracy and balanced accuracy per instance.

#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Learner.h"
#include "engine/learn/evaluation/ConfusionMatrix.h"
#include "tests/support/FeatureTable.h"

#include <QElapsedTimer>

#include <cstdio>
#include <ctime>
#include <set>

using namespace tymbal;
using namespace tymbal::test;

namespace {

MethodChoice parseChoice(const QString& text)
{
    QStringList parts = text.split(',');
    MethodChoice choice{parts.takeFirst()};
    for (const QString& part : parts)
        choice.settings[part.section('=', 0, 0)] = part.section('=', 1).toDouble();
    return choice;
}

void printBestOfThree(const char* name, const std::function<void()>& work)
{
    double elapsed = std::numeric_limits<double>::infinity();
    double used = elapsed;
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        work();
        elapsed = std::min(elapsed, timer.nsecsElapsed() * 1e-9);
        used = std::min(used, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::printf(" %s %.3f (%.3f)", name, elapsed, used);
}

void printTimes(const MethodChoice& choice, const Features& features)
{
    const TrainingSet data{features.instances, features.classes, static_cast<int>(features.labels.size())};
    std::unique_ptr<Model> model;
    printBestOfThree("fit", [&] { model = learn({choice}, data, 0, {}); });
    printBestOfThree("predict", [&] { model->scores(features.instances, {}); });
}

void printScores(const MethodChoice& choice, const Features& features)
{
    ConfusionMatrix result(static_cast<int>(features.labels.size()));
    for (const int fold : std::set(features.folds.begin(), features.folds.end())) {
        std::vector<std::size_t> training;
        std::vector<std::size_t> testing;
        std::vector<int> classes;
        for (std::size_t instance = 0; instance < features.folds.size(); ++instance) {
            (features.folds[instance] == fold ? testing : training).push_back(instance);
            if (features.folds[instance] != fold)
                classes.push_back(features.classes[instance]);
        }
        const auto model =
            learn({choice}, {selectColumns(features.instances, training), classes, result.classCount()}, fold, {});
        const arma::fmat scores = model->scores(selectColumns(features.instances, testing), {});
        for (std::size_t instance = 0; instance < testing.size(); ++instance) {
            const auto own = columnOf(scores, instance);
            result.add(features.classes[testing[instance]],
                       static_cast<int>(std::ranges::max_element(own) - own.begin()));
        }
    }
    std::printf(" accuracy %.3f balanced %.3f", result.accuracy(), result.balancedAccuracy());
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc < 2)
        throw UsageError("usage: ClassifierBench FEATURES.csv [THREADS [CLASSIFIER[,KEY=VALUE]...]...]");
    if (argc > 2)
        setThreadCount(QByteArray(argv[2]).toInt());
    QStringList choices(argv + std::min(argc, 3), argv + argc);
    for (const MethodInfo& method : classifiers().methods()) {
        if (argc <= 3)
            choices << method.id;
    }

    const Features features = readFeatures(QString::fromLocal8Bit(argv[1]));
    for (const QString& choice : choices) {
        std::printf("%s", qPrintable(choice));
        (features.folds.empty() ? printTimes : printScores)(parseChoice(choice), features);
        std::printf("\n");
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
