#include "engine/import/ChangedAudio.h"

#include "engine/audio/AudioOpening.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Error.h"
#include "engine/store/project/Project.h"

#include <QDateTime>
#include <QFileInfo>

namespace tymbal {
namespace {

AudioCheck::Difference differenceOf(const Recording& remembered, const Progress& progress)
{
    const AudioReader audio = openAudio(remembered.path, 1, progress);
    const Recording file = readRecording(audio);
    Recording now = remembered;
    now.format = file.format;
    // Segments that were drawn without a triggered file's silences stay on their sounds.
    if (remembered.format.frames == file.format.frames - audio.restoredFrames())
        now.format.frames = remembered.format.frames;
    now.stamp = file.stamp;
    now.cutShort = file.cutShort;
    now.notes.timeExpansion = file.notes.timeExpansion;
    // The user's factor holds while the header has the rate for which it was given.
    const auto headerRate = [](const Recording& recording) {
        return std::lround(recording.format.sampleRate / recording.notes.timeExpansion);
    };
    if (headerRate(file) == headerRate(remembered))
        setTimeExpansion(now, remembered.notes.timeExpansion);
    const bool otherDigest = remembered.stamp.digest != 0 && remembered.stamp.digest != now.stamp.digest;
    return {remembered, now, otherDigest || now.format != remembered.format};
}

} // namespace

QStringList AudioCheck::changed() const
{
    QStringList paths;
    for (const Difference& difference : differences) {
        if (difference.otherSound)
            paths << difference.now.path;
    }
    return paths;
}

bool stampDiffers(const Recording& recording)
{
    const QFileInfo file(recording.path);
    return file.size() != recording.stamp.bytes ||
           file.lastModified().toMSecsSinceEpoch() != recording.stamp.modifiedMs;
}

AudioCheck checkAudio(const Collection& collection, const Progress& progress)
{
    AudioCheck check;
    for (const auto& [id, recording] : collection.recordings) {
        progress.check();
        try {
            if (!QFileInfo::exists(recording.path))
                check.missing << recording.path;
            else if (stampDiffers(recording))
                check.differences.push_back(differenceOf(recording, progress));
        } catch (const FileError&) {
            continue; // whatever reads the file says why it cannot
        }
    }
    return check;
}

Delta adoptAudio(const Project& project, const AudioCheck& check)
{
    Delta delta;
    for (const auto& [remembered, now, otherSound] : check.differences) {
        const Recording* old = project.collection().find(remembered.id);
        // One that was edited meanwhile waits for the next check.
        if (!old || *old != remembered)
            continue;
        if (otherSound || remembered.stamp != FileStamp())
            delta.recordings.remove(*old);
        delta.recordings.add(now);
        // A file whose header alone was given another rate has the same frames.
        if (now.format.sampleRate == old->format.sampleRate || now.format.frames == old->format.frames)
            continue;
        const auto moved = [&](Frame frame) {
            return toFrames(toSeconds(frame, old->format.sampleRate), now.format.sampleRate);
        };
        for (const Segment& segment : project.segments(old->id)) {
            Segment changed = segment;
            const Frame start = moved(segment.span.range.start);
            changed.span.range = {start, std::max(start + 1, moved(segment.span.range.end))};
            delta.segments.replace(segment, std::move(changed));
        }
    }
    return delta;
}

Delta changeTimeExpansion(const Project& project, const std::vector<const Recording*>& recordings, double factor)
{
    Delta delta;
    for (const Recording* recording : recordings) {
        Recording changed = *recording;
        setTimeExpansion(changed, factor);
        const double ratio = static_cast<double>(changed.format.sampleRate) / recording->format.sampleRate;
        delta.recordings.replace(*recording, std::move(changed));
        for (const Segment& segment : project.segments(recording->id)) {
            Segment scaled = segment;
            if (const std::optional<Band>& band = segment.span.band)
                scaled.span.band = Band{band->lowHz * ratio, band->highHz * ratio};
            delta.segments.replace(segment, std::move(scaled));
        }
    }
    return delta;
}

} // namespace tymbal
