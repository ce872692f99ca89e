#pragma once

#include "engine/core/data/Segment.h"

namespace tymbal {

/// A stretch of sound as other programs describe it: in seconds from the start of its audio file, with its label as
/// text. What its source does not say is empty.
struct Annotation {
    double startSeconds = 0;
    double endSeconds = 0; ///< the same as the start, for a point
    std::optional<double> lowHz;
    std::optional<double> highHz;
    QString text;
    QString file; ///< the audio's name or path, which may be another machine's
    int channel = allChannels;
    std::optional<double> confidence; ///< 0 to 1
    Status status = Status::Confirmed;
    QString source;
    QString tier;
    QString note;
    QString songType;
    Certainty certainty = Certainty::Certain;
    /// Headings and cells, which Raven tables and CSV give after their own.
    QList<std::pair<QString, QString>> otherColumns;

    /// `file` without its folders.
    QString fileName() const { return file.sliced(std::max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1); }
    bool operator==(const Annotation&) const = default;
};

} // namespace tymbal
