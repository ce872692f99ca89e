#include "app/gui/annotate/exchange/Exchanging.h"

#include "app/gui/annotate/colleagues/Merging.h"
#include "app/gui/annotate/exchange/LabelExportDialog.h"
#include "app/gui/dialogs/Problems.h"
#include "app/gui/dialogs/Prompts.h"
#include "engine/core/data/Exclusions.h"
#include "engine/core/text/Text.h"
#include "engine/import/clips/Clips.h"
#include "engine/store/annotations/AnnotationFormat.h"
#include "widgets/export/FigureFile.h"
#include "widgets/timeline/figure/FigureDialog.h"

#include <QFileInfo>
#include <QMenu>

namespace tymbal {
namespace {

template <class Segments>
std::vector<Segment> confirmedOf(const Segments& segments)
{
    std::vector<Segment> confirmed;
    std::ranges::copy_if(segments, std::back_inserter(confirmed),
                         [](const Segment& segment) { return segment.status == Status::Confirmed; });
    return confirmed;
}

std::vector<Segment> confirmedSegments(const Project& project)
{
    std::vector<Segment> segments;
    for (const auto& [id, recording] : project.collection().recordings)
        std::ranges::move(confirmedOf(project.segments(id)), std::back_inserter(segments));
    return segments;
}

} // namespace

Exchanging::Exchanging(const AnnotateContext& context, QMenu* menu) : QObject(&context.workspace), m_context(context)
{
    MenuActions& actions = m_context.actions;
    actions.add(menu, "exportFigure", tr("&Figure of the View…"), {Qt::CTRL | Qt::Key_P}, Need::Recording,
                [this] { exportFigure(); });
    actions.add(menu, "exportClips", tr("A &Clip for Each Segment…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                Need::Recording, [this] { exportClips(); });
    actions.add(menu, "exportSegments", tr("&Labels for Audacity, Raven, Praat or a Spreadsheet…"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, Need::Recording, [this] { exportSegments(); });
    actions.add(menu, "exportDeposit", tr("A &Deposit for an Archive…"), {}, Need::Recording,
                [this] { askToDeposit(m_context); });
}

void Exchanging::exportSegments()
{
    const Document& document = m_context.document;
    LabelExportDialog dialog(document.tally(), document.currentId(), &m_context.workspace);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ExportChoice choice = dialog.choice();
    const QString named = choice.recording == RecordingId::None ? document.project()->path() : document.current()->path;
    const QString ending = choice.format->ending();
    const QString path =
        choice.needsFolder()
            ? askFolder(&m_context.workspace, tr("Choose a Folder for the Label Files"))
            : askFileToSave(&m_context.workspace, tr("Export Labels"), QFileInfo(named).completeBaseName() + ending,
                            {QString("%1 (*.%2)").arg(choice.format->title(), ending.section('.', -1))});
    if (path.isEmpty())
        return;

    const auto work = [project = document.project()->path(), path, choice](const Progress& progress) {
        return exportAnnotations(path, Project(project, Project::Access::Read), choice, progress);
    };
    m_context.jobs.start(tr("Writing labels"), work, [this, path](const AnnotationExport& result) {
        m_context.tell(withProblems(tr("Wrote %1 to %2.").arg(segmentsText(result.segments), path), result.problems));
    });
}

void Exchanging::exportClips()
{
    const Document& document = m_context.document;
    const auto copy = [&document] {
        std::vector<Segment> selected;
        for (const Segment* segment : document.selectedSegments())
            selected.push_back(*segment);
        return std::pair(confirmedOf(document.segments()), std::move(selected));
    };
    document.plan(document.segments().size(), copy,
                  [this](auto lists) { askForClips(std::move(lists.first), std::move(lists.second)); });
}

void Exchanging::askForClips(std::vector<Segment> here, std::vector<Segment> selected)
{
    const Document& document = m_context.document;
    SegmentCount inProject;
    for (const auto& [key, count] : document.tally().counts())
        inProject += count;

    // No list stands for the whole project, which the job reads for itself.
    QStringList answers;
    std::vector<std::optional<std::vector<Segment>>> scopes;
    const auto offer = [&](const QString& text, qint64 count, std::optional<std::vector<Segment>> segments) {
        if (count == 0)
            return;
        answers << text.arg(count);
        scopes.push_back(std::move(segments));
    };
    offer(tr("Whole project (%L1)"), inProject.confirmed, std::nullopt);
    const Exclusions excluded(here);
    for (std::vector<Segment>* segments : {&here, &selected})
        std::erase_if(*segments, [&](const Segment& segment) { return excluded.overlaps(segment.span.range); });
    const qint64 hereCount = std::ssize(here);
    const qint64 selectedCount = std::ssize(selected);
    offer(tr("This recording (%L1)"), hereCount, std::move(here));
    offer(tr("Selected (%L1)"), selectedCount, std::move(selected));
    if (answers.empty())
        throw UsageError(tr("There are no confirmed segments to export. Draw some, or confirm proposals."));
    const int answer =
        ask(&m_context.workspace, tr("Export clips of which segments?"),
            tr("Each becomes a WAV file in a folder named for its label, and remembers the recording that it "
               "was cut from. Proposals count only where you have selected them."),
            answers);
    const QString folder =
        answer < 0 ? QString() : askFolder(&m_context.workspace, tr("Choose a New or Empty Folder for the Clips"));
    if (folder.isEmpty())
        return;

    const auto work = [path = document.project()->path(), folder,
                       scope = std::move(scopes[answer])](const Progress& progress) {
        const Project project(path, Project::Access::Read);
        return tymbal::exportClips(folder, project.collection(), scope ? *scope : confirmedSegments(project), progress);
    };
    m_context.jobs.start(tr("Writing clips"), work, [this, folder](const ClipExport& result) {
        m_context.tell(withProblems(
            tr("Wrote %1 and their manifest to %2.").arg(counted(result.clips, tr("%1 clip"), tr("%1 clips")), folder),
            result.problems));
    });
}

void Exchanging::exportFigure()
{
    const Document& document = m_context.document;
    const TimelineView& timeline = m_context.timeline;
    const Span view{timeline.visibleRange(), timeline.channel(), timeline.visibleBand()};
    const auto confirmedInView = [&document, view] {
        std::vector<Segment> inView;
        document.segments().forEachIn(view.range, [&](const Segment& segment) { inView.push_back(segment); });
        return SegmentList(confirmedOf(inView));
    };
    document.plan(document.segments().size(), confirmedInView, std::bind_front(&Exchanging::showFigure, this, view));
}

void Exchanging::showFigure(const Span& view, const SegmentList& segments)
{
    const Document& document = m_context.document;
    FigureDialog dialog(*document.current(), view, m_context.timeline.displaySettings(), &segments,
                        &document.collection().labels, &m_context.workspace);
    // After a dot, the rest of the name would pass for an ending.
    const QString name = QFileInfo(document.current()->path).completeBaseName().replace('.', '_');
    connect(&dialog, &FigureDialog::saveRequested, this, [&, this] {
        const QString path = askFileToSave(&dialog, tr("Save Figure"), name, figureNameFilters());
        if (path.isEmpty())
            return;
        const auto saved = [&dialog, this, path] {
            m_context.say(tr("Wrote %1.").arg(path));
            dialog.accept();
        };
        dialog.save(path, saved, std::bind_front(showError, &dialog));
    });
    dialog.exec();
}

} // namespace tymbal
