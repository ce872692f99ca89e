#pragma once

#include "LabelTree.h"

#include <span>

namespace tymbal {

/// A stretch of sound as other programs describe it: in seconds, with its label as text.
struct Annotation {
    double startSeconds = 0;
    double endSeconds = 0;
    std::optional<double> lowHz;
    std::optional<double> highHz;
    QString text;

    bool operator==(const Annotation&) const = default;
};

/// Reads Audacity's label format. Throws FileError, which names the first line that is not a label.
std::vector<Annotation> readAudacityLabels(const QString& path);

/// Writes a recording's segments: in Audacity's format where `path` ends in .txt, and as a table where it ends in
/// .csv. Throws UsageError for another ending, and FileError.
void writeSegments(const QString& path, const Recording& recording, std::span<const Segment> segments,
                   const LabelTree& labels);
/// Throws as writeSegments does for an ending that it does not know.
void checkSegmentsFileName(const QString& path);

} // namespace tymbal
