#pragma once

#include "engine/core/data/Segment.h"

namespace tymbal {

/// Where an annotation stood in the file that it was read from. That is no part of what it says, so all are equal.
struct Origin {
    int line = 0; ///< from 1; 0 where the format has no lines
    /// When its audio file starts, in a table whose times run on through several files.
    std::optional<double> fileStartSeconds;

    bool operator==(const Origin&) const { return true; }
};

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
    Origin origin;

    /// `file` without its folders.
    QString fileName() const { return file.sliced(std::max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1); }
    bool operator==(const Annotation&) const = default;
};

} // namespace tymbal
