#include "app/gui/annotate/segments/SegmentEditing.h"

#include "app/gui/dialogs/PersonName.h"
#include "engine/audio/AudioReader.h"
#include "engine/core/text/Terms.h"
#include "engine/edit/Grouping.h"
#include "engine/measure/EdgeFitting.h"
#include "widgets/common/Icons.h"
#include "widgets/tables/SegmentColumns.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolBar>

namespace tymbal {
namespace {

constexpr double markSeconds = 0.1;

} // namespace

SegmentEditing::SegmentEditing(const AnnotateContext& context, QMenu* menu)
    : QObject(&context.workspace), m_context(context), m_tiers(new QComboBox)
{
    MenuActions& actions = m_context.actions;
    TimelineView& timeline = m_context.timeline;
    addTools(menu);
    menu->addSeparator();
    actions.add(menu, "addAtSelection", tr("&Add at Selection and Type Its Label"), {Qt::CTRL | Qt::Key_B},
                Need::Recording, [&, this] {
                    if (const std::optional<Span> span = timeline.selection())
                        add(*span);
                    else if (m_context.document.selection().empty())
                        addAt(timeline.cursorFrame());
                    emit labelWanted();
                });
    actions.add(menu, "addAtPlayhead", tr("Add at &Playhead and Type Its Label"), {Qt::CTRL | Qt::Key_M},
                Need::Recording, [&, this] {
                    addAt(m_context.player.isPlaying() ? m_context.player.position() : timeline.cursorFrame());
                    emit labelWanted();
                });
    for (const char* id : {"addAtSelection", "addAtPlayhead"})
        actions.leadsToTyping(actions[id]);
    actions.add(menu, "split", tr("Sp&lit at Cursor"), {Qt::CTRL | Qt::Key_I}, Need::Recording, [this] { split(); });
    actions.add(menu, "merge", tr("&Merge"), {Qt::CTRL | Qt::Key_J}, Need::Segments, [this] { merge(); });
    actions.add(menu, "group", tr("&Group"), {Qt::CTRL | Qt::Key_G}, Need::Segments, [this] { group(); });
    actions.add(menu, "ungroup", tr("Ung&roup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, Need::Segments,
                [this] { ungroup(); });
    actions.add(menu, "snapEdges", tr("Fit &Edges to the Sound"), {Qt::Key_E}, Need::Segments, [this] { snapEdges(); });

    m_tiers->setObjectName("tiers");
    m_tiers->setToolTip(tr("The tier of the segments that you draw"));
    m_tiers->setAccessibleName(m_tiers->toolTip());
    m_tiers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tiers->setFocusPolicy(Qt::TabFocus);
    offerTiers();
    connect(&m_context.document, &Document::currentChanged, this, &SegmentEditing::offerTiers);
    connect(&m_context.document, &Document::segmentsChanged, this, [this](const Changes<Segment>& changes) {
        if (!changes.after.empty() && m_tiers->findData(changes.after.front().tier) < 0)
            offerTiers();
    });
    connect(&timeline, &TimelineView::spanDrawn, this, [this](const Span& span) {
        m_context.document.inTurn([this, span, drawnOn = m_context.document.currentId()] {
            if (drawnOn == m_context.document.currentId() && m_context.document.current())
                add(span);
        });
    });
    connect(&timeline, &TimelineView::segmentsReshaped, this, [this](const Spans& spans) {
        m_context.document.inTurn([this, spans] { reshape(tr("Move or Resize"), spans); });
    });
}

void SegmentEditing::addTools(QMenu* menu)
{
    using Tool = TimelineView::Tool;
    auto* tools = new QActionGroup(this);
    const auto addTool = [&](const char* id, const QString& text, Qt::Key key, Glyph glyph, Tool tool) {
        QAction* action = m_context.actions.add(menu, id, text, {key}, Need::Nothing,
                                                [this, tool] { m_context.timeline.setTool(tool); });
        m_context.actions.runAtOnce(action);
        action->setIcon(icon(glyph));
        action->setCheckable(true);
        action->setChecked(tool == m_context.timeline.tool());
        tools->addAction(action);
    };
    addTool("drawTool", tr("&Draw Time Spans"), Qt::Key_D, Glyph::Draw, Tool::Draw);
    addTool("boxTool", tr("Draw Time-Frequency &Boxes"), Qt::Key_B, Glyph::DrawBox, Tool::DrawBox);
    addTool("selectTool", tr("&Select"), Qt::Key_S, Glyph::Select, Tool::Select);
    m_context.actions
        .addSwitch(menu, "snap", tr("S&nap to the Sound while Drawing"), {Qt::Key_G}, false,
                   [this](bool on) { m_context.timeline.setSnapping(on); })
        ->setIcon(icon(Glyph::Snap));
    m_context.actions.add(menu, "nextTier", tr("Draw on the Next &Tier"), {Qt::Key_R}, Need::Recording,
                          [this] { m_tiers->setCurrentIndex((m_tiers->currentIndex() + 1) % m_tiers->count()); });
}

void SegmentEditing::fillToolBar(QToolBar& bar)
{
    for (const char* id : {"drawTool", "boxTool", "selectTool", "snap"})
        bar.addAction(m_context.actions[id]);
    bar.addWidget(m_tiers);
}

QString SegmentEditing::tier() const
{
    return m_tiers->currentData().toString();
}

void SegmentEditing::offerTiers()
{
    for (const QString& name : tierNames(m_context.document.segments())) {
        if (m_tiers->findData(name) < 0)
            m_tiers->addItem(termText(Term::Tier, name), name);
    }
}

void SegmentEditing::add(const Span& span)
{
    Document& document = m_context.document;
    const Segment segment{.id = document.newId<SegmentId>(),
                          .recording = document.currentId(),
                          .span = span,
                          .tier = tier(),
                          .label = document.activeLabel(),
                          .source = {Provenance::Kind::Person, personName()}};
    document.edit(tr("Add Segment"), {.segments = {.after = {segment}}}, [this, segment] {
        m_context.timeline.setSelection({});
        m_context.timeline.setCursorFrame(segment.span.range.start);
        m_context.document.setSelection({segment.id});
    });
}

void SegmentEditing::addAt(Frame frame)
{
    const AudioFormat& format = m_context.document.current()->format;
    const Frame length = std::max<Frame>(1, toFrames(markSeconds, format.sampleRate));
    const Frame start = std::min(frame, format.frames - length);
    add({FrameRange{start, start + length}.within(format.whole()), m_context.timeline.channel()});
}

void SegmentEditing::reshape(const QString& step, const Spans& spans)
{
    m_context.document.editByPlan(step, spans.size(), [&document = m_context.document, spans] {
        Delta delta;
        for (const auto& [id, span] : spans) {
            if (const Segment* old = document.segments().find(id)) {
                Segment changed = *old;
                changed.span = span;
                // A proposal that the user has corrected is their work, which no later run of a detector may replace.
                if (spans.size() == 1)
                    confirm(changed, document.activeLabel());
                delta.segments.replace(*old, std::move(changed));
            }
        }
        return delta;
    });
}

void SegmentEditing::split()
{
    Document& document = m_context.document;
    const Frame cursor = m_context.timeline.cursorFrame();
    std::vector<const Segment*> segments = document.selectedSegments();
    if (segments.empty())
        document.segments().forEachIn({cursor, cursor}, [&](const Segment& segment) { segments.push_back(&segment); });
    Changes<Segment> changes = splitSegments(segments, cursor, m_context.segmentIds());
    if (changes.empty())
        return m_context.say(tr("Click inside a segment, where it is to be split."));
    document.edit(tr("Split"), {.segments = std::move(changes)});
}

void SegmentEditing::merge()
{
    const auto plan = [selected = m_context.document.selectedSegments()] { return mergeSegments(selected); };
    m_context.document.plan(m_context.document.selection().size(), plan, [this](Changes<Segment> changes) {
        if (changes.empty())
            return m_context.say(tr("Select two or more segments of one tier to merge."));
        m_context.document.edit(tr("Merge"), {.segments = std::move(changes)});
    });
}

void SegmentEditing::group()
{
    Document& document = m_context.document;
    const Segment blank{.id = document.newId<SegmentId>(),
                        .recording = document.currentId(),
                        .source = {Provenance::Kind::Person, personName()}};
    const auto plan = [&document, blank, selected = document.selectedSegments()] {
        return groupSegments(document.segments(), selected, blank);
    };
    document.plan(document.selection().size(), plan, [&document, id = blank.id](Changes<Segment> changes) {
        document.edit(tr("Group", "a step to undo"), {.segments = std::move(changes)},
                      [&document, id] { document.setSelection({id}); });
    });
}

void SegmentEditing::ungroup()
{
    Document& document = m_context.document;
    const auto plan = [&document, selected = document.selectedSegments()] {
        return ungroupSegments(document.segments(), selected);
    };
    document.plan(document.selection().size(), plan, [this](Changes<Segment> changes) {
        if (changes.empty())
            return m_context.say(tr("Select a syllable, echeme or sequence that has finer segments in it."));
        m_context.document.edit(tr("Ungroup"), {.segments = std::move(changes)});
    });
}

void SegmentEditing::snapEdges()
{
    std::vector<SegmentId> ids;
    std::vector<Span> spans;
    for (const Segment* segment : m_context.document.selectedSegments()) {
        ids.push_back(segment->id);
        spans.push_back(segment->span);
    }
    const auto work = [recording = *m_context.document.current(), spans](const Progress& progress) {
        AudioReader reader(recording);
        return snapToSound(reader, spans, progress);
    };
    m_context.jobs.start(tr("Fitting edges"), work, [this, ids, spans](const std::vector<Span>& snapped) {
        Spans moves;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const Segment* now = m_context.document.segments().find(ids[i]);
            if (now && now->span == spans[i] && snapped[i] != spans[i])
                moves.emplace_back(ids[i], snapped[i]);
        }
        moves = keptApart(m_context.document.segments(), moves);
        reshape(tr("Fit Edges"), moves);
        m_context.document.inTurn(
            [this, text = tr("Edges moved: %1 of %2 segments.").arg(moves.size()).arg(ids.size())] {
                m_context.say(text);
            });
    });
}

} // namespace tymbal
