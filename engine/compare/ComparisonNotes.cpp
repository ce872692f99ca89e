#include "engine/compare/ComparisonNotes.h"

#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"
#include "engine/dsp/Levels.h"

#include <QObject>

namespace tymbal {
namespace {

/// The classes whose instances are mostly under half as long as some other class's.
QStringList brieferClasses(const Dataset& dataset, const FeatureSet& set)
{
    std::vector<std::vector<double>> lengths(dataset.classes.size());
    for (std::size_t i = 0; i < set.sounds.size(); ++i) {
        const Sound& sound = dataset.sounds[i];
        for (const Span& span : set.asNew(i).spans)
            lengths[sound.classIndex].push_back(toSeconds(span.range.length(), sound.recording.format.sampleRate));
    }
    std::vector<double> typical(lengths.size());
    std::ranges::transform(lengths, typical.begin(), [](const auto& each) { return quantileOf(each, 0.5); });
    QStringList names;
    for (std::size_t i = 0; i < typical.size(); ++i) {
        if (typical[i] < std::ranges::max(typical) / 2)
            names << dataset.classes[i];
    }
    return names;
}

} // namespace

QStringList notesOnFolds(const Dataset& dataset, const Folds& folds, int wantedFolds)
{
    QStringList notes;
    if (!dataset.hasTestSet()) {
        if (folds.count < wantedFolds)
            notes << QObject::tr("There are only %1 groups, so there are as many folds.").arg(folds.count);
        return notes;
    }
    QStringList untested = dataset.classes;
    for (const Sound& sound : dataset.sounds) {
        if (sound.inTestSet)
            untested.removeOne(dataset.classes[sound.classIndex]);
    }
    if (!untested.empty())
        notes << QObject::tr("These classes train, but have no sound in the test set: %1.").arg(listed(untested, 8));
    return notes;
}

QStringList notesOnFeatures(const Comparison& comparison, const CrossValidation& validation, const TrialTester& tester)
{
    const PlainNumbers plain; // a run keeps its notes
    const FeatureSet& set = validation.usualFeatures();
    const QString title = recipes().info(set.recipe.id).title;
    QStringList notes;
    if (const Band band = recipes().make(set.recipe)->band(set.analysis); band != comparison.dataset.analysis.band)
        notes << QObject::tr("The %1 recipe listens to %2.").arg(title, bandText(band));
    for (const FeatureSet& other : validation.featureSets()) {
        if (&other != &set && !comparison.dataset.hasTestSet()) {
            notes << QObject::tr(
                         "Each fold sets the %1 recipe without the segments that it tests, and some chose windows of "
                         "%2 s and the band %3.")
                         .arg(title, decimalText(windowOf(other.recipe).value_or(0)),
                              bandText(recipes().make(other.recipe)->band(other.analysis)));
        }
    }
    if (const QStringList brief = brieferClasses(comparison.dataset, set); windowOf(set.recipe) && !brief.empty()) {
        notes << QObject::tr("The sounds of %1 are too short to fill the %2 recipe's window, so their length can give "
                             "them away. If that comes only from how they were cut, set a shorter window.")
                     .arg(listed(brief), title);
    }
    if (set.taken < set.available) {
        notes << QObject::tr("The %1 recipe uses %L2 of %L3 instances, evenly spaced in each recording.")
                     .arg(title)
                     .arg(set.taken)
                     .arg(set.available);
    }
    const int mostAsked = std::ranges::max(comparison.plan.perClass);
    if (const std::size_t fewest = mostAsked > 0 ? tester.fewestOfAClass() : 0; std::cmp_less(fewest, mostAsked)) {
        notes << QObject::tr("With the %1 recipe, some class has only %L2 instances to train on in some fold. A class "
                             "that is short of the number asked for gives all that it has.")
                     .arg(title)
                     .arg(fewest);
    }
    return notes;
}

} // namespace tymbal
