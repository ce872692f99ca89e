#pragma once

#include "engine/colleagues/merge/AnnotatorAgreement.h"
#include "engine/colleagues/merge/ColleagueWork.h"

namespace tymbal {

/// One thing that a colleague has otherwise, which can be taken or left.
struct MarkDifference {
    /// They have deleted what their copy must have held. What it may never have held is only mine.
    enum class Kind { Added, Deleted, Moved, Relabelled, Described, Confirmed, OnlyMine };

    RecordingId recording = RecordingId::None;
    std::vector<Kind> kinds;
    std::optional<Segment> mine;
    /// What mine would become. What their file does not say stays as it is.
    std::optional<Segment> theirs;
    /// Where it has neither segment, these are their labels of the recording as a whole.
    std::vector<LabelId> wholeLabels;
    QString author;     ///< where the segment itself names another person; else it is the colleague
    bool taken = false; ///< at first, as planMerge() advises

    bool is(Kind kind) const { return std::ranges::count(kinds, kind) > 0; }
    /// Null for the labels of a whole recording.
    const Segment* segment() const { return theirs ? &*theirs : mine ? &*mine : nullptr; }
};

struct MergePlan {
    Collection collection; ///< one's own, with the labels that only they have
    std::vector<MarkDifference> differences;
    /// Of confirmed segments.
    AnnotatorAgreement agreement;
    std::map<QString, AnnotatorAgreement> agreementByTier;
    QString colleague; ///< who edited their project last, or else whom the differences name most; may be empty
    std::vector<FileError> problems;
    QStringList notes;

    /// Who made the change. Empty for a segment that is only mine.
    QString authorOf(const MarkDifference& difference) const;
    /// Whether they have other versions of one's own confirmed segments, so that adding theirs would mark sounds twice,
    /// or a copy of them that lacks some.
    bool revises() const;
};

/// Compares the recordings that `work` covers. Their proposals count for nothing, nor do one's own that they have not
/// confirmed. New segments of no known tier go on `tier`. `me` is never taken for an author.
///
/// Either side may have changed since the copy was made, so only what loses none of one's own work is advised.
/// Throws Cancelled.
MergePlan planMerge(ColleagueWork work, const Collection& own, const SegmentSource& segmentsOf, const QString& tier,
                    const QString& me, const Progress& progress);

/// The one edit that takes what is `taken`, in the name of its authors. It brings only the labels that it needs.
Delta mergeDelta(const MergePlan& plan, const Collection& own, const std::function<SegmentId()>& newId);

} // namespace tymbal
