#pragma once

#include "Dataset.h"
#include "Identifier.h"
#include "Learner.h"

namespace tymbal {

struct TrainingPlan {
    MethodChoice recipe{"song"};
    Learner learner{{"logistic"}};
    std::optional<MethodChoice> augmentation; ///< without one, the recipe's usual
    std::uint64_t seed = 0;
    bool useCache = false;
};

struct Training {
    Identifier identifier;
    Dataset dataset; ///< as it was learnt, with the notes and problems of the whole run
    /// For each of its sounds, the verdict of a model that never heard that sound's group; none where no other group
    /// has its class.
    std::vector<std::optional<Verdict>> heldOut;
};

/// Trains on all of `dataset`, and cross-validates for the card's scores and to calibrate confidence. Its class named
/// backgroundLabel, if it has one, joins the synthesised background. Throws UsageError, Error and Cancelled.
Training train(Dataset dataset, const TrainingPlan& plan, const Progress& progress);

} // namespace tymbal
