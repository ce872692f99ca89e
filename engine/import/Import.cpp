#include "engine/import/Import.h"

#include "engine/core/data/RecordingLabels.h"
#include "engine/edit/LabelPlanner.h"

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
        if (const QString& group = found.recording.group; !group.isEmpty() || scan.corrects) {
            QString& spelling = groupSpellings[spellingKey(group)];
            recording.group = spelling = spelling.isEmpty() ? group : spelling;
        }
        if (!found.labels.lineages.empty() || scan.corrects)
            setLabels(recording, labels.ensureEach(found.labels));
        if (found.temperature)
            setTemperature(recording.notes, *found.temperature);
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

} // namespace tymbal
