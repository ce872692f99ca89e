#include "app/cli/AudioInput.h"
#include "app/cli/ColumnInput.h"
#include "app/cli/ManifestInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/colleagues/deposit/Deposit.h"
#include "engine/colleagues/merge/MergeTables.h"
#include "engine/core/Files.h"
#include "engine/core/text/Text.h"
#include "engine/import/Import.h"
#include "engine/import/labels/LabelFiles.h"
#include "engine/store/annotations/Annotations.h"
#include "engine/store/project/Project.h"

#include <QFileInfo>

namespace tymbal::cli {
namespace {

/// A file that is named for no recording goes to the only one, if there is just one. Without a `choice`, no option can
/// settle an unclear table, so none is advised.
std::vector<LabelFile> labelFiles(const QStringList& paths, const std::optional<ColumnChoice>& choice,
                                  const Collection& collection, QStringList& notes)
{
    const RecordingFinder finder(collection);
    std::vector<LabelFile> files;
    for (const QString& path : paths) {
        if (isProjectFileName(path))
            throw UsageError(QObject::tr("THEIRS is one project, or any number of label files"));
        LabelFile file{path, collection.recordings.size() == 1 ? collection.recordings.begin()->first
                                                               : finder.ownerOf(QFileInfo(path).absoluteFilePath())};
        const AnnotationSource source(readTextFile(path), {});
        file.timing = timingOf(source);
        const ReadOptions options{choice.value_or(ColumnChoice()), labelRates(file, collection, finder)};
        AnnotationList list = choice ? readLabels(source, options) : readAnnotations(source, options);
        notes << list.columnsTaken << list.labelDoubt << list.notes;
        file.take(std::move(list));
        files.push_back(std::move(file));
    }
    return files;
}

/// The first of the two annotators.
struct OwnMarks {
    Collection collection;
    SegmentSource segmentsOf;
    std::vector<FileError> problems;
};

OwnMarks ownMarks(const QString& path, const Arguments& arguments, QStringList& notes, const Progress& progress)
{
    if (isProjectFileName(path)) {
        const auto project = std::make_shared<const Project>(path, Project::Access::Read);
        return {project->collection(), [project](RecordingId id) { return project->segments(id); }};
    }
    const Scan scan = scanForFiles(arguments.texts("audio"), {}, progress);
    if (!scan.problems.empty())
        throw FileError(scan.problems.front());
    Collection collection = collectionOf(scan);
    AnnotationImport import = planImport(
        labelFiles({path}, std::nullopt, collection, notes), tiers::syllable, collection,
        [](RecordingId) { return std::vector<Segment>(); }, progress);
    notes << import.briefNotes();
    collection.labels.apply(import.delta.labels);
    std::map<RecordingId, std::vector<Segment>> segments;
    for (Segment& segment : import.delta.segments.after)
        segments[segment.recording].push_back(std::move(segment));
    return {collection, [segments](RecordingId id) mutable { return segments[id]; }, import.problems};
}

void runDifferences(const Arguments& arguments, Console& console)
{
    const QStringList operands = arguments.operands("MINE");
    if (operands.size() < 2)
        throw UsageError(QObject::tr("give your project or label file, and then your colleague's"));
    if (isProjectFileName(operands[0]) == arguments.has("audio"))
        throw UsageError(QObject::tr("--audio is needed where MINE is a label file, and only there"));
    const QString output = arguments.outputBesides(operands + arguments.texts("audio"));
    if (!output.endsWith(".csv", Qt::CaseInsensitive))
        throw UsageError(QObject::tr("the output's name must end in .csv"));

    const ColumnChoice choice = labelColumnsOf(arguments);
    MergePlan plan;
    QStringList notes;
    console.showProgress([&](const Progress& progress) {
        const auto [own, segmentsOf, problems] = ownMarks(operands[0], arguments, notes, progress.part(0.2));
        ColleagueWork work =
            operands.size() == 2 && isProjectFileName(operands[1])
                ? workInProject(Project(operands[1], Project::Access::Read), own, progress.part(0.4))
                : workInFiles(labelFiles(operands.mid(1), choice, own, notes), own, segmentsOf, progress.part(0.4));
        plan = planMerge(std::move(work), own, segmentsOf, tiers::syllable, {}, progress.part(0.4));
        plan.problems.insert(plan.problems.begin(), problems.begin(), problems.end());
    });
    warn(console, notes + plan.notes);
    for (const FileError& problem : plan.problems)
        console.fail(problem);
    if (plan.agreementByTier.empty() && plan.differences.empty())
        throw FileError(operands[1], QObject::tr("has no confirmed segments on these recordings"));
    if (arguments.has("by"))
        plan.colleague = arguments.text("by");
    else if (plan.colleague.isEmpty())
        plan.colleague = QFileInfo(operands[1]).fileName();
    writeFile(output, differencesCsv(plan));
    console.print(QString::fromUtf8(agreementCsv(plan).chopped(1)));
    console.say(counted(std::ssize(plan.differences), QObject::tr("%1 difference"), QObject::tr("%1 differences")));
}

void runDeposit(const Arguments& arguments, Console& console)
{
    const QString project = arguments.onlyOperand("PROJECT");
    const QString folder = arguments.text("output");
    Deposit deposit;
    console.showProgress([&](const Progress& progress) { deposit = writeDeposit(project, folder, {}, progress); });
    for (const FileError& problem : deposit.problems)
        console.fail(problem);
    console.say(depositSummary(deposit, folder));
}

} // namespace

Command differencesCommand()
{
    return {
        "differences",
        "MINE THEIRS... -o OUT.csv",
        QObject::tr("List how a colleague's project or label files differ from yours, and print the agreement."),
        {options::output("OUT.csv", QObject::tr("The table to write.")),
         {"audio", QObject::tr("The labelled file or folder, where MINE is a label file. May be repeated."), "PATH"},
         {"by", QObject::tr("The colleague's name, for changes that do not say who made them."), "NAME"},
         options::labelColumns(),
         options::timeUnit(),
         options::frequencyUnit(),
         options::force()},
        {},
        runDifferences};
}

Command depositCommand()
{
    return {"deposit",
            "PROJECT -o DIR",
            QObject::tr("Gather a project's audio, labels, measurements and settings for an archive."),
            {options::output("DIR", QObject::tr("A new or empty folder."))},
            {},
            runDeposit};
}

} // namespace tymbal::cli
