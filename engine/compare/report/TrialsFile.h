#pragma once

#include "engine/compare/Comparison.h"
#include "engine/store/columns/ColumnQuestion.h"

/// The file, among a comparison's results, from which any of its trials can be trained.
namespace tymbal {

inline constexpr QLatin1StringView trialsFileName("trials.json");

/// Where a comparison's labelled sound came from.
struct DataSource {
    QString path;
    QString grouping; ///< as --group-by gives it; empty for the default
    ChosenColumns columns;

    /// From a path, and then options with their values.
    static DataSource ofArguments(const QStringList& arguments);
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
