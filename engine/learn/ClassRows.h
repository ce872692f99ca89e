#pragma once

#include "Classifier.h"

namespace tymbal {

/// The rows of one class of a TrainingSet.
struct ClassRows {
    int id = 0;
    std::vector<std::size_t> rows; ///< rising; never empty
    double rowWeight = 0;          ///< gives every class the same total, and all rows a mean of 1
};

/// The classes that have rows, in rising order. Throws Error if there is nothing to learn from.
std::vector<ClassRows> rowsByClass(const TrainingSet& data);

/// Where the classes that had rows belong among all classes, for a model that works on the former alone.
class KnownClasses {
public:
    KnownClasses(const std::vector<ClassRows>& known, int classCount);

    std::size_t size() const { return m_ids.size(); }
    /// Turns scores with a column for each known class into scores for all. The others get less than any known one.
    Matrix widen(Matrix scores) const;

private:
    std::vector<int> m_ids;
    std::size_t m_classCount;
};

} // namespace tymbal
