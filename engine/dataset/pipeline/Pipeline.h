#pragma once

#include "engine/dataset/Dataset.h"

namespace tymbal {

/// Every choice on the way from labelled sound to a model. One value describes a comparison's trial, a training and a
/// model's card, so whatever was tried can be trained.
struct Pipeline {
    MethodChoice recipe; ///< settings that are automatic are chosen from the sound that trains
    MethodChoice classifier;
    MethodChoice augmentation{"none"};
    int perClass = 0;              ///< how many of a class's training instances are drawn; 0 for all
    int topFeatures = 0;           ///< as in Learner
    bool tune = false;             ///< as in Learner
    int instancesPerRecording = 0; ///< as FeaturePlan::mostPerSound
    std::uint64_t seed = 0;
    DatasetRequest data;

    bool operator==(const Pipeline&) const = default;
};

/// What trains unless the user chooses more: these two, with the recipe's usual augmentation.
Pipeline usualPipeline(const MethodChoice& recipe = {"song"}, const MethodChoice& classifier = {"logistic"});

/// Throws UsageError for an unknown method, a bad setting or a negative count.
void checkPipeline(const Pipeline& pipeline);

/// A short phrase for each choice of data and of training that is not the usual one: "top 20 features".
QStringList optionPhrases(const Pipeline& pipeline);

void listFields(TestSet& set, const auto& field)
{
    field("kind", set.kind);
    field("field", set.field);
    field("values", set.values);
}

void listFields(DatasetRequest& request, const auto& field)
{
    field("band", request.band);
    field("rank", request.rank);
    field("classes", request.classes);
    field("test_set", request.testSet);
    field("purpose", request.purpose);
}

void listFields(Pipeline& pipeline, const auto& field)
{
    field("recipe", pipeline.recipe);
    field("classifier", pipeline.classifier);
    field("augmentation", pipeline.augmentation);
    field("per_class", pipeline.perClass);
    field("top_features", pipeline.topFeatures);
    field("tune", pipeline.tune);
    field("per_recording", pipeline.instancesPerRecording);
    field("seed", pipeline.seed);
    field("data", pipeline.data);
}

void listFields(Analysis& analysis, const auto& field)
{
    field("sample_rate", analysis.sampleRate);
    field("band", analysis.band);
}

} // namespace tymbal
