#include "engine/colleagues/merge/ColleagueWork.h"

#include "engine/core/text/Text.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/import/labels/LabelFiles.h"
#include "engine/store/project/Project.h"

#include <QObject>

namespace tymbal {
namespace {

/// An edge that lies deep in a trigger's silence comes back from a label file at another sample, though no one moved
/// it.
void restoreEdges(std::vector<Segment>& theirs, const Recording& recording, Timing timing,
                  const SegmentSource& segmentsOf, const Progress& progress)
{
    const LabelScale scale(recording, timing, progress);
    if (!scale.movesEdges())
        return;
    std::map<FrameRange, FrameRange> originals;
    for (const Segment& segment : segmentsOf(recording.id))
        originals[rangeAsExported(segment, recording, scale)] = segment.span.range;
    for (Segment& segment : theirs) {
        if (const auto found = originals.find(segment.span.range); found != originals.end())
            segment.span.range = found->second;
    }
}

class RecordingMatcher {
public:
    explicit RecordingMatcher(const Collection& own) : m_own(own), m_finder(own)
    {
        for (const auto& [id, recording] : own.recordings) {
            if (recording.stamp.digest != 0)
                m_byDigest.emplace(recording.stamp.digest, &recording);
        }
    }

    const Recording* find(const Recording& theirs) const
    {
        const auto fits = [&](const Recording* own) {
            return own && own->format.frames == theirs.format.frames && own->format.channels == theirs.format.channels;
        };
        const Recording* named = m_own.find(m_finder.named(theirs.path, theirs.path).id);
        const qint64 digest = theirs.stamp.digest;
        if (fits(named) && (named->stamp.digest == digest || named->stamp.digest == 0 || digest == 0))
            return named;
        const Recording* same = m_byDigest.count(digest) == 1 ? m_byDigest.find(digest)->second : nullptr;
        return fits(same) ? same : nullptr;
    }

private:
    const Collection& m_own;
    RecordingFinder m_finder;
    std::multimap<qint64, const Recording*> m_byDigest;
};

} // namespace

ColleagueWork workInFiles(std::span<const LabelFile> files, const Collection& own, const SegmentSource& segmentsOf,
                          const Progress& progress)
{
    AnnotationImport import = planImport(files, {}, own, [](RecordingId) { return std::vector<Segment>(); }, progress);
    ColleagueWork work{own.labels, {}, std::move(import.problems), import.briefNotes()};
    work.labels.apply(import.delta.labels);
    for (Segment& segment : import.delta.segments.after)
        work.recordings[segment.recording].segments.push_back(std::move(segment));
    for (auto& [id, marks] : work.recordings) {
        const std::vector<std::size_t>& sources = import.filesOf[id];
        marks.stated = files[sources.front()].columns;
        for (const std::size_t file : sources)
            std::erase_if(marks.stated, [&](Role role) { return !files[file].columns.contains(role); });
        restoreEdges(marks.segments, *own.find(id), files[sources.front()].timing, segmentsOf, progress);
    }
    return work;
}

ColleagueWork workInProject(const Project& theirs, const Collection& own, const Progress& progress)
{
    const auto& [theirLabels, recordings] = theirs.collection();
    LabelPlanner planner(own.labels);
    std::map<LabelId, LabelId> labelIds;
    for (const LabelId id : theirLabels.inOrder()) {
        Lineage lineage;
        for (const Label* label : theirLabels.lineageOf(id))
            lineage.push_back({label->name, label->rank, label->role});
        const Label* known = own.labels.find(lineage.back().name);
        labelIds[id] = known ? known->id : planner.ensure(lineage);
    }
    ColleagueWork work{own.labels};
    work.labels.apply(planner.changes());
    work.editor = theirs.value(lastEditorValue);

    const RecordingMatcher matcher(own);
    QStringList strangers;
    for (const auto& [id, recording] : recordings) {
        progress.advance(1.0 / static_cast<double>(recordings.size()));
        std::vector<Segment> segments = theirs.segments(id);
        const bool begun =
            recording.fullyLabelled || std::ranges::count(segments, Status::Confirmed, &Segment::status) > 0;
        if (!begun && recording.label == LabelId::None)
            continue;
        const Recording* home = matcher.find(recording);
        if (!home || work.recordings.contains(home->id)) {
            strangers << recording.fileName();
            continue;
        }
        ColleagueWork::Marks& marks = work.recordings[home->id];
        marks.stated = {Role::Label, Role::Low, Role::Note, Role::SongType, Role::Certainty};
        marks.hasEveryTier = begun;
        for (const LabelId label : recording.labels())
            marks.wholeLabels.push_back(labelIds[label]);
        // Frames are the same whatever time expansion each has set, but frequencies are not.
        const double faster = static_cast<double>(home->format.sampleRate) / recording.format.sampleRate;
        for (Segment& segment : segments) {
            segment.id = SegmentId::None;
            segment.recording = home->id;
            segment.label = labelIds[segment.label];
            if (std::optional<Band>& band = segment.span.band)
                band = Band{band->lowHz * faster, band->highHz * faster};
        }
        if (begun)
            marks.segments = std::move(segments);
    }
    if (!strangers.empty()) {
        work.problems.emplace_back(
            theirs.path(), QObject::tr("has labels for audio that is not in the project, or is there twice (%1)")
                               .arg(listed(strangers)));
    }
    return work;
}

} // namespace tymbal
