#include "app/cli/DataInput.h"

#include "app/cli/AudioInput.h"
#include "app/cli/ColumnInput.h"
#include "engine/dataset/BandAnswer.h"
#include "engine/dataset/DataFiles.h"
#include "engine/edit/LabelPlanner.h"
#include "engine/store/project/Project.h"

#include <QDir>

namespace tymbal::cli {
namespace {

/// Where the common band leaves most classes inaudible, no score on it could be meant, so the user must choose.
void reportBandConflict(const Dataset& dataset, bool unanswered, Console& console)
{
    const BandConflict& conflict = *dataset.bandConflict;
    const auto option = [](Band band) { return QString("--band %1-%2").arg(band.lowHz).arg(band.highHz); };
    const QString wider = QObject::tr("\"%1\" leaves those recordings out.").arg(option(conflict.widerBand));
    if (unanswered && 2 * conflict.cutClasses.size() > dataset.classes.size()) {
        const QString common = QObject::tr("\"%1\" keeps them.").arg(option(conflict.commonBand));
        throw UsageError(QObject::tr("choose a band. %1 %2 %3").arg(conflict.description, wider, common));
    }
    console.say(QObject::tr("Warning: %1 %2").arg(conflict.description, wider));
}

Scan scanWithAdvice(const QString& data, Grouping grouping, const ChosenColumns& columns, const Progress& progress)
{
    Scan scan = scanData(data, grouping, progress, columns);
    if (!scan.offer.isEmpty())
        scan.notes << scan.offer + ' ' + QObject::tr("\"--group-by name\" does so.");
    else if (grouping == Grouping::Automatic && scan.groupedByName)
        scan.notes << QObject::tr("If they are separate recordings, add \"--group-by file\".");
    return scan;
}

/// A label's own name may hold a comma.
QStringList splitAtCommas(const QStringList& lists, const LabelTree& labels)
{
    QStringList names;
    for (const QString& list : lists)
        names << (findLabel(labels, list) == LabelId::None ? list.split(',', Qt::SkipEmptyParts) : QStringList(list));
    return names;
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

QCommandLineOption options::classes()
{
    return {"classes", QObject::tr("Use only these classes. The name of a genus or a family stands for all below it."),
            "NAME,..."};
}

QString absolutePathOf(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

TestSet testSetByField(const Arguments& arguments)
{
    if (arguments.texts("test-by") == QStringList("none"))
        return {TestSet::Kind::None};
    TestSet set;
    for (const QString& choice : arguments.texts("test-by")) {
        const QString field = choice.section('=', 0, 0);
        if (field.isEmpty() || !choice.contains('=') || (!set.values.empty() && field != set.field))
            throw UsageError(QObject::tr("--test-by takes none, or FIELD=VALUE for one field, not \"%1\"").arg(choice));
        set = {TestSet::Kind::Field, field, set.values << choice.section('=', 1)};
    }
    return set;
}

Grouping groupingFrom(const Arguments& arguments, const QString& usual)
{
    const QStringList groupings = {"auto", "name", "file"};
    return static_cast<Grouping>(arguments.has("group-by") || !groupings.contains(usual)
                                     ? arguments.oneOf("group-by", groupings)
                                     : groupings.indexOf(usual));
}

DataInput::DataInput(const Arguments& arguments, Console& console, DatasetRequest request, const QString& grouping,
                     ChosenColumns columns)
    : m_console(console),
      m_request(std::move(request)),
      m_grouping(groupingFrom(arguments, grouping)),
      m_columns(manifestColumnsOf(arguments))
{
    m_columns.merge(columns);
    if (m_request.testSet.kind == TestSet::Kind::OtherData)
        m_testColumns = manifestColumnsOf(arguments, "test-column");
    if (arguments.has("band"))
        m_request.band = arguments.band();
    if (arguments.has("rank"))
        m_request.rank = arguments.text("rank").toLower();
}

Dataset DataInput::read(const QString& data)
{
    return read(data, [](const auto&... arguments) { return prepareDataset(arguments...); });
}

LabelledData DataInput::load(const QString& data, std::vector<FileError>& problems, bool forTest)
{
    if (isProjectFileName(data)) {
        LabelledData project = dataOfProject(data);
        warnOfChangedAudio(m_console, project.collection);
        return project;
    }
    Scan scan;
    LabelledData labelled;
    const QString option = forTest ? "test-column" : "column";
    const ChosenColumns& columns = forTest ? m_testColumns : m_columns;
    try {
        work([&](const Progress& progress) {
            scan = scanWithAdvice(data, m_grouping, columns, progress);
            labelled = dataOfScan(data, scan, progress.part(0), columns);
        });
    } catch (const ColumnQuestion& question) {
        throw columnAdvice(question, option);
    }
    sayColumns(m_console, scan.manifests, option);
    fail(scan.problems);
    warn(m_console, scan.warnings);
    say(labelled.notes);
    problems.insert(problems.end(), scan.problems.begin(), scan.problems.end());
    return labelled;
}

Dataset DataInput::read(const QString& data, const Preparer& prepare)
{
    std::vector<FileError> problems;
    LabelledData labelled = load(data, problems);
    if (m_request.testSet.kind == TestSet::Kind::OtherData)
        labelled = withTestData(labelled, load(m_request.testSet.values.value(0), problems, true));
    m_request.classes = splitAtCommas(m_request.classes, labelled.collection.labels);
    AnsweredDataset answered;
    work([&](const Progress& progress) {
        const auto gather = [&](const DatasetRequest& request) {
            return prepare(labelled.collection, labelled.segmentsOf, request,
                           request == m_request ? progress : progress.part(0));
        };
        answered = isProjectFileName(data) ? withBandAnswer(data, m_request, gather)
                                           : AnsweredDataset{gather(m_request), true};
    });
    Dataset dataset = std::move(answered.dataset);
    dataset.notes = labelled.notes + dataset.notes;
    dataset.problems.insert(dataset.problems.begin(), problems.begin(), problems.end());
    if (dataset.bandConflict)
        reportBandConflict(dataset, answered.unanswered, m_console);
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
