#pragma once

#include "engine/compare/ComparisonScores.h"

/// The words in which tables, plots and reports speak of a comparison. All of it is plain text.
namespace tymbal {

/// "0.821".
QString scoreText(double score);
/// "0.74–0.90".
QString intervalText(Interval interval);
/// "recording" or "instance", as in files.
QString levelId(Level level);
/// "per recording" or "per instance".
QString levelText(Level level);

/// A way in which trials differ.
enum class Facet { Classifier, Recipe, Window, Families, Augmentation, PerClass, TopFeatures };

/// The classifier, and then whatever else the plan varies.
std::vector<Facet> facetsOf(const ComparisonPlan& plan);
/// The same, with the augmentation also where only the recipes' usual ones differ.
std::vector<Facet> columnsOf(const ComparisonPlan& plan);
/// A heading: "Per class".
QString facetTitle(Facet facet);
/// What stands under that heading: "30". Empty where the trial's recipe has no such thing.
QString facetValue(const Pipeline& trial, Facet facet);
/// "Random forest · MFCC · 30 per class", for some facets.
QString trialTitle(const Pipeline& trial, const std::vector<Facet>& facets);
/// For those that the plan varies.
QString trialTitle(const Comparison& comparison, const Pipeline& trial);
/// "MFCC", and what sets these apart from the comparison's other features of that recipe.
QString featuresTitle(const Comparison& comparison, const TestedFeatures& features);
/// "mfcc_rf" and what else the plan varies, as in "mfcc_rf_narrow_n30_top10". No two of a plan's trials share one.
QString trialId(const ComparisonPlan& plan, const Pipeline& trial);
/// "svm.cost=2", for each setting.
QStringList assignmentsOf(const QString& method, const Settings& settings);

/// Who leads, and whether by more than noise.
QString verdictText(const Comparison& comparison, const Standings& standings, Level level);
/// Why a score on a random split is none.
QString leakWarning();
/// Names every group that is on both sides of a test set; empty where there is none.
QString sharedGroupsWarning(const Dataset& dataset);
/// What was left out or changed, the gravest first.
QStringList notesOn(const Comparison& comparison);

} // namespace tymbal
