#pragma once

#include "Learner.h"
#include "Random.h"

namespace tymbal::test {

/// Rows with their classes.
struct Examples {
    Matrix rows;
    std::vector<int> classes;
    int classCount = 0;

    TrainingSet set() const { return {rows, classes, classCount}; }
};

inline Matrix matrixOf(const std::vector<std::vector<float>>& rows)
{
    Matrix matrix(rows.size(), rows[0].size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        std::ranges::copy(rows[row], matrix.row(row).begin());
    return matrix;
}

/// `sizes[c]` rows of each class c, normal with unit variance, and `distance` from the origin along feature c.
inline Examples blobs(const std::vector<int>& sizes, double distance, std::uint64_t seed, std::size_t features = 5)
{
    Examples examples{.classCount = static_cast<int>(sizes.size())};
    for (int id = 0; id < examples.classCount; ++id)
        examples.classes.insert(examples.classes.end(), sizes[id], id);
    Random random(seed);
    random.shuffle(examples.classes);
    examples.rows = Matrix(examples.classes.size(), features);
    for (std::size_t row = 0; row < examples.rows.rows(); ++row) {
        for (float& value : examples.rows.row(row))
            value = static_cast<float>(random.normal());
        examples.rows(row, examples.classes[row] % features) += static_cast<float>(distance);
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
    const Matrix scores = model.scores(examples.rows, {});
    double right = 0;
    for (std::size_t row = 0; row < scores.rows(); ++row)
        right += winner(scores.row(row)) == examples.classes[row];
    return right / scores.rows();
}

} // namespace tymbal::test
