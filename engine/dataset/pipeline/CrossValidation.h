#pragma once

#include "engine/core/numeric/Matrices.h"
#include "engine/dataset/pipeline/FeatureSet.h"
#include "engine/dataset/pipeline/Pipeline.h"
#include "engine/learn/Learner.h"

namespace tymbal {

/// Which sounds each model of a cross-validation is kept from. Model `count`, after those of the folds, is the final
/// one: it trains on all but the test set, which it tests.
struct Folds {
    std::vector<int> ofSound; ///< the model that holds the sound out, from 0
    int count = 0;
    bool withFinal = false;

    int models() const { return count + (withFinal ? 1 : 0); }
    bool trains(std::size_t sound, int model) const { return ofSound[sound] != model && ofSound[sound] != count; }
};

/// Deals whole groups as assignFolds() does, into fewer than `count` folds where there are fewer groups. There is a
/// final model unless the dataset is for a comparison in folds. Throws Error.
Folds dealFolds(const Dataset& dataset, int count, std::uint64_t seed);

/// Some instances, each with a class and a group.
struct Examples {
    arma::fmat features;
    std::vector<int> classes;
    std::vector<int> groups;
    std::vector<int> repeats;

    TrainingSet set(int classCount) const { return {features, classes, classCount, groups, repeats}; }
};

/// One instance of a FeatureSet.
struct InstanceId {
    std::size_t sound = 0;
    bool unmarked = false;
    std::size_t index = 0;

    auto operator<=>(const InstanceId&) const = default;
};

/// What may train of one sound, in order: the instances of its marks.
std::vector<InstanceId> instancesOf(const FeatureSet& set, std::size_t sound);
/// Of each class, `perClass` at random, or all for 0; in order. With one seed, a larger draw holds a smaller.
std::vector<InstanceId> drawPerClass(const Dataset& dataset, std::span<const InstanceId> instances, int perClass,
                                     std::uint64_t seed);
/// With variants, each instance is followed by its own.
Examples examplesOf(const Dataset& dataset, const FeatureSet& set, std::span<const InstanceId> instances,
                    bool withVariants);
Learner learnerOf(const Pipeline& pipeline);

/// The one way in which Tymbal trains and tests, for a comparison and for a model's card alike. A model's examples
/// come from the sounds that train it alone, and it is tested on FeatureSet::asNew(). Its recipe's automatic settings
/// see no mark of a held-out sound, and nothing of a test set. Like the analysis band they do see whole recordings,
/// without their classes, so that folds of those share one extraction.
/// It refers to the dataset and the folds. Safe on several threads at once.
class CrossValidation {
public:
    /// Extracts the features of the pipeline's recipe and augmentation: once, unless the automatic settings differ
    /// between models. A comparison may sample the noisy copies, unless the pipeline draws a number of each class.
    /// `failures` is as for extractFeatures(); where it gets any, nothing else may be called.
    CrossValidation(const Dataset& dataset, const Folds& folds, const Pipeline& pipeline, bool useCache,
                    std::span<std::optional<FileError>> failures, const Progress& progress);

    const std::vector<FeatureSet>& featureSets() const { return m_sets; }
    /// An index into featureSets().
    std::size_t setOf(int model) const { return m_setOfModel[model]; }
    const FeatureSet& features(int model) const { return m_sets[setOf(model)]; }
    /// Those of the final model or, where there is none, of most folds.
    const FeatureSet& usualFeatures() const;

    std::uint64_t seedOf(int model) const;
    /// What a model learns from, with `perClass` as in Pipeline.
    std::vector<InstanceId> training(int model, int perClass) const;
    std::vector<std::size_t> heldOut(int model) const;

private:
    const Dataset& m_dataset;
    const Folds& m_folds;
    std::uint64_t m_seed;
    std::vector<FeatureSet> m_sets;
    std::vector<std::size_t> m_setOfModel;
};

} // namespace tymbal
