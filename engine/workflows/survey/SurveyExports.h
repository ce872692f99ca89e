#pragma once

#include "SurveyFile.h"

/// A survey's detections for other programs. Rejected ones are left out, as are unreviewed ones that are less sure than
/// `leastConfidence`. One recording's are held at a time. All of these throw FileError and Cancelled.
namespace tymbal {

/// A row for each detection, in order of path and time, whole or not at all. Gives their number.
qint64 writeDetections(const SurveyFile& survey, const QString& path, double leastConfidence, const Progress& progress);

enum class SurveyLabels { Raven, Audacity };

/// A file for each recording that has detections, named after it, in the same sub-folders of `folder` as the recording
/// has in the survey's root. The files of recordings that have none any more are removed. Gives the number written.
qint64 writeSurveyLabels(const SurveyFile& survey, const QString& folder, SurveyLabels format, double leastConfidence,
                         const Progress& progress);
/// The first file that writeSurveyLabels() would replace or remove; empty if there is none.
QString firstEarlierLabels(const SurveyFile& survey, const QString& folder, SurveyLabels format,
                           const Progress& progress = {});

} // namespace tymbal
