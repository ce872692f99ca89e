#include "engine/audio/metadata/Rereading.h"

#include "engine/audio/AudioOpening.h"
#include "engine/audio/decode/TriggerGaps.h"
#include "engine/audio/metadata/FileMetadata.h"
#include "engine/audio/metadata/MakerNotes.h"
#include "engine/audio/metadata/NameNotes.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Error.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tymbal {
namespace {

/// Whether the name bears the time out, and the file can have no zone to add. That is so for most of a large survey.
bool isSettled(const Recording& recording)
{
    const NamedStart name = startInName(recording.fileName());
    const std::optional<NotedTime> time = NotedTime::inField(recording.notes.timestamp);
    if (!name.isSure || !time || std::abs(time->secondsTo(name.readings.front())) >= 1)
        return false;
    return time->offsetSeconds ||
           (!name.readings.front().offsetSeconds && recording.path.endsWith(".wav", Qt::CaseInsensitive));
}

/// The time that Tymbal 0.1.0 took from a file. A recording that has any other got it from a person.
QString firstReleasesTime(const Recording& recording)
{
    static const QRegularExpression lastStamp(
        R"(^.*(?<!\d)(?<year>(?:19|20)\d\d)-?(?<month>\d\d)-?(?<day>\d\d)[_$T -])"
        R"((?<hour>\d\d)[-_.]?(?<minute>\d\d)[-_.]?(?<second>\d\d)(?!\d))"
        R"((?<zone>Z(?![A-Za-z])|(?<sign>\+)(?<zoneHour>\d\d)(?<zoneMinute>\d\d)(?!\d))?)");
    const FileMetadata metadata(recording.path);
    for (const MakerNotes& notes : {guanoNotes(metadata), wildlifeAcousticsNotes(metadata), audioMothNotes(metadata)}) {
        if (notes.start && metadata.isWav())
            return notes.start->text();
    }
    const std::optional<NotedTime> named = NotedTime::in(lastStamp.match(recording.fileName()));
    return named ? named->text() : QString();
}

RecorderNotes presentNotes(const Recording& recording)
{
    const RecorderNotes read = readRecorderNotes(recording.path);
    RecorderNotes notes = recording.notes;
    if (notes.timestamp != read.timestamp && notes.timestamp == firstReleasesTime(recording))
        notes.timestamp = read.timestamp;
    if (!notes.latitude)
        std::tie(notes.latitude, notes.longitude) = std::tie(read.latitude, read.longitude);
    // Where the device was known, so was any temperature, and a person has taken it away.
    if (notes.device != read.device && !read.device.isEmpty() && QFileInfo::exists(recording.path)) {
        notes.device = read.device;
        if (!notes.temperatureC)
            std::tie(notes.temperatureC, notes.temperatureSource) = std::tie(read.temperatureC, read.temperatureSource);
    }
    return notes;
}

std::shared_ptr<const TriggerGaps> uncountedGaps(const Recording& recording)
try {
    // Those of a WAV file always were counted.
    if (recording.path.endsWith(".wav", Qt::CaseInsensitive))
        return nullptr;
    const std::shared_ptr<const TriggerGaps> gaps = triggerGapsOf(recording.path, {});
    const bool uncounted = gaps && gaps->addedFrames() > 0 &&
                           AudioReader(recording.path).format().frames == recording.format.frames + gaps->addedFrames();
    return uncounted ? gaps : nullptr;
} catch (const FileError&) {
    return nullptr; // whatever reads the file says why it cannot
}

} // namespace

Rereading reread(const Recording& remembered)
{
    if (isSettled(remembered))
        return {remembered.notes, remembered.format.frames};
    const std::shared_ptr<const TriggerGaps> gaps = uncountedGaps(remembered);
    return {presentNotes(remembered), remembered.format.frames + (gaps ? gaps->addedFrames() : 0), gaps};
}

} // namespace tymbal
