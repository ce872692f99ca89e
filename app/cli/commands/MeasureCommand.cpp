#include "app/cli/AudioInput.h"
#include "app/cli/ManifestInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/core/Files.h"
#include "engine/core/text/Text.h"
#include "engine/import/Import.h"
#include "engine/measure/report/MeasurementTables.h"
#include "engine/measure/summary/SongTable.h"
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
    if (arguments.convention() != SongConvention())
        throw UsageError(QObject::tr("a project keeps each species' levels; set them in the window"));
    if (arguments.has("time-expansion") || arguments.has("temperatures"))
        throw UsageError(QObject::tr("a project has its own time expansions and temperatures; set them in the window"));
    warnOfChangedAudio(console, Project(operands[0], Project::Access::Read).collection());
    MeasurementReport report;
    console.showProgress([&](const Progress& progress) {
        report =
            measureProject(operands[0], detail, progress, arguments.has("tier") ? arguments.text("tier") : QString());
    });
    if (!report.ownTier.isEmpty())
        console.say(QObject::tr("The tier_ columns are those of the tier \"%1\".").arg(report.ownTier));
    if (report.recordings.empty() && report.problems.empty())
        throw FileError(operands[0], QObject::tr("has no confirmed segments"));
    return report;
}

/// Files that were named on the command line keep the names that they were given there.
MeasurementReport measureFiles(const QStringList& operands, const Arguments& arguments, Detail detail, Console& console)
{
    const MethodChoice detector = arguments.detector();
    const std::optional<Band> band = arguments.band();
    const SongConvention convention = arguments.convention();
    if (arguments.has("tier"))
        throw UsageError(QObject::tr("--tier is for a project"));
    const int factor = timeExpansionOf(arguments);
    Scan scan;
    console.showProgress([&](const Progress& progress) {
        scan = scanSources(operands, Grouping::ByFile, progress, {}, {manifestColumnsOf(arguments)});
    });
    sayColumns(console, scan.manifests);
    warn(console, scan.warnings);
    Collection collection = collectionOf(scan);
    std::vector<Recording> recordings;
    for (const auto& [id, recording] : collection.recordings)
        expandUnlessKnown(recordings.emplace_back(recording), factor);
    for (const Recording& recording : withTemperatures(std::move(recordings), arguments, console))
        collection.recordings[recording.id] = recording;

    MeasurementReport report;
    console.showProgress([&](const Progress& progress) {
        report = measureAudio(collection, detector, band, detail, progress, convention);
    });
    report.problems.insert(report.problems.begin(), scan.problems.begin(), scan.problems.end());

    QHash<QString, QString> asTyped;
    for (const QString& operand : operands)
        asTyped.insert(QFileInfo(operand).canonicalFilePath(), operand);
    for (RecordingReport& row : report.recordings)
        row.recording.path = asTyped.value(QFileInfo(row.recording.path).canonicalFilePath(), row.recording.path);
    return report;
}

/// A project's own choices hold where no option is given.
SongTableOptions tableOptions(const Arguments& arguments, const QString& first)
{
    const auto by = SongTableOptions::By(arguments.oneOf("table", SongTableOptions::byWords()));
    SongTableOptions options;
    if (isProjectFileName(first))
        options = SongTableOptions::fromText(Project(first, Project::Access::Read).value(songTableSetting));
    options.by = by;
    options.transposed = arguments.has("transpose");
    options.songType = arguments.has("song-type") ? arguments.text("song-type") : QString();
    if (arguments.has("population"))
        options.populationField = arguments.text("population");
    if (arguments.has("rows"))
        options.rows = arguments.list("rows");
    return options;
}

QByteArray songTableOf(const MeasurementReport& report, SongTableOptions options, const Arguments& arguments,
                       const QString& output)
{
    QStringList ids;
    for (const SongTableRow& row : songTableRows(report))
        ids << row.id;
    if (options.rows == QStringList("all"))
        options.rows = ids;
    for (const QString& id : std::as_const(options.rows)) {
        if (arguments.has("rows") && !ids.contains(id))
            throw UsageError(QObject::tr("there is no row \"%1\"; the rows are: %2").arg(id, ids.join(", ")));
    }
    if (const QStringList fields = specimenFields(report);
        arguments.has("population") && !fields.contains(options.populationField, Qt::CaseInsensitive)) {
        throw UsageError(QObject::tr("No recording has the field \"%1\". The fields here are: %2.")
                             .arg(options.populationField, fields.join(", ")));
    }
    const SongTable table(report, options);
    if (table.columns().empty())
        throw Error(QObject::tr("There is no song for the table: all are doubtful, background or of another type."));
    return arguments.has("numbers") ? table.figuresCsv() : table.fileContent(output);
}

void runMeasure(const Arguments& arguments, Console& console)
{
    const QStringList operands = arguments.operands("AUDIO");
    const QString output = arguments.outputBesides(
        arguments.has("temperatures") ? operands + QStringList(arguments.text("temperatures")) : operands);
    constexpr std::array tables{recordingsCsv, singersCsv, segmentsCsv, labelsCsv};
    const auto table = tables.at(arguments.oneOf("per", {"recording", "singer", "segment", "label"}));
    const Detail detail = table == segmentsCsv ? Detail::Segments : Detail::Summaries;
    const bool forPaper = arguments.has("table");
    if (forPaper && arguments.has("per"))
        throw UsageError(QObject::tr("--table and --per exclude each other"));
    for (const char* option : {"rows", "population", "song-type", "transpose", "numbers"}) {
        if (!forPaper && arguments.has(option))
            throw UsageError(QObject::tr("--%1 needs --table").arg(option));
    }
    const bool isPage = forPaper && !arguments.has("numbers") && output.endsWith(".html", Qt::CaseInsensitive);
    if (!isPage && !output.endsWith(".csv", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("the output's name must end in .csv"));
    const SongTableOptions paper = forPaper ? tableOptions(arguments, operands.first()) : SongTableOptions();

    const MeasurementReport report = std::ranges::any_of(operands, isProjectFileName)
                                         ? measureProjectFile(operands, arguments, detail, console)
                                         : measureFiles(operands, arguments, detail, console);
    for (const FileError& problem : report.problems)
        console.fail(problem);
    if (report.recordings.empty())
        throw Error(QObject::tr("Nothing was measured."));
    writeFile(output, forPaper ? songTableOf(report, paper, arguments, output) : table(report));
    console.say(counted(std::ssize(report.recordings), QObject::tr("Measured %1 recording."),
                        QObject::tr("Measured %1 recordings.")));
}

} // namespace

Command measureCommand()
{
    return {"measure",
            "AUDIO... -o OUT.csv",
            QObject::tr("Measure the songs in audio files, folders, manifests or a project."),
            QList<QCommandLineOption>{
                options::output("OUT.csv", QObject::tr("The table to write.")),
                {"per", QObject::tr("What a row is: recording (the default), singer, segment or label."), "ROW",
                 "recording"},
                {"table",
                 QObject::tr("Write the song table of a paper, by species, population or individual. OUT may end in "
                             ".html, for Word."),
                 "BY"},
                {"rows", QObject::tr("That table's rows, such as individuals,temperature_c,peak_hz; or all."), "LIST"},
                {"population", QObject::tr("The field that names a recording's population. The default is place."),
                 "FIELD"},
                {"song-type", QObject::tr("Put only this song type in that table."), "TYPE"},
                {"transpose", QObject::tr("Swap that table's rows and columns.")},
                {"numbers", QObject::tr("Give that table's mean, SD, range and n in columns of their own.")},
                options::detector(),
                options::syllablePeriod(),
                options::echemeDuration(),
                {"tier", QObject::tr("The tier of your own that a project's tier_ columns summarise."), "NAME"},
                options::band(),
                options::settings(),
                options::manifestColumns(),
                options::timeExpansion(),
                options::force()} +
                options::temperatures(),
            settingsHelp(detectors()),
            runMeasure};
}

} // namespace tymbal::cli
