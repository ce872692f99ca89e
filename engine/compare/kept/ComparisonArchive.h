#pragma once

#include "engine/compare/Comparison.h"

/// A comparison as the bytes that a project keeps. Readers throw Error for damaged bytes and for a later format.
namespace tymbal {

/// What a list of past runs shows, and what sets one up again.
struct RunSummary {
    ComparisonPlan plan;
    DatasetRequest request;
    QByteArray fingerprint; ///< the dataset's
    QString description;
    QString leader;      ///< its title
    double accuracy = 0; ///< the leader's, per recording
    int trials = 0;
    int plannedTrials = 0;
};

struct ArchivedRun {
    QByteArray summary;
    QByteArray content;
};

/// `comparison` has at least one trial. Of each recording it keeps the id, the path and the format.
ArchivedRun archive(const Comparison& comparison);
RunSummary readSummary(const QByteArray& summary);
Comparison readComparison(const ArchivedRun& run);

} // namespace tymbal
