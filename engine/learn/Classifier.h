#pragma once

#include "Matrix.h"
#include "Progress.h"
#include "Registry.h"

namespace tymbal {

struct TrainingSet {
    const Matrix& rows;
    std::span<const int> classes; ///< of each row, from 0 to below classCount; a class may have no rows
    int classCount = 0;
};

/// What a classifier has learnt. Safe on several threads at once.
class Model {
public:
    virtual ~Model() = default;

    /// For each row, a finite score for each class. The highest wins, and the highest sum over a recording's rows
    /// decides that recording. A class that had no training rows never wins.
    virtual Matrix scores(const Matrix& rows, const Progress& progress) const = 0;
};

/// A way of learning. Every class weighs the same, however many rows it has. The same seed gives the same model on
/// any number of threads. Safe on several threads at once.
class Classifier {
public:
    virtual ~Classifier() = default;

    virtual std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed,
                                         const Progress& progress) const = 0;
};

const Registry<Classifier>& classifiers();

/// Trains `classifier` on features scaled to zero mean and unit variance over `data`. The model scales what it is
/// given in the same way, so nothing about the rows that it is tested on can reach it.
std::unique_ptr<Model> trainScaled(const Classifier& classifier, const TrainingSet& data, std::uint64_t seed,
                                   const Progress& progress);

} // namespace tymbal
