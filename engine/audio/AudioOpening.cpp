#include "engine/audio/AudioOpening.h"

#include "engine/audio/decode/Decoder.h"
#include "engine/audio/decode/sources/Container.h"
#include "engine/audio/metadata/FileMetadata.h"
#include "engine/audio/metadata/RecorderNotes.h"

#include <QFileInfo>

namespace tymbal {
namespace {

/// Makes any first pass that the file needs. A reader finds its results remembered.
void passThrough(const QString& path, const Progress& progress)
{
    const auto needsIndex = [&] {
        QFile file(path);
        openForReading(file);
        return containerOf(file).kind == Container::Kind::Ffmpeg;
    };
    const FileMetadata metadata(path);
    if (metadata.isTriggered(path.section('/', -1)) || (!metadata.isWav() && needsIndex()))
        const Decoder first(path, 0, progress);
}

} // namespace

AudioReader openAudio(const QString& path, int factor, const Progress& progress)
{
    passThrough(path, progress);
    AudioReader audio(path);
    if (factor == 1)
        return audio;
    Recording recording = readRecording(audio);
    expandUnlessKnown(recording, factor);
    return AudioReader(recording);
}

AudioReader openAudio(const Recording& recording, const Progress& progress)
{
    passThrough(recording.path, progress);
    return AudioReader(recording);
}

void expandUnlessKnown(Recording& recording, int factor)
{
    if (recording.notes.timeExpansion == 1)
        setTimeExpansion(recording, factor);
}

std::shared_ptr<const TriggerGaps> triggerGapsOf(const QString& path, const Progress& progress)
{
    const QFileInfo entry(path);
    if (!entry.isFile() || !entry.isReadable() || !FileMetadata(path).isTriggered(entry.fileName()))
        return nullptr;
    return Decoder(path, 0, progress).gaps();
}

bool seemsTriggered(const Recording& recording)
{
    if (!recording.path.endsWith(".wav", Qt::CaseInsensitive) || recording.format.channels != 1)
        return false;
    if (recording.stamp.bytes == 0)
        return FileMetadata().isTriggered(recording.fileName());
    const bool storesFewer = recording.stamp.bytes < 2 * recording.format.frames;
    return storesFewer &&
           (recording.notes.device.contains("AudioMoth") || FileMetadata().isTriggered(recording.fileName()));
}

} // namespace tymbal
