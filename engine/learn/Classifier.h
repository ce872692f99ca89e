#pragma once

#include "engine/core/Progress.h"
#include "engine/core/Registry.h"
#include "engine/core/numeric/MatrixForward.h"

#include <span>

namespace tymbal {

class ModelReader;
class ModelWriter;

struct TrainingSet {
    const arma::fmat& instances;  ///< a column of features for each
    std::span<const int> classes; ///< of each instance, from 0 to below classCount
    int classCount = 0;
    /// Of each instance, from 0; tuning holds out whole ones. If empty, each instance is its own.
    std::span<const int> groups;
    /// Of each instance, how many it counts as. One with more than 1 is a sample: it stands for others of its class,
    /// from any group. If empty, each counts once.
    std::span<const int> repeats;

    int repeatsOf(std::size_t instance) const { return repeats.empty() ? 1 : repeats[instance]; }
};

struct ModelShape {
    std::size_t features = 0;
    std::size_t classes = 0;
};

/// What a classifier has learnt. Safe on several threads at once.
class Model {
public:
    explicit Model(ModelShape shape) : m_shape(shape) {}
    virtual ~Model() = default;

    std::size_t featureCount() const { return m_shape.features; }
    std::size_t classCount() const { return m_shape.classes; }

    /// For each instance, a column with a finite score for each class. The highest wins, and the highest sum over a
    /// recording's instances decides that recording. A class that had no training instances never wins.
    virtual arma::fmat scores(const arma::fmat& instances, const Progress& progress) const = 0;

    /// For each instance, shares that add up to 1 and rank the classes as scores() does. They are not calibrated.
    /// Unless overridden, scores are taken to be their logarithms plus any constant.
    virtual arma::fmat probabilities(const arma::fmat& instances, const Progress& progress) const;

    /// The settings that tuning chose; none if there was no tuning.
    virtual Settings tunedSettings() const { return {}; }

    /// Writes what Classifier::load() reads.
    virtual void save(ModelWriter& out) const = 0;

private:
    ModelShape m_shape;
};

/// The values that tuning tries, by Parameter::key. Each list starts with the default, which so wins ties.
using TuningGrid = std::map<QString, std::vector<double>>;

/// A way of learning; learn() is how to use one. Every class weighs the same, however many instances it has. The same
/// seed gives the same model on any number of threads. Safe on several threads at once.
class Classifier {
public:
    virtual ~Classifier() = default;

    /// The features of `data` are scaled, and each of its classes has instances.
    virtual std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed,
                                         const Progress& progress) const = 0;
    /// Throws Error unless what it reads is safe to use on instances of that shape.
    virtual std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const = 0;
    virtual TuningGrid tuningGrid() const = 0;
};

const Registry<Classifier>& classifiers();

} // namespace tymbal
