#pragma once

#include "engine/compare/TrialTester.h"

/// What a reader of a comparison's scores must know, in sentences.
namespace tymbal {

/// Of its folds, or its test set.
QStringList notesOnFolds(const Dataset& dataset, const Folds& folds, int wantedFolds);
/// Of one recipe's features.
QStringList notesOnFeatures(const Comparison& comparison, const CrossValidation& validation, const TrialTester& tester);

} // namespace tymbal
