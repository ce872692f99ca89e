#include "Import.h"

#include "LabelPlanner.h"

#include <set>

namespace tymbal {

Delta planImport(const Scan& scan, const Collection& collection, const std::function<RecordingId()>& newId)
{
    QHash<QString, const Recording*> known;
    QHash<QString, QString> groupSpellings;
    for (const auto& [id, recording] : collection.recordings) {
        known[recording.path] = &recording;
        groupSpellings[spellingKey(recording.group)] = recording.group;
    }

    Delta delta;
    LabelPlanner labels(collection.labels);
    for (const FoundRecording& found : scan.found) {
        const Recording* old = known.value(found.recording.path);
        if (old && !found.listed)
            continue;
        Recording recording = old ? *old : found.recording;
        if (const QString& group = found.recording.group; !group.isEmpty()) {
            QString& spelling = groupSpellings[spellingKey(group)];
            recording.group = spelling = spelling.isEmpty() ? group : spelling;
        }
        if (!found.lineage.empty())
            recording.label = labels.ensure(found.lineage);
        for (const auto& [name, value] : found.recording.fields)
            recording.fields[name] = value;
        if (old) {
            delta.recordings.replace(*old, std::move(recording));
        } else {
            recording.id = newId();
            delta.recordings.add(std::move(recording));
        }
    }
    delta.labels = labels.changes();
    return delta;
}

Collection collectionOf(const Scan& scan)
{
    Collection collection;
    std::int64_t count = 0;
    collection.apply(planImport(scan, collection, [&] { return RecordingId(++count); }));
    return collection;
}

AnnotationImport planImport(std::span<const Annotation> annotations, const QString& tier, const Recording& recording,
                            const SegmentList& existing, const LabelTree& labels,
                            const std::function<SegmentId()>& newId)
{
    const auto identity = [](const Segment& segment) {
        const Band band = segment.span.band.value_or(Band());
        return std::tuple(segment.span.range, segment.label, std::lround(band.lowHz), std::lround(band.highHz));
    };
    std::set<decltype(identity({}))> present;
    for (const Segment& segment : existing)
        present.insert(present.end(), identity(segment));

    AnnotationImport result;
    LabelPlanner planner(labels);
    QHash<QString, LabelId> labelOfText = {{QString(), LabelId::None}};
    // An unlabelled segment is exported under the name of its tier.
    const QStringList tierNames = {tiers::syllable, tiers::echeme, tiers::region};
    const AudioFormat& format = recording.format;
    const auto frameAt = [&](double seconds) {
        return toFrames(std::clamp(seconds, 0.0, format.seconds()), format.sampleRate);
    };
    const auto hzAt = [&](std::optional<double> hz, double unset) {
        return std::min(hz.value_or(unset), format.fullBand().highHz);
    };

    Segment segment{.recording = recording.id, .source = "import"};
    for (const Annotation& annotation : annotations) {
        const Frame start = frameAt(annotation.startSeconds);
        if (start >= format.frames || annotation.endSeconds < 0) {
            ++result.outside;
            continue;
        }
        const bool namesTier = tierNames.contains(annotation.text) && !labels.find(annotation.text);
        if (!namesTier && !labelOfText.contains(annotation.text))
            labelOfText[annotation.text] = planner.ensure({{annotation.text}});
        segment.tier = namesTier ? tierNames[tierNames.indexOf(annotation.text)] : tier;
        segment.label = labelOfText.value(annotation.text, LabelId::None);
        segment.span = {{start, std::max(start + 1, frameAt(annotation.endSeconds))}};
        const Band band{hzAt(annotation.lowHz, 0), hzAt(annotation.highHz, format.sampleRate)};
        if (band.widthHz() > 0 && (annotation.lowHz || annotation.highHz))
            segment.span.band = band;
        if (present.contains(identity(segment))) {
            ++result.repeats;
            continue;
        }
        segment.id = newId();
        result.delta.segments.add(segment);
    }
    result.delta.labels = planner.changes();
    return result;
}

} // namespace tymbal
