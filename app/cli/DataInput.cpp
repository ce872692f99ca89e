#include "DataInput.h"

#include "AudioInput.h"
#include "Import.h"
#include "Project.h"

#include <QFileInfo>

namespace tymbal::cli {
namespace {

/// Where the common band leaves most classes inaudible, no score on it could be meant, so the user must choose.
void reportBandConflict(const Dataset& dataset, Console& console)
{
    const BandConflict& conflict = *dataset.bandConflict;
    const auto option = [](Band band) { return QString("--band %1-%2").arg(band.lowHz).arg(band.highHz); };
    const QString wider = QObject::tr("\"%1\" leaves those recordings out.").arg(option(conflict.widerBand));
    if (2 * conflict.cutClasses.size() > dataset.classes.size()) {
        const QString common = QObject::tr("\"%1\" keeps them.").arg(option(conflict.commonBand));
        throw UsageError(QObject::tr("choose a band. %1 %2 %3").arg(conflict.description, wider, common));
    }
    console.say(QObject::tr("Warning: %1 %2").arg(conflict.description, wider));
}

Scan scanData(const QString& data, Grouping grouping, const Progress& progress)
{
    if (!QFileInfo(data).isDir() && !isManifestFileName(data)) {
        throw FileError(data, QFileInfo::exists(data) ? QObject::tr("is not a project, a folder or a .csv manifest")
                                                      : QObject::tr("does not exist"));
    }
    Scan scan = scanSources({data}, grouping, progress);
    if (scan.found.empty() && scan.problems.size() == 1)
        throw FileError(scan.problems.front());
    if (!scan.offer.isEmpty())
        scan.notes << scan.offer + ' ' + QObject::tr("\"--group-by name\" does so.");
    else if (grouping == Grouping::Automatic && scan.groupedByName)
        scan.notes << QObject::tr("If they are separate recordings, add \"--group-by file\".");
    return scan;
}

} // namespace

QCommandLineOption options::groupBy()
{
    return {
        "group-by",
        QObject::tr("For numbered files with no group: auto groups those that look like cuts of one recording, name "
                    "groups them all, file none."),
        "HOW", "auto"};
}

QCommandLineOption options::rank()
{
    return {"rank", QObject::tr("Raise the labels to this rank of their tree, such as family or genus."), "RANK"};
}

Dataset DataInput::read(const QString& data, bool everyClass)
{
    return read(data, everyClass, [](const auto&... arguments) { return prepareDataset(arguments...); });
}

Dataset DataInput::read(const QString& data, bool everyClass, const Preparer& prepare)
{
    const DatasetRequest request{m_arguments.band(), m_arguments.has("rank") ? m_arguments.text("rank").toLower() : "",
                                 everyClass};
    const auto grouping = static_cast<Grouping>(m_arguments.oneOf("group-by", {"auto", "name", "file"}));
    Dataset dataset;
    if (isProjectFileName(data)) {
        warnOfChangedAudio(m_console, Project(data, Project::Access::Read).collection());
        work([&](const Progress& progress) {
            const Project project(data, Project::Access::Read);
            dataset =
                prepare(project.collection(), [&](RecordingId id) { return project.segments(id); }, request, progress);
        });
    } else {
        Scan scan;
        work([&](const Progress& progress) { scan = scanData(data, grouping, progress); });
        fail(scan.problems);
        warn(m_console, scan.warnings);
        say(scan.notes);
        work([&](const Progress& progress) {
            const auto noSegments = [](RecordingId) { return std::vector<Segment>(); };
            dataset = prepare(collectionOf(scan), noSegments, request, progress);
        });
        dataset.notes = scan.notes + dataset.notes;
        dataset.problems.insert(dataset.problems.begin(), scan.problems.begin(), scan.problems.end());
    }
    if (dataset.bandConflict)
        reportBandConflict(dataset, m_console);
    report(dataset);
    return dataset;
}

void DataInput::work(const std::function<void(const Progress&)>& work)
{
    try {
        m_console.showProgress(work);
    } catch (const NothingToCompare& error) {
        fail(error.problems());
        throw;
    }
}

void DataInput::report(const Dataset& dataset)
{
    fail(dataset.problems);
    say(dataset.notes);
}

void DataInput::fail(const std::vector<FileError>& problems)
{
    for (const FileError& problem : problems) {
        if (!m_said.contains(problem.message()))
            m_console.fail(problem);
        m_said << problem.message();
    }
}

void DataInput::say(const QStringList& notes)
{
    for (const QString& note : notes) {
        if (!m_said.contains(note))
            m_console.say(note);
        m_said << note;
    }
}

} // namespace tymbal::cli
