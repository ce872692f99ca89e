#pragma once

#include "engine/compare/Comparison.h"

/// The file, among a comparison's results, from which any of its trials can be trained.
namespace tymbal {

inline constexpr QLatin1StringView trialsFileName("trials.json");

/// Where a comparison's labelled sound came from.
struct DataSource {
    QString path;
    QString grouping; ///< as --group-by gives it; empty for the default
};

struct TrialToTrain {
    DataSource source;
    Pipeline pipeline;
};

QByteArray trialsJson(const Comparison& comparison, const DataSource& source);
/// The trial of that trialId() in a folder of results, or the leader for an empty one. Throws FileError, and UsageError
/// for a trial that is not there.
TrialToTrain readTrial(const QString& folder, const QString& id);

} // namespace tymbal
