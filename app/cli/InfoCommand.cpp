#include "AudioReader.h"
#include "Commands.h"
#include "RecorderNotes.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tymbal::cli {
namespace {

QJsonObject describe(const QString& path)
{
    const AudioFormat format = AudioReader(path).format();
    const RecorderNotes notes = readRecorderNotes(path);
    QJsonObject facts{{"file", path},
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
    return facts;
}

void runInfo(const Arguments& arguments, Console& console)
{
    for (const QString& path : arguments.operands("AUDIO")) {
        try {
            console.print(QJsonDocument(describe(path)).toJson(QJsonDocument::Compact));
        } catch (const FileError& error) {
            console.fail(error);
        }
    }
}

} // namespace

Command infoCommand()
{
    return {.name = "info",
            .operands = "AUDIO...",
            .summary = QObject::tr("Print each file's rate, length, time and temperature as a line of JSON."),
            .run = runInfo};
}

} // namespace tymbal::cli
