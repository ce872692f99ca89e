#pragma once

#include "engine/compare/kept/ComparisonArchive.h"

namespace tymbal {

/// A Comparison as it is kept, with what it holds by pointer or cannot be set field by field laid beside it.
struct StoredRun {
    Comparison comparison;
    std::vector<TestedFeatures> featureSets;
    std::vector<std::size_t> setOfTrial;
    std::vector<std::vector<int>> leaks; ///< for each trial, the true and the predicted class of each instance in turn
    QStringList problemPaths;
    QStringList problemCauses;
};

/// Format 1, as Tymbal 0.1.0 kept runs: fields in a fixed order. The readers throw DamagedData, and check no meaning.
namespace format1 {

bool holds(const QByteArray& summary);
RunSummary readSummary(const QByteArray& summary);
StoredRun readContent(const QByteArray& content, const RunSummary& summary);

} // namespace format1

} // namespace tymbal
