#pragma once

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/Learner.h"

namespace tymbal::test {

/// Instances with their classes.
struct Examples {
    arma::fmat instances;
    std::vector<int> classes;
    int classCount = 0;

    TrainingSet set() const { return {instances, classes, classCount}; }
};

/// Exactly, and in shape too.
inline bool equal(const arma::fmat& one, const arma::fmat& other)
{
    return arma::approx_equal(one, other, "absdiff", 0);
}

inline arma::fmat matrixOf(const std::vector<std::vector<float>>& instances)
{
    arma::fmat matrix(instances[0].size(), instances.size());
    for (std::size_t instance = 0; instance < instances.size(); ++instance)
        std::ranges::copy(instances[instance], matrix.colptr(instance));
    return matrix;
}

/// `sizes[c]` instances of each class c, normal with unit variance, and `distance` from the origin along feature c.
inline Examples blobs(const std::vector<int>& sizes, double distance, std::uint64_t seed, std::size_t features = 5)
{
    Examples examples{.classCount = static_cast<int>(sizes.size())};
    for (int id = 0; id < examples.classCount; ++id)
        examples.classes.insert(examples.classes.end(), sizes[id], id);
    Random random(seed);
    random.shuffle(examples.classes);
    examples.instances = arma::fmat(features, examples.classes.size());
    for (std::size_t instance = 0; instance < examples.instances.n_cols; ++instance) {
        for (float& value : columnOf(examples.instances, instance))
            value = static_cast<float>(random.normal());
        examples.instances(examples.classes[instance] % features, instance) += static_cast<float>(distance);
    }
    return examples;
}

/// Of equal scores the first wins, which shows up any ties.
inline int winner(std::span<const float> scores)
{
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

inline double accuracy(const Model& model, const Examples& examples)
{
    const arma::fmat scores = model.scores(examples.instances, {});
    double right = 0;
    for (std::size_t instance = 0; instance < scores.n_cols; ++instance)
        right += winner(columnOf(scores, instance)) == examples.classes[instance];
    return right / scores.n_cols;
}

} // namespace tymbal::test
