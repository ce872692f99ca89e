#include "app/cli/AudioInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/audio/AudioFlaw.h"
#include "engine/audio/decode/InvertedStereo.h"
#include "engine/audio/metadata/RecorderNotes.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tymbal::cli {
namespace {

QJsonObject describe(const Recording& recording, double restoredSeconds)
{
    const AudioFormat& format = recording.format;
    const RecorderNotes& notes = recording.notes;
    QJsonObject facts{{"file", recording.path},
                      {"sample_rate", format.sampleRate},
                      {"channels", format.channels},
                      {"frames", static_cast<qint64>(format.frames)},
                      {"seconds", format.seconds()}};
    if (!notes.timestamp.isEmpty())
        facts["timestamp"] = notes.timestamp;
    if (notes.temperatureC) {
        facts["temperature_c"] = *notes.temperatureC;
        facts["temperature_source"] = notes.temperatureSource;
    }
    if (notes.latitude && notes.longitude) {
        facts["latitude"] = *notes.latitude;
        facts["longitude"] = *notes.longitude;
    }
    if (!notes.device.isEmpty())
        facts["device"] = notes.device;
    if (notes.timeExpansion != 1)
        facts["time_expansion"] = notes.timeExpansion;
    if (restoredSeconds > 0)
        facts["restored_seconds"] = restoredSeconds;
    if (format.channels == 2 && channelForMix(recording.path) != allChannels)
        facts["inverted_channel"] = true;
    if (recording.cutShort)
        facts["cut_short"] = true;
    return facts;
}

void runInfo(const Arguments& arguments, Console& console)
{
    const int factor = timeExpansionOf(arguments);
    std::vector<Recording> recordings;
    std::vector<double> restoredSeconds;
    for (const QString& path : arguments.operands("AUDIO")) {
        try {
            AudioReader audio = openAudio(path, factor, {});
            warn(console, {flawOf(audio, {})});
            recordings.push_back(readRecording(audio));
            restoredSeconds.push_back(toSeconds(audio.restoredFrames(), audio.format().sampleRate));
        } catch (const FileError& error) {
            console.fail(error);
        }
    }
    recordings = withTemperatures(std::move(recordings), arguments, console);
    for (std::size_t i = 0; i < recordings.size(); ++i)
        console.print(QJsonDocument(describe(recordings[i], restoredSeconds[i])).toJson(QJsonDocument::Compact));
}

} // namespace

Command infoCommand()
{
    return {.name = "info",
            .operands = "AUDIO...",
            .summary = QObject::tr("Print each file's rate, length, time, place and temperature as a line of JSON."),
            .options = QList{options::timeExpansion()} + options::temperatures(),
            .run = runInfo};
}

} // namespace tymbal::cli
