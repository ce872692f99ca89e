#include "app/gui/annotate/exchange/LabelImporting.h"

#include "app/gui/annotate/colleagues/Merging.h"
#include "app/gui/annotate/exchange/LabelColumnsDialog.h"
#include "app/gui/annotate/segments/SegmentEditing.h"
#include "app/gui/dialogs/PersonName.h"
#include "app/gui/dialogs/Problems.h"
#include "app/gui/dialogs/Prompts.h"
#include "engine/colleagues/merge/MergePlan.h"
#include "engine/core/text/Text.h"
#include "engine/import/labels/AnnotationImport.h"
#include "engine/import/labels/LabelFiles.h"
#include "engine/store/annotations/Annotations.h"

#include <QFileInfo>
#include <QMenu>

namespace tymbal {
namespace {

QString nameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

/// A file that has yet to be read as the user means it.
struct Pending {
    LabelFile file;
    ColumnChoice choice;
    bool showColumns = false;
    QString question;
    TablePreview preview;
};

} // namespace

/// The GUI thread and one job at a time take turns with it.
struct LabelImporting::Batch {
    QStringList paths;
    std::vector<Pending> pending;
    std::vector<LabelFile> files;
    std::vector<FileError> problems;
    QStringList notes;
    QStringList columnsTaken; ///< once for each layout
    bool merges = false;      ///< even where the files only add

    QString name() const
    {
        return paths.size() == 1
                   ? nameOf(paths.first())
                   : counted(std::ssize(files), LabelImporting::tr("%1 file"), LabelImporting::tr("%1 files"));
    }

    /// Leaves pending only the files that raise a question.
    void read(const Collection& collection, const Progress& progress)
    {
        const RecordingFinder finder(collection);
        const Progress part = progress.part(1.0 / static_cast<double>(pending.size()));
        for (Pending& one : std::exchange(pending, {})) {
            try {
                const AnnotationSource source(readTextFile(one.file.path), part);
                one.file.timing = timingOf(source);
                take(one, readAnnotations(source, {one.choice, labelRates(one.file, collection, finder)}));
            } catch (const AmbiguousTable& table) {
                hold(one, QObject::tr("%1 %2.").arg(nameOf(one.file.path), table.cause()), table.preview());
            } catch (const FileError& error) {
                problems.push_back(error);
            }
        }
    }

private:
    void take(Pending& one, AnnotationList list)
    {
        const bool answered = !one.choice.columns.empty();
        if (!answered && (!list.labelDoubt.isEmpty() || (one.showColumns && !list.preview.headings.empty()))) {
            return hold(
                one,
                (QObject::tr("This is the top of %1.").arg(nameOf(one.file.path)) + ' ' + list.labelDoubt).trimmed(),
                list.preview);
        }
        if (!list.labelDoubt.isEmpty())
            list.notes << list.labelDoubt;
        if (notes.empty())
            notes = list.notes;
        if (!list.columnsTaken.isEmpty() && !columnsTaken.contains(list.columnsTaken))
            columnsTaken << list.columnsTaken;
        one.file.take(std::move(list));
        files.push_back(std::move(one.file));
    }

    void hold(const Pending& one, const QString& question, const TablePreview& preview)
    {
        Pending& held = pending.emplace_back();
        held.file = one.file;
        held.question = question;
        held.preview = preview;
    }
};

LabelImporting::LabelImporting(const AnnotateContext& context, const SegmentEditing& editing, QMenu* menu)
    : QObject(&context.workspace), m_context(context), m_editing(editing)
{
    menu->addSeparator();
    m_context.actions.add(menu, "importLabels", tr("&Import Labels…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                          Need::Recording, [this] { askToImport(Mode::Import); });
    m_context.actions.add(menu, "importTable", tr("Import Labels, Choosing Col&umns…"), {}, Need::Recording,
                          [this] { askToImport(Mode::ShowColumns); });
    m_context.actions.add(menu, "mergeColleague", tr("Merge a Colleague's &Work…"), {}, Need::Recording,
                          [this] { askToImport(Mode::Merge); });
    connect(&m_context.document, &Document::changed, this, [this] { ++m_edits; });
    connect(&m_context.document, &Document::pathChanged, this, [this] { ++m_edits; });
}

void LabelImporting::askToImport(Mode mode)
{
    const bool merges = mode == Mode::Merge;
    const QStringList filters = {
        merges ? tr("Projects and labels (*.tymbal *.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json "
                    "*.ta)")
               : tr("Labels and detections (*.txt *.TXT *.csv *.CSV *.tsv *.TextGrid *.textgrid *.data *.json *.ta)"),
        tr("All files (*)")};
    const QStringList paths = askFilesToOpen(
        &m_context.workspace, merges ? tr("Merge a Colleague's Work") : tr("Import Labels"), filters, true);
    if (std::ranges::any_of(paths, isProjectFileName)) {
        if (paths.size() > 1)
            throw UsageError(tr("Choose one project, or any number of label files."));
        mergeProject(paths.first());
    } else if (!paths.empty()) {
        import(paths, mode);
    }
}

void LabelImporting::mergeProject(const QString& path)
{
    if (m_context.document.project()->isAt(path))
        throw FileError(path, tr("is the project that is open; choose your colleague's copy"));
    const auto work = [path, own = m_context.document.project()->path(), me = personName()](const Progress& progress) {
        const Project project(own, Project::Access::Read);
        return planMerge(workInProject(Project(path, Project::Access::Read), project.collection(), progress.part(0.5)),
                         project.collection(), std::bind_front(&Project::segments, &project), tiers::syllable, me,
                         progress.part(0.5));
    };
    m_context.jobs.start(tr("Comparing labels"), work, [this, path, edits = m_edits](MergePlan plan) {
        if (edits == m_edits)
            reviewMerge(m_context, std::move(plan), nameOf(path));
        else
            mergeProject(path);
    });
}

void LabelImporting::import(const QStringList& paths, Mode mode)
{
    const Document& document = m_context.document;
    if (!document.current())
        throw FileError(paths.first(), tr("holds labels at most; open their recording first"));
    const BatchPointer batch = batchOf(paths);
    batch->merges = mode == Mode::Merge;
    for (Pending& one : batch->pending)
        one.showColumns = mode == Mode::ShowColumns;

    RecordingId& home = batch->pending.front().file.recording;
    if (const Recording* owner = document.collection().find(home); paths.size() == 1 && owner != document.current()) {
        const int answer =
            !owner ? 1
                   : ask(&m_context.workspace, tr("Which recording are these labels for?"),
                         tr("%1 is named for another than the one that you are looking at.").arg(nameOf(paths.first())),
                         {owner->fileName(), tr("This One (%1)").arg(document.current()->fileName())});
        if (answer < 0)
            return;
        if (answer == 1)
            home = document.currentId();
    }
    read(batch);
}

void LabelImporting::offer(const QStringList& paths)
{
    m_context.tell({.text = paths.size() == 1 ? tr("There are labels for this audio in %1.").arg(nameOf(paths.first()))
                                              : tr("There are labels for this audio in %L1 files.").arg(paths.size()),
                    .details = paths.size() == 1 ? QStringList() : paths,
                    .actionText = tr("Import Them"),
                    .action = [this, paths] { read(batchOf(paths)); }});
}

LabelImporting::BatchPointer LabelImporting::batchOf(const QStringList& paths) const
{
    const RecordingFinder finder(m_context.document.collection());
    auto batch = std::make_shared<Batch>();
    batch->paths = paths;
    for (const QString& path : paths)
        batch->pending.push_back({{path, finder.ownerOf(path)}});
    return batch;
}

void LabelImporting::read(const BatchPointer& batch)
{
    m_context.jobs.start(
        tr("Reading labels"),
        [batch, collection = m_context.document.collection()](const Progress& progress) {
            batch->read(collection, progress);
            return batch;
        },
        [this](const BatchPointer& done) {
            if (askAboutColumns(*done))
                read(done);
            else if (!done->files.empty() || !done->problems.empty())
                compare(done);
        });
}

bool LabelImporting::askAboutColumns(Batch& batch) const
{
    // One answer serves all the files with the same headings. Cancel leaves those out.
    std::map<QStringList, std::optional<ColumnChoice>> answers;
    for (Pending& one : std::exchange(batch.pending, {})) {
        const auto [answer, isNew] = answers.try_emplace(one.preview.headings);
        std::optional<ColumnChoice>& choice = answer->second;
        if (isNew) {
            LabelColumnsDialog dialog(one.question, one.preview, &m_context.workspace);
            if (dialog.exec() == QDialog::Accepted)
                choice = dialog.choice();
        }
        if (choice)
            batch.pending.push_back({std::move(one.file), *choice});
    }
    return !batch.pending.empty();
}

void LabelImporting::compare(const BatchPointer& batch)
{
    const auto work = [batch, path = m_context.document.project()->path(), tier = m_editing.tier(),
                       me = personName()](const Progress& progress) {
        const Project project(path, Project::Access::Read);
        const SegmentSource segmentsOf = std::bind_front(&Project::segments, &project);
        const bool hasConfirmed =
            std::ranges::any_of(project.tally().counts(), [](const auto& each) { return each.second.confirmed > 0; });
        if (!batch->merges && !hasConfirmed)
            return MergePlan();
        return planMerge(workInFiles(batch->files, project.collection(), segmentsOf, progress.part(0.5)),
                         project.collection(), segmentsOf, tier, me, progress.part(0.5));
    };
    m_context.jobs.start(tr("Comparing labels"), work, [this, batch, edits = m_edits](MergePlan merge) {
        if (edits != m_edits)
            return compare(batch);
        if (!batch->merges && !merge.revises())
            return plan(batch);
        merge.problems.insert(merge.problems.begin(), batch->problems.begin(), batch->problems.end());
        merge.notes = batch->notes + merge.notes + batch->columnsTaken;
        reviewMerge(
            m_context, std::move(merge), batch->name(),
            batch->merges ? std::function<void()>() : [this, batch] { plan(batch); });
    });
}

void LabelImporting::plan(const BatchPointer& batch)
{
    const auto work = [batch, path = m_context.document.project()->path(),
                       tier = m_editing.tier()](const Progress& progress) {
        const Project project(path, Project::Access::Read);
        return planImport(
            batch->files, tier, project.collection(), [&](RecordingId id) { return project.segments(id); }, progress);
    };
    m_context.jobs.start(tr("Importing labels"), work, [this, batch, edits = m_edits](AnnotationImport import) {
        if (edits == m_edits)
            commit(*batch, std::move(import));
        else
            plan(batch);
    });
}

void LabelImporting::commit(const Batch& batch, AnnotationImport import)
{
    Document& document = m_context.document;
    std::set<RecordingId> recordings;
    qint64 proposals = 0;
    for (Segment& segment : import.delta.segments.after) {
        segment.id = document.newId<SegmentId>();
        recordings.insert(segment.recording);
        proposals += segment.status == Status::Proposed ? 1 : 0;
    }
    const QString what = segmentsText(std::ssize(import.delta.segments.after));
    const QString from = batch.name();
    QStringList sentences = {
        recordings.size() > 1
            ? tr("Imported %1 into %2 recordings from %3.").arg(what, QLocale().toString(recordings.size()), from)
            : tr("Imported %1 from %2.").arg(what, from)};
    if (proposals > 0)
        sentences << tr("Proposals, for you to review: %L1.").arg(proposals);
    if (import.repeats > 0)
        sentences << tr("There already: %L1.").arg(import.repeats);
    constexpr qsizetype mostShown = 3;
    const QStringList notes =
        import.misfits.mid(0, 2) + batch.notes + import.notes + import.misfits.mid(2) + batch.columnsTaken;
    sentences << notes.mid(0, mostShown);
    import.problems.insert(import.problems.begin(), batch.problems.begin(), batch.problems.end());

    Notice outcome = withProblems(batch.files.empty() ? QString() : sentences.join(' '), import.problems);
    outcome.details << notes.mid(mostShown);
    outcome.warning = outcome.warning || !import.misfits.empty();
    document.edit(tr("Import Labels"), std::move(import.delta), [&document, this, recordings, outcome] {
        if (!recordings.empty() && !recordings.contains(document.currentId()))
            document.setCurrent(*recordings.begin());
        m_context.tell(outcome);
    });
}

} // namespace tymbal
