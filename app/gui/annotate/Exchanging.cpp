#include "Exchanging.h"

#include "Clips.h"
#include "FigureDialog.h"
#include "Import.h"
#include "Problems.h"
#include "Prompts.h"
#include "SegmentEditing.h"
#include "Text.h"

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

Exchanging::Exchanging(const Desk& desk, const SegmentEditing& editing, QMenu* menu, QMenu* importMenu)
    : QObject(&desk.workspace), m_desk(desk), m_editing(editing)
{
    Commands& commands = m_desk.commands;
    commands.add(menu, "exportFigure", tr("&Figure of the View…"), {Qt::CTRL | Qt::Key_P}, Need::Recording,
                 [this] { exportFigure(); });
    commands.add(menu, "exportClips", tr("A &Clip for Each Segment…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                 Need::Recording, [this] { exportClips(); });
    commands.add(menu, "exportSegments", tr("&Segments as Audacity Labels or CSV…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                 Need::Recording, [this] { exportSegments(); });
    importMenu->addSeparator();
    commands.add(importMenu, "importLabels", tr("&Import Audacity Labels…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                 Need::Recording, [this] {
                     for (const QString& path : askFilesToOpen(&m_desk.workspace, tr("Import Audacity Labels"),
                                                               {tr("Audacity labels (*.txt *.TXT)")}, false))
                         importLabels(path);
                 });
}

void Exchanging::importLabels(const QString& path)
{
    Document& document = m_desk.document;
    AnnotationImport import = planImport(readAnnotations(path).annotations, m_editing.tier(), *document.current(),
                                         document.segments(), document.collection().labels, m_desk.segmentIds());
    QStringList sentences = {
        tr("Imported %1 from %2.")
            .arg(segmentsText(std::ssize(import.delta.segments.after)), QFileInfo(path).fileName())};
    if (import.repeats > 0)
        sentences << tr("There already: %L1.").arg(import.repeats);
    if (import.outside > 0)
        sentences << tr("Left out, being past the end of this recording: %L1. Are the labels for another?")
                         .arg(import.outside);
    if (document.edit(tr("Import Labels"), std::move(import.delta)))
        m_desk.tell({.text = sentences.join(' '), .warning = import.outside > 0});
}

void Exchanging::exportSegments()
{
    const Document& document = m_desk.document;
    if (document.segments().empty())
        throw UsageError(tr("This recording has no segments to export."));
    std::vector<Segment> segments = confirmedOf(document.segments());
    if (const qsizetype proposals = document.segments().size() - std::ssize(segments); proposals > 0) {
        const int answer =
            ask(&m_desk.workspace, tr("Export the proposals too?"),
                tr("In Audacity's format, nothing tells them from the segments that you have confirmed."),
                {tr("Confirmed Only (%L1)").arg(segments.size()), tr("With the Proposals (%L1 more)").arg(proposals)});
        if (answer < 0)
            return;
        if (answer == 1)
            segments.assign(document.segments().begin(), document.segments().end());
    }
    const QString path = askFileToSave(&m_desk.workspace, tr("Export Segments"), stem(),
                                       {tr("Audacity labels (*.txt)"), tr("Table (*.csv)")});
    if (path.isEmpty())
        return;
    writeSegments(path, *document.current(), segments, document.collection().labels);
    m_desk.say(tr("Wrote %1 to %2.").arg(segmentsText(std::ssize(segments)), path));
}

void Exchanging::exportClips()
{
    const Document& document = m_desk.document;
    std::vector<Segment> selected;
    for (const Segment* segment : document.selectedSegments())
        selected.push_back(*segment);
    const std::vector<Segment> here = confirmedOf(document.segments());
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
    offer(tr("This recording (%L1)"), std::ssize(here), here);
    offer(tr("Selected (%L1)"), std::ssize(selected), selected);
    if (answers.empty())
        throw UsageError(tr("There are no confirmed segments to export. Draw some, or confirm proposals."));
    const int answer =
        ask(&m_desk.workspace, tr("Export clips of which segments?"),
            tr("Each becomes a WAV file in a folder named for its label, and remembers the recording that it "
               "was cut from. Proposals count only where you have selected them."),
            answers);
    const QString folder =
        answer < 0 ? QString() : askFolder(&m_desk.workspace, tr("Choose a New or Empty Folder for the Clips"));
    if (folder.isEmpty())
        return;

    const auto work = [path = document.project()->path(), folder,
                       scope = std::move(scopes[answer])](const Progress& progress) {
        const Project project(path, Project::Access::Read);
        return tymbal::exportClips(folder, project.collection(), scope ? *scope : confirmedSegments(project), progress);
    };
    m_desk.jobs.start(tr("Writing clips"), work, [this, folder](const ClipExport& result) {
        m_desk.tell(withProblems(
            tr("Wrote %1 and their manifest to %2.").arg(counted(result.clips, tr("%1 clip"), tr("%1 clips")), folder),
            result.problems));
    });
}

void Exchanging::exportFigure()
{
    const Document& document = m_desk.document;
    const TimelineView& timeline = m_desk.timeline;
    const SegmentList confirmed(confirmedOf(document.segments()));
    FigureDialog dialog(*document.current(), {timeline.visibleRange(), timeline.channel(), timeline.visibleBand()},
                        timeline.displaySettings(), &confirmed, &document.collection().labels, &m_desk.workspace);
    connect(&dialog, &FigureDialog::saved, this,
            [this](const QString& path) { m_desk.say(tr("Wrote %1.").arg(path)); });
    dialog.exec();
}

QString Exchanging::stem() const
{
    return QFileInfo(m_desk.document.current()->path).completeBaseName().replace('.', '_');
}

} // namespace tymbal
