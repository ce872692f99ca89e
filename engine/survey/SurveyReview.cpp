#include "engine/survey/SurveyReview.h"

#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/store/project/Project.h"

#include <QDateTime>

namespace tymbal {
namespace {

bool isFromModel(const Segment& segment)
{
    return segment.source.kind == Provenance::Kind::Model;
}

Provenance sourceOf(const Detection& detection)
{
    return {Provenance::Kind::Model, detection.answer.label};
}

Segment segmentOf(const Detection& detection, FrameRange range, RecordingId recording, LabelId label)
{
    return {.recording = recording,
            .span = {range, detection.excerpt.channel, detection.excerpt.band},
            .tier = tiers::region,
            .label = label,
            .source = sourceOf(detection),
            .confidence = detection.answer.confidence};
}

/// Loosely, since the user may have moved the segment's edges, and a later model finds the song's a little otherwise.
bool isAbout(const Segment& segment, const Detection& detection)
{
    const FrameRange own = segment.span.range;
    return segment.source == sourceOf(detection) &&
           2 * own.within(detection.span.range).length() > std::min(own.length(), detection.span.range.length());
}

/// A night runs from noon to noon, and has the date of its evening.
QString groupOf(const SurveyEntry& entry)
{
    constexpr int halfDaySeconds = 12 * 3600;
    const QDateTime clock = wallClock(entry.recording.notes);
    return clock.isValid() ? entry.site + ' ' + clock.addSecs(-halfDaySeconds).date().toString(Qt::ISODate)
                           : entry.site;
}

Lineage lineageOf(const QString& label, const ModelCard& card)
{
    for (const ModelCard::Class& each : card.classes) {
        Lineage lineage;
        for (const QString& name : each.ancestors + QStringList(each.name)) {
            lineage.push_back({name});
            if (name == label)
                return lineage;
        }
    }
    return {{label}};
}

bool isReview(const Segment& segment)
{
    return isFromModel(segment) && segment.status == Status::Confirmed;
}

} // namespace

Recording recordingFor(const SurveyEntry& entry, RecordingId id)
{
    Recording recording = readRecording(AudioReader(entry.recording.path));
    if (recording.format.frames != entry.recording.format.frames)
        throw FileError(recording.path, QObject::tr("has changed since it was surveyed; run the survey again"));
    setTimeExpansion(recording, entry.recording.notes.timeExpansion);
    recording.id = id;
    recording.group = groupOf(entry);
    recording.fields["place"] = entry.site;
    return recording;
}

Delta planReviews(std::span<const Review> reviews, const Project& project,
                  const std::function<RecordingId()>& newRecordingId, const NewSegmentId& newSegmentId)
{
    std::map<QString, std::vector<const Review*>> byPath;
    for (const Review& review : reviews)
        byPath[review.entry.recording.path].push_back(&review);
    std::map<QString, RecordingId> known;
    for (const auto& [id, recording] : project.collection().recordings) {
        if (byPath.contains(recording.path))
            known[recording.path] = id;
    }

    Delta delta;
    LabelPlanner labels(project.collection().labels);
    for (const auto& [path, ofPath] : byPath) {
        RecordingId id = known[path];
        std::vector<Segment> earlier = project.segments(id);
        for (const Review* review : ofPath) {
            const Detection& detection = review->entry.detection;
            const auto about =
                std::ranges::partition(earlier, [&](const Segment& old) { return !isAbout(old, detection); });
            std::ranges::move(about, std::back_inserter(delta.segments.before));
            earlier.erase(about.begin(), about.end());
            if (review->label.empty())
                continue;
            if (id == RecordingId::None)
                delta.recordings.add(recordingFor(review->entry, id = newRecordingId()));
            const bool rejected = review->label.back().name == backgroundLabel;
            Segment segment = segmentOf(detection, detection.excerpt.range, id,
                                        rejected ? labels.ensureBackground() : labels.ensure(review->label));
            // The project may know the file under another time expansion than the survey was given.
            if (const Recording* own = project.collection().find(id); own && segment.span.band) {
                const double ratio = own->notes.timeExpansion / review->entry.recording.notes.timeExpansion;
                segment.span.band = Band{segment.span.band->lowHz * ratio, segment.span.band->highHz * ratio};
            }
            segment.id = newSegmentId();
            segment.certainty = review->teaches ? Certainty::Certain : Certainty::Doubtful;
            delta.segments.add(std::move(segment));
        }
    }
    delta.labels = labels.changes();
    return delta;
}

Delta planProposals(std::span<const Detection> songs, const ModelCard& card, RecordingId recording,
                    const Span& searched, const SegmentList& existing, const LabelTree& labels,
                    const NewSegmentId& newId)
{
    LabelPlanner planner(labels);
    std::vector<Segment> proposals;
    for (const Detection& song : songs) {
        const LabelId label = findLabel(labels, song.answer.label);
        bool marked = false;
        existing.forEachIn(song.span.range, [&](const Segment& old) {
            marked |= old.status == Status::Confirmed && old.span.overlaps(song.span) &&
                      (old.tier == tiers::region || (label != LabelId::None && labels.isWithin(old.label, label)));
        });
        if (marked)
            continue;
        proposals.push_back(
            segmentOf(song, song.span.range, recording,
                      label == LabelId::None ? planner.ensure(lineageOf(song.answer.label, card)) : label));
        proposals.back().status = Status::Proposed;
        // A genus would otherwise be learnt as one more class, against its own species.
        if (std::ranges::count(card.classes, song.answer.label, &ModelCard::Class::name) == 0)
            proposals.back().certainty = Certainty::Doubtful;
    }
    const auto outdated = [&](const Segment& old) { return isFromModel(old) && old.span.overlaps(searched); };
    return {planner.changes(), {}, placeProposals(existing, std::move(proposals), outdated, newId)};
}

Delta planRejections(std::span<const Segment* const> segments, const LabelTree& labels, bool teach)
{
    Delta delta;
    LabelPlanner planner(labels);
    for (const Segment* segment : segments) {
        delta.segments.remove(*segment);
        if (teach && isFromModel(*segment) && segment->status == Status::Proposed)
            giveLabel(delta.segments.after.emplace_back(*segment), planner.ensureBackground());
    }
    delta.labels = planner.changes();
    return delta;
}

std::vector<ReviewNote> reviewsIn(const Delta& delta, const Collection& collection)
{
    const auto pathOf = [&](RecordingId id) {
        if (const Recording* recording = collection.find(id))
            return recording->path;
        const auto removed = std::ranges::find(delta.recordings.before, id, &Recording::id);
        return removed == delta.recordings.before.end() ? QString() : removed->path;
    };
    std::vector<ReviewNote> notes;
    for (const Segment& segment : delta.segments.before) {
        if (isReview(segment))
            notes.push_back({pathOf(segment.recording), segment});
    }
    for (const Segment& segment : delta.segments.after) {
        if (!isReview(segment))
            continue;
        const bool rejected = collection.labels.roleOf(segment.label) == LabelRole::Background;
        notes.push_back(
            {pathOf(segment.recording), segment, rejected ? backgroundLabel : collection.labels.nameOf(segment.label)});
    }
    return notes;
}

std::vector<ReviewNote> reviewsIn(const Project& project, const Progress& progress)
{
    Delta all;
    for (const auto& [id, recording] : project.collection().recordings) {
        progress.check();
        std::ranges::copy_if(project.segments(id), std::back_inserter(all.segments.after), isReview);
    }
    return reviewsIn(all, project.collection());
}

std::map<qint64, QString> mirrorReviews(const SurveyFile& survey, std::span<const ReviewNote> notes)
{
    std::map<qint64, QString> reviews;
    if (notes.empty())
        return reviews;
    Transaction transaction(survey.database());
    Statement put(survey.database(), "UPDATE detection SET review = ? WHERE id = ?");
    for (const ReviewNote& note : notes) {
        for (const SurveyEntry& entry : detectionsIn(survey, note.path, note.segment.span.range)) {
            if (!isAbout(note.segment, entry.detection) || entry.review == note.label)
                continue;
            put.with(note.label, entry.id).step();
            reviews[entry.id] = note.label;
        }
    }
    transaction.commit();
    return reviews;
}

} // namespace tymbal
