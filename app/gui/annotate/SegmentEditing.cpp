#include "SegmentEditing.h"

#include "AudioReader.h"
#include "EdgeSnapping.h"
#include "Edits.h"
#include "Icons.h"
#include "SegmentColumns.h"
#include "Terms.h"
#include "Waiting.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolBar>

namespace tymbal {
namespace {

constexpr double markSeconds = 0.1;

} // namespace

SegmentEditing::SegmentEditing(const Desk& desk, QMenu* menu)
    : QObject(&desk.workspace), m_desk(desk), m_tiers(new QComboBox)
{
    Commands& commands = m_desk.commands;
    TimelineView& timeline = m_desk.timeline;
    addTools(menu);
    menu->addSeparator();
    commands.add(menu, "addAtSelection", tr("&Add at Selection and Type Its Label"), {Qt::CTRL | Qt::Key_B},
                 Need::Recording, [&, this] {
                     if (const std::optional<Span> span = timeline.selection())
                         add(*span);
                     else if (m_desk.document.selection().empty())
                         addAt(timeline.cursorFrame());
                     emit labelWanted();
                 });
    commands.add(menu, "addAtPlayhead", tr("Add at &Playhead and Type Its Label"), {Qt::CTRL | Qt::Key_M},
                 Need::Recording, [&, this] {
                     addAt(m_desk.player.isPlaying() ? m_desk.player.position() : timeline.cursorFrame());
                     emit labelWanted();
                 });
    commands.add(menu, "split", tr("Sp&lit at Cursor"), {Qt::CTRL | Qt::Key_I}, Need::Recording, [this] { split(); });
    commands.add(menu, "merge", tr("&Merge"), {Qt::CTRL | Qt::Key_J}, Need::Segments, [this] { merge(); });
    commands.add(menu, "snapEdges", tr("Fit &Edges to the Sound"), {Qt::Key_E}, Need::Segments,
                 [this] { snapEdges(); });

    m_tiers->setObjectName("tiers");
    m_tiers->setToolTip(tr("The tier of the segments that you draw"));
    m_tiers->setAccessibleName(m_tiers->toolTip());
    m_tiers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tiers->setFocusPolicy(Qt::TabFocus);
    offerTiers();
    connect(&m_desk.document, &Document::currentChanged, this, &SegmentEditing::offerTiers);
    connect(&m_desk.document, &Document::segmentsChanged, this, [this](const Changes<Segment>& changes) {
        if (!changes.after.empty() && m_tiers->findData(changes.after.front().tier) < 0)
            offerTiers();
    });
    connect(&timeline, &TimelineView::spanDrawn, this, &SegmentEditing::add);
    connect(&timeline, &TimelineView::segmentsReshaped, this,
            [this](const Spans& spans) { reshape(tr("Move or Resize"), spans); });
}

void SegmentEditing::addTools(QMenu* menu)
{
    using Tool = TimelineView::Tool;
    auto* tools = new QActionGroup(this);
    const auto addTool = [&](const char* id, const QString& text, Qt::Key key, Glyph glyph, Tool tool) {
        QAction* action =
            m_desk.commands.add(menu, id, text, {key}, Need::Nothing, [this, tool] { m_desk.timeline.setTool(tool); });
        action->setIcon(icon(glyph));
        action->setCheckable(true);
        action->setChecked(tool == m_desk.timeline.tool());
        tools->addAction(action);
    };
    addTool("drawTool", tr("&Draw Time Spans"), Qt::Key_D, Glyph::Draw, Tool::Draw);
    addTool("boxTool", tr("Draw Time-Frequency &Boxes"), Qt::Key_B, Glyph::DrawBox, Tool::DrawBox);
    addTool("selectTool", tr("&Select"), Qt::Key_S, Glyph::Select, Tool::Select);
    m_desk.commands
        .addSwitch(menu, "snap", tr("S&nap to the Sound while Drawing"), {Qt::Key_G}, false,
                   [this](bool on) { m_desk.timeline.setSnapping(on); })
        ->setIcon(icon(Glyph::Snap));
    m_desk.commands.add(menu, "nextTier", tr("Draw on the Next &Tier"), {Qt::Key_R}, Need::Recording,
                        [this] { m_tiers->setCurrentIndex((m_tiers->currentIndex() + 1) % m_tiers->count()); });
}

void SegmentEditing::fillToolBar(QToolBar& bar)
{
    for (const char* id : {"drawTool", "boxTool", "selectTool", "snap"})
        bar.addAction(m_desk.commands[id]);
    bar.addWidget(m_tiers);
}

QString SegmentEditing::tier() const
{
    return m_tiers->currentData().toString();
}

void SegmentEditing::offerTiers()
{
    for (const QString& name : tierNames(m_desk.document.segments())) {
        if (m_tiers->findData(name) < 0)
            m_tiers->addItem(termText(Term::Tier, name), name);
    }
}

void SegmentEditing::add(const Span& span)
{
    Document& document = m_desk.document;
    const Segment segment{.id = document.newId<SegmentId>(),
                          .recording = document.currentId(),
                          .span = span,
                          .tier = tier(),
                          .label = document.activeLabel(),
                          .source = "user"};
    if (!document.edit(tr("Add Segment"), {.segments = {.after = {segment}}}))
        return;
    m_desk.timeline.setSelection({});
    m_desk.timeline.setCursorFrame(span.range.start);
    document.setSelection({segment.id});
}

void SegmentEditing::addAt(Frame frame)
{
    const AudioFormat& format = m_desk.document.current()->format;
    const Frame length = std::max<Frame>(1, toFrames(markSeconds, format.sampleRate));
    const Frame start = std::min(frame, format.frames - length);
    add({FrameRange{start, start + length}.within(format.whole()), m_desk.timeline.channel()});
}

void SegmentEditing::reshape(const QString& step, const Spans& spans)
{
    Delta delta;
    aside(
        [&] {
            for (const auto& [id, span] : spans) {
                if (const Segment* old = m_desk.document.segments().find(id)) {
                    Segment changed = *old;
                    changed.span = span;
                    // A proposal that the user has corrected is their work, which no later run of a detector may
                    // replace.
                    if (spans.size() == 1)
                        confirm(changed, m_desk.document.activeLabel());
                    delta.segments.replace(*old, std::move(changed));
                }
            }
        },
        spans.size());
    m_desk.document.edit(step, std::move(delta));
}

void SegmentEditing::split()
{
    Document& document = m_desk.document;
    const Frame cursor = m_desk.timeline.cursorFrame();
    std::vector<const Segment*> segments = document.selectedSegments();
    if (segments.empty())
        document.segments().forEachIn({cursor, cursor}, [&](const Segment& segment) { segments.push_back(&segment); });
    Changes<Segment> changes = splitSegments(segments, cursor, m_desk.segmentIds());
    if (changes.empty())
        return m_desk.say(tr("Click inside a segment, where it is to be split."));
    document.edit(tr("Split"), {.segments = std::move(changes)});
}

void SegmentEditing::merge()
{
    const std::vector<const Segment*> selected = m_desk.document.selectedSegments();
    Changes<Segment> changes = aside([&] { return mergeSegments(selected); }, selected.size());
    if (changes.empty())
        return m_desk.say(tr("Select two or more segments of one tier to merge."));
    m_desk.document.edit(tr("Merge"), {.segments = std::move(changes)});
}

void SegmentEditing::snapEdges()
{
    std::vector<SegmentId> ids;
    std::vector<Span> spans;
    for (const Segment* segment : m_desk.document.selectedSegments()) {
        ids.push_back(segment->id);
        spans.push_back(segment->span);
    }
    const auto work = [recording = *m_desk.document.current(), spans](const Progress& progress) {
        AudioReader reader(recording);
        return snapToSound(reader, spans, progress);
    };
    m_desk.jobs.start(tr("Fitting edges"), work, [this, ids, spans](const std::vector<Span>& snapped) {
        Spans moves;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const Segment* now = m_desk.document.segments().find(ids[i]);
            if (now && now->span == spans[i] && snapped[i] != spans[i])
                moves.emplace_back(ids[i], snapped[i]);
        }
        reshape(tr("Fit Edges"), moves);
        m_desk.say(tr("Edges moved: %1 of %2 segments.").arg(moves.size()).arg(ids.size()));
    });
}

} // namespace tymbal
