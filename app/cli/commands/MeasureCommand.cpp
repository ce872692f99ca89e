#include "app/cli/AudioInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/core/Files.h"
#include "engine/core/text/Text.h"
#include "engine/import/Import.h"
#include "engine/measure/report/MeasurementTables.h"
#include "engine/segment/Detector.h"
#include "engine/store/project/Project.h"

#include <QFileInfo>

namespace tymbal::cli {
namespace {

MeasurementReport measureProjectFile(const QStringList& operands, const Arguments& arguments, Detail detail,
                                     Console& console)
{
    if (operands.size() > 1)
        throw UsageError(QObject::tr("a project is measured by itself, with no other input"));
    if (arguments.has("method") || arguments.has("band") || arguments.has("set"))
        throw UsageError(QObject::tr("--method, --band and --set are for audio; a project has its own segments"));
    if (arguments.has("time-expansion") || arguments.has("temperatures"))
        throw UsageError(QObject::tr("a project has its own time expansions and temperatures; set them in the window"));
    warnOfChangedAudio(console, Project(operands[0], Project::Access::Read).collection());
    MeasurementReport report;
    console.showProgress([&](const Progress& progress) { report = measureProject(operands[0], detail, progress); });
    if (report.recordings.empty() && report.problems.empty())
        throw FileError(operands[0], QObject::tr("has no confirmed segments"));
    return report;
}

/// Files that were named on the command line keep the names that they were given there.
MeasurementReport measureFiles(const QStringList& operands, const Arguments& arguments, Detail detail, Console& console)
{
    const MethodChoice detector = arguments.detector();
    const std::optional<Band> band = arguments.band();
    const int factor = timeExpansionOf(arguments);
    Scan scan;
    console.showProgress([&](const Progress& progress) { scan = scanSources(operands, Grouping::ByFile, progress); });
    warn(console, scan.warnings);
    Collection collection = collectionOf(scan);
    std::vector<Recording> recordings;
    for (const auto& [id, recording] : collection.recordings)
        expandUnlessKnown(recordings.emplace_back(recording), factor);
    for (const Recording& recording : withTemperatures(std::move(recordings), arguments, console))
        collection.recordings[recording.id] = recording;

    MeasurementReport report;
    console.showProgress(
        [&](const Progress& progress) { report = measureAudio(collection, detector, band, detail, progress); });
    report.problems.insert(report.problems.begin(), scan.problems.begin(), scan.problems.end());

    QHash<QString, QString> asTyped;
    for (const QString& operand : operands)
        asTyped.insert(QFileInfo(operand).canonicalFilePath(), operand);
    for (RecordingReport& row : report.recordings)
        row.recording.path = asTyped.value(QFileInfo(row.recording.path).canonicalFilePath(), row.recording.path);
    return report;
}

void runMeasure(const Arguments& arguments, Console& console)
{
    const QStringList operands = arguments.operands("AUDIO");
    const QString output = arguments.outputBesides(
        arguments.has("temperatures") ? operands + QStringList(arguments.text("temperatures")) : operands);
    constexpr std::array tables{recordingsCsv, singersCsv, segmentsCsv, labelsCsv};
    const auto table = tables.at(arguments.oneOf("per", {"recording", "singer", "segment", "label"}));
    const Detail detail = table == segmentsCsv ? Detail::Segments : Detail::Summaries;
    if (!output.endsWith(".csv", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("the output's name must end in .csv"));

    const MeasurementReport report = std::ranges::any_of(operands, isProjectFileName)
                                         ? measureProjectFile(operands, arguments, detail, console)
                                         : measureFiles(operands, arguments, detail, console);
    for (const FileError& problem : report.problems)
        console.fail(problem);
    if (report.recordings.empty())
        throw Error(QObject::tr("Nothing was measured."));
    writeFile(output, table(report));
    console.say(counted(std::ssize(report.recordings), QObject::tr("Measured %1 recording."),
                        QObject::tr("Measured %1 recordings.")));
}

} // namespace

Command measureCommand()
{
    return {"measure",
            "AUDIO... -o OUT.csv",
            QObject::tr("Measure the songs in audio files, folders, manifests or a project."),
            QList<QCommandLineOption>{options::output("OUT.csv", QObject::tr("The table to write.")),
                                      {"per",
                                       QObject::tr("What a row is: recording (the default), singer, segment or label."),
                                       "ROW", "recording"},
                                      options::detector(),
                                      options::band(),
                                      options::settings(),
                                      options::timeExpansion(),
                                      options::force()} +
                options::temperatures(),
            settingsHelp(detectors()),
            runMeasure};
}

} // namespace tymbal::cli
