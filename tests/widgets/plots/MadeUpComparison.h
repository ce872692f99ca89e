#pragma once

#include "engine/core/numeric/Random.h"
#include "widgets/compare/MatrixSheet.h"

namespace tymbal::test {

/// As many different binomials as are asked for, up to 120, among them some of the longest in Europe.
inline QStringList madeUpSpecies(int count)
{
    const QStringList genera = {"Chorthippus", "Gryllotalpa",    "Pseudochorthippus", "Platypleura",
                                "Oecanthus",   "Myrmeleotettix", "Pholidoptera",      "Tettigettalna"};
    const QStringList epithets = {"albomarginatus", "campestris",    "parallelus",    "biguttulus",
                                  "mollis",         "viridissima",   "griseoaptera",  "intercapedinis",
                                  "xerograsidia",   "punctatissima", "brunneus",      "haemorrhoidalis",
                                  "muta",           "sylvestris",    "nigromaculatus"};
    QStringList names;
    for (int i = 0; i < count; ++i)
        names << genera[i * genera.size() / count] + ' ' + epithets[i % epithets.size()];
    return names;
}

/// Four classifiers' matrices for `classCount` long-named classes, filled at random with mostly right answers.
inline MatrixSheet madeUpSheet(int classCount, std::uint64_t seed = 1)
{
    Random random(seed);
    constexpr int soundsPerClass = 10;
    constexpr int instancesPerSound = 6;
    Comparison comparison{.plan = {{{"mfcc"}}, {{"dt"}, {"rf"}, {"svm"}, {"gmm"}}}, .foldCount = 5, .plannedTrials = 4};
    Dataset& dataset = comparison.dataset;
    dataset.analysis = {44100, {0, 22050}};
    dataset.classes = madeUpSpecies(classCount);
    for (const QString& name : dataset.classes)
        dataset.ancestors.push_back({name.section(' ', 0, 0)});
    TestedFeatures features{.recipe = {"mfcc"}, .band = dataset.analysis.band};
    for (int i = 0; i < soundsPerClass * classCount; ++i) {
        dataset.groups << QString::number(i);
        dataset.sounds.push_back(
            {{.path = QString("/%1.wav").arg(i), .format = {44100, 1, 44100}}, i / soundsPerClass, i, {{{0, 44100}}}});
        comparison.folds.push_back(i % comparison.foldCount);
        features.instances.insert(features.instances.end(), instancesPerSound, {static_cast<std::size_t>(i)});
    }
    MatrixSheet sheet;
    const auto shared = std::make_shared<const TestedFeatures>(features);
    for (const MethodChoice& classifier : comparison.plan.classifiers) {
        Trial trial{{{"mfcc"}, classifier}, shared};
        for (std::size_t i = 0; i < features.instances.size(); ++i) {
            const int truth = dataset.sounds[features.instances[i].sound].classIndex;
            const int predicted = random.below(4) == 0 ? (truth + random.below(7)) % classCount : truth;
            trial.perInstance.predictions.push_back(predicted);
            if (i % instancesPerSound == 0)
                trial.perRecording.predictions.push_back(predicted);
        }
        comparison.count(trial);
        trial.perRecording.intervals.accuracy = trial.perRecording.intervals.macroF1 = {0.65, 1};
        sheet.trials.push_back(comparison.trials.size());
        comparison.trials.push_back(trial);
    }
    sheet.comparison = std::make_shared<const Comparison>(comparison);
    return sheet;
}

} // namespace tymbal::test
