#pragma once

#include "engine/import/labels/AnnotationImport.h"

namespace tymbal {

class Project;

/// The project's value that names who changed its labelling last.
inline constexpr QLatin1StringView lastEditorValue("last editor");

/// Gives the segments that a recording of one's own project has.
using SegmentSource = std::function<std::vector<Segment>(RecordingId)>;

/// Someone else's marks, on the recordings and with the labels of one's own project.
struct ColleagueWork {
    struct Marks {
        /// They have no ids. A tier is empty where their file does not say it.
        std::vector<Segment> segments;
        /// What their file has a place for. Of the rest, an empty value says nothing.
        std::set<Role> stated;
        /// Whether a tier without any of their marks is one that they emptied, and not one that their file leaves out.
        bool hasEveryTier = false;
        std::vector<LabelId> wholeLabels;
    };

    LabelTree labels; ///< one's own, and those that only they have
    std::map<RecordingId, Marks> recordings;
    std::vector<FileError> problems;
    QStringList notes;
    QString editor; ///< who worked on it last, where it is a project that says so
};

/// Both throw Error and Cancelled.
ColleagueWork workInFiles(std::span<const LabelFile> files, const Collection& own, const SegmentSource& segmentsOf,
                          const Progress& progress);
/// A recording of theirs is one's own where it has the same sound, or else the same name and length. Their audio is
/// not needed. Those that they have not begun to label are left out.
ColleagueWork workInProject(const Project& theirs, const Collection& own, const Progress& progress);

} // namespace tymbal
