#include "app/cli/AudioInput.h"
#include "app/cli/ManifestInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/core/Files.h"
#include "engine/core/text/Text.h"
#include "engine/discover/SongTables.h"
#include "engine/survey/SurveyRun.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace tymbal::cli {
namespace {

constexpr double groupingShare = 0.03;

FoundSongs unknownSongsOf(const QString& path, const Progress& progress)
{
    const SurveyFile survey(path, SurveyFile::Access::Copy);
    FoundSongs found = findUnknownSongs(survey, progress);
    survey.forEachProblem([&](const FileError& problem) { found.problems.push_back(problem); });
    if (!survey.status().finished())
        found.problems.emplace_back(path, QObject::tr("is unfinished, so only a part of its recordings was searched"));
    return found;
}

FoundSongs songsUnknownTo(const SurveyPlan& plan, const Progress& progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(folder.errorString());
    const QString path = folder.filePath("discover" + surveySuffix);
    runSurvey(plan, path, SurveyFile::Access::Own, Earlier::Replace, progress.part(0.6));
    return unknownSongsOf(path, progress.part(0.4));
}

void conclude(const FoundSongs& found, const SongTypes& types, Console& console)
{
    sayColumns(console, found.manifests);
    for (const FileError& problem : found.problems)
        console.fail(problem);
    double seconds = 0;
    for (const SearchedRecording& searched : found.recordings)
        seconds += searched.recording.format.seconds();
    console.say(QObject::tr("Songs: %L1. Types: %L2. Songs of no type: %L3. Searched: %4 (%5).")
                    .arg(found.songs.size())
                    .arg(types.types.size())
                    .arg(types.other.songs.size())
                    .arg(counted(std::ssize(found.recordings), QObject::tr("%1 file"), QObject::tr("%1 files")),
                         durationText(seconds)));
}

void runDiscover(const Arguments& arguments, Console& console)
{
    const QStringList sources = arguments.operands("FOLDER");
    const bool ofSurvey = std::ranges::any_of(sources, [](const QString& path) { return path.endsWith(surveySuffix); });
    if (ofSurvey && (sources.size() > 1 || arguments.has("model") || arguments.has("time-expansion")))
        throw UsageError(QObject::tr("A survey takes no folders, no --model and no --time-expansion"));
    const SurveyPlan plan{.modelPath = arguments.has("model") ? arguments.text("model") : QString(),
                          .sources = sources,
                          .timeExpansion = timeExpansionOf(arguments)};
    const QStringList inputs = sources + QStringList(plan.modelPath);
    const QString output = arguments.outputBesides(inputs);
    const QString table = arguments.has("types") ? arguments.text("types") : QString();
    if (arguments.has("types")) {
        for (const QString& other : inputs + QStringList(output)) {
            if (!other.isEmpty() && QFileInfo(other).absoluteFilePath() == QFileInfo(table).absoluteFilePath())
                throw UsageError(QObject::tr("--types needs a file of its own, not %1").arg(table));
        }
        arguments.checkMayWrite(table);
    }

    FoundSongs found;
    SongTypes types;
    console.showProgress([&](const Progress& progress) {
        const Progress finding = progress.part(1 - groupingShare);
        if (ofSurvey)
            found = unknownSongsOf(sources.first(), finding);
        else if (arguments.has("model"))
            found = songsUnknownTo(plan, finding);
        else
            found = findSongs(sources, plan.timeExpansion, finding, manifestColumnsOf(arguments));
        types = groupSongs(found, progress.part(groupingShare));
    });
    writeFile(output, foundSongsCsv(found, types));
    if (!table.isEmpty())
        writeFile(table, songTypesCsv(found, types));
    conclude(found, types, console);
}

} // namespace

Command discoverCommand()
{
    return {"discover",
            "FOLDER... -o OUT.csv",
            QObject::tr("Find the singers in unlabelled recordings, or a survey's unknown ones, and group them into "
                        "song types."),
            {options::output("OUT.csv", QObject::tr("The table of songs.")),
             {"types", QObject::tr("Also write a table of the types."), "TYPES.csv"},
             {"model", QObject::tr("Take only the songs that this model calls unknown."), "MODEL"},
             options::manifestColumns(),
             options::timeExpansion(),
             options::force()},
            {},
            runDiscover};
}

} // namespace tymbal::cli
