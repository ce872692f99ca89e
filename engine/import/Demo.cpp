#include "engine/import/Demo.h"

#include "engine/audio/AudioStamp.h"
#include "engine/audio/AudioWriter.h"
#include "engine/audio/synth/DemoSongs.h"
#include "engine/core/Parallel.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/store/project/Project.h"

#include <QDir>
#include <QTemporaryDir>

namespace tymbal {
namespace {

constexpr std::uint64_t demoSeed = 1;

void writeSynthetic(const QString& path, std::span<const float> samples, int sampleRate)
{
    writeWav(path, samples, sampleRate, {.comment = "Synthetic song made by Tymbal"});
}

void addTruth(const DemoRecording& song, const Recording& recording, Project& project, Delta& delta)
{
    for (const auto& [tier, ranges] : {std::pair(tiers::echeme, &song.echemes), {tiers::syllable, &song.syllables}}) {
        for (const FrameRange& range : *ranges) {
            delta.segments.add({.id = project.newId<SegmentId>(),
                                .recording = recording.id,
                                .span = {range},
                                .tier = tier,
                                .label = recording.label,
                                .source = {Provenance::Kind::Synthesiser}});
        }
    }
}

} // namespace

QString ensureDemoProject(const QString& folder, const Progress& progress)
{
    const QDir home(folder);
    const QString path = home.absoluteFilePath("Demo" + projectSuffix);
    if (QFileInfo::exists(path))
        return path;
    if (!home.mkpath("audio"))
        throw FileError(folder, QObject::tr("cannot be made"));

    progress.setStage(QObject::tr("Synthesising the demo's songs"));
    std::vector<DemoRecording> songs(demoRecordingCount());
    const auto pathOf = [root = home.absolutePath()](const DemoRecording& song) {
        return root + "/audio/" + song.fileName;
    };
    parallelFor(songs.size(), [&](std::size_t i) {
        songs[i] = synthesiseDemoRecording(static_cast<int>(i), demoSeed);
        writeSynthetic(pathOf(songs[i]), songs[i].samples, songs[i].sampleRate);
        progress.advance(1.0 / songs.size());
    });

    // The project gets its name only when it is whole.
    const QTemporaryDir scratch(home.filePath("unfinished"));
    Project project(scratch.filePath("Demo" + projectSuffix), Project::Access::Create);
    LabelPlanner labels(project.collection().labels);
    Delta delta;
    for (const DemoRecording& song : songs) {
        const Recording recording{.id = project.newId<RecordingId>(),
                                  .path = pathOf(song),
                                  .format = {song.sampleRate, 1, std::ssize(song.samples)},
                                  .group = song.individual,
                                  .label = labels.ensure({{song.family, "family"}, {song.species, "species"}}),
                                  .synthetic = true,
                                  .stamp = readStamp(pathOf(song))};
        if (delta.recordings.empty() || delta.recordings.after.back().label != recording.label)
            addTruth(song, recording, project, delta);
        delta.recordings.add(recording);
    }
    delta.labels = labels.changes();
    project.commit(delta);
    project.saveCopy(path);
    return path;
}

QString ensureDemoField(const QString& folder, const Progress& progress)
{
    const QDir home(folder);
    const QString path = home.absoluteFilePath("field");
    if (QFileInfo::exists(path))
        return path;

    // The folder gets its name only when it is whole.
    const QTemporaryDir scratch(home.filePath("unfinished"));
    if (!scratch.isValid())
        throw FileError(path, QObject::tr("cannot be made"));
    const QString unfinished = scratch.filePath("field");
    progress.setStage(QObject::tr("Synthesising the demo's songs"));
    const int count = demoFieldRecordingCount();
    parallelFor(count, [&](std::size_t i) {
        progress.check();
        const DemoFieldRecording recording = synthesiseDemoFieldRecording(static_cast<int>(i), demoSeed);
        const QFileInfo file(unfinished + '/' + recording.path);
        QDir().mkpath(file.path());
        writeSynthetic(file.filePath(), recording.samples, recording.sampleRate);
        progress.advance(1.0 / count);
    });
    if (!QDir().rename(unfinished, path) && !QFileInfo::exists(path))
        throw FileError(path, QObject::tr("cannot be made"));
    return path;
}

} // namespace tymbal
