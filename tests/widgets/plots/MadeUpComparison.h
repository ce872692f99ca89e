#pragma once

#include "MatrixSheet.h"
#include "Random.h"

namespace tymbal::test {

/// Four classifiers' matrices for `classCount` long-named classes, filled at random with mostly right answers.
inline MatrixSheet madeUpSheet(int classCount, std::uint64_t seed = 1)
{
    const QStringList genera = {"Chorthippus", "Gryllus", "Pseudochorthippus", "Platypleura", "Oecanthus"};
    const QStringList epithets = {"biguttulus", "campestris", "parallelus", "albomarginatus", "mollis", "viridissima"};
    Random random(seed);
    Comparison comparison{.plan = {{{"mfcc"}}}, .foldCount = 5};
    comparison.dataset.analysis.band = {0, 22050};
    for (int i = 0; i < classCount; ++i) {
        comparison.dataset.classes << QString("%1 %2").arg(genera[i * genera.size() / classCount],
                                                           epithets[i % epithets.size()]);
        comparison.dataset.ancestors.push_back({comparison.dataset.classes.last().section(' ', 0, 0)});
    }
    MatrixSheet sheet;
    for (const char* classifier : {"dt", "rf", "svm", "gmm"}) {
        Trial trial{{{"mfcc"}, {classifier}}};
        trial.perRecording.matrix = trial.perInstance.matrix = ConfusionMatrix(classCount);
        for (int i = 0; i < 300 * classCount; ++i) {
            const int truth = i % classCount;
            const int predicted = random.below(4) == 0 ? (truth + random.below(7)) % classCount : truth;
            (i < 12 * classCount ? trial.perRecording : trial.perInstance).matrix.add(truth, predicted);
        }
        sheet.trials.push_back(comparison.trials.size());
        comparison.trials.push_back(trial);
    }
    sheet.comparison = std::make_shared<const Comparison>(comparison);
    return sheet;
}

} // namespace tymbal::test
