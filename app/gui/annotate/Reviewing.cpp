#include "Reviewing.h"

#include "Edits.h"
#include "RowsModel.h"
#include "SurveyReview.h"
#include "Text.h"
#include "Waiting.h"

#include <QMenu>

namespace tymbal {
namespace {

bool isProposal(const Segment& segment)
{
    return segment.status == Status::Proposed;
}

} // namespace

Reviewing::Reviewing(const Desk& desk, const RowsModel& rows, QMenu* menu)
    : QObject(&desk.workspace), m_desk(desk), m_rows(rows)
{
    Commands& commands = m_desk.commands;
    const auto addInPanes = [&](const char* id, const QString& text, const QList<QKeySequence>& keys, Need need,
                                const std::function<void()>& run) {
        commands.confineToPanes(commands.add(menu, id, text, keys, need, run));
    };
    addInPanes("nextSegment", tr("&Next Segment"), {Qt::Key_Tab}, Need::Recording, [this] { step(1); });
    addInPanes("previousSegment", tr("&Previous Segment"), {Qt::SHIFT | Qt::Key_Tab}, Need::Recording,
               [this] { step(-1); });
    commands.addSwitch(menu, "hearEach", tr("&Hear Each Segment on Arrival"), {Qt::Key_H}, false,
                       [this](bool on) { m_desk.say(on ? tr("Each segment plays as you come to it.") : QString()); });
    menu->addSeparator();
    addInPanes("confirm", tr("&Confirm"), {Qt::Key_Return, Qt::Key_Enter}, Need::Segments,
               [this] { confirmSelected(); });
    commands.add(menu, "delete", tr("&Delete or Reject"), {Qt::Key_Delete, Qt::Key_Backspace}, Need::Segments,
                 [this] { deleteSelected(true); });
    commands.add(menu, "discard", tr("Delete &Without Teaching the Model"), {Qt::SHIFT | Qt::Key_Delete},
                 Need::Segments, [this] { deleteSelected(false); });
    menu->addSeparator();
    commands.add(menu, "selectAll", tr("Select &All in the Table"), {QKeySequence::SelectAll}, Need::Recording,
                 [this] { selectWhere([](const Segment&) { return true; }); });
    commands.add(menu, "selectProposals", tr("Select the P&roposals"), {Qt::Key_P}, Need::Recording,
                 [this] { selectWhere(isProposal); });
    addInPanes("selectNone", tr("Select N&one"), {Qt::Key_Escape, Qt::CTRL | Qt::SHIFT | Qt::Key_A}, Need::Recording,
               [this] {
                   m_desk.timeline.setSelection({});
                   m_desk.document.setSelection({});
               });
}

void Reviewing::giveLabel(LabelId label, Changes<Label> labels)
{
    Document& document = m_desk.document;
    const std::optional<SegmentId> next = nextProposal();
    const auto relabel = [label](Segment& segment) { tymbal::giveLabel(segment, label); };
    const QString name = document.selection().empty() ? tr("Add Label") : tr("Label Segments");
    if (!m_desk.changeSelected(name, relabel, std::move(labels)))
        return;
    document.setActiveLabel(label);
    if (label == LabelId::None)
        return;
    if (const qint64 count = std::ssize(document.selection()); count > 0)
        m_desk.say(tr("Labelled %1 as “%2”.").arg(segmentsText(count), document.collection().labels.nameOf(label)));
    goOn(next);
}

SegmentId Reviewing::neighbour(int direction, const std::function<bool(const Segment&)>& wanted) const
{
    const Document& document = m_desk.document;
    const std::vector<qint64>& ids = m_rows.ids();
    const auto segmentAt = [&](qsizetype row) -> const Segment& {
        return *document.segments().find(SegmentId(ids[row]));
    };
    const std::vector<const Segment*> selected = document.selectedSegments();
    const qsizetype from =
        selected.empty() ? -1 : m_rows.rowOf(number((direction > 0 ? selected.back() : selected.front())->id));
    const Frame cursor = m_desk.timeline.cursorFrame();
    const qsizetype first = from >= 0 ? from + direction : direction > 0 ? 0 : std::ssize(ids) - 1;
    for (qsizetype row = first; row >= 0 && row < std::ssize(ids); row += direction) {
        const Segment& segment = segmentAt(row);
        const bool beyondCursor = from >= 0 || (segment.span.range.start >= cursor) == (direction > 0);
        if (beyondCursor && (!wanted || wanted(segment)))
            return segment.id;
    }
    return SegmentId::None;
}

std::optional<SegmentId> Reviewing::nextProposal() const
{
    const SegmentIds& selection = m_desk.document.selection();
    if (selection.size() != 1 || !isProposal(*m_desk.document.segments().find(*selection.begin())))
        return std::nullopt;
    return neighbour(1, isProposal);
}

void Reviewing::goOn(std::optional<SegmentId> proposal)
{
    if (proposal == SegmentId::None)
        m_desk.say(tr("No proposal follows. Ctrl+Enter marks the recording as finished, and opens the next."));
    visit(proposal.value_or(SegmentId::None));
}

void Reviewing::visit(SegmentId id)
{
    const Segment* segment = m_desk.document.segments().find(id);
    if (!segment)
        return;
    m_desk.goTo(*segment);
    if (m_desk.commands["hearEach"]->isChecked())
        m_desk.workspace.play();
}

void Reviewing::step(int direction)
{
    const SegmentId id = neighbour(direction);
    if (id == SegmentId::None)
        m_desk.say(direction > 0 ? tr("There is no later segment. N opens the next unfinished recording.")
                                 : tr("There is no earlier segment."));
    visit(id);
}

void Reviewing::confirmSelected()
{
    const std::optional<SegmentId> next = nextProposal();
    if (!next && m_desk.document.selection().size() == 1)
        return step(1);
    m_desk.changeSelected(tr("Confirm"), [this](Segment& segment) { confirm(segment, m_desk.document.activeLabel()); });
    goOn(next);
}

void Reviewing::deleteSelected(bool teach)
{
    const std::optional<SegmentId> next = nextProposal();
    const std::vector<const Segment*> selected = m_desk.document.selectedSegments();
    Delta delta =
        aside([&] { return planRejections(selected, m_desk.document.collection().labels, teach); }, selected.size());
    const qint64 taught = std::ssize(delta.segments.after);
    const QString step =
        taught > 0 ? tr("Reject")
                   : counted(std::ssize(delta.segments.before), tr("Delete %1 Segment"), tr("Delete %1 Segments"));
    m_desk.timeline.setCursorFrame(delta.segments.before.front().span.range.start);
    if (!m_desk.document.edit(step, std::move(delta)))
        return;
    goOn(next);
    if (taught > 0)
        m_desk.say(tr("Kept %1 as background, for the model to learn from. Shift+Delete would discard instead.")
                       .arg(segmentsText(taught)));
}

void Reviewing::selectWhere(const std::function<bool(const Segment&)>& wanted)
{
    std::vector<qint64> shown = m_rows.ids();
    const auto choose = [&] {
        std::ranges::sort(shown);
        SegmentIds ids;
        for (const qint64 id : shown) {
            if (wanted(*m_desk.document.segments().find(SegmentId(id))))
                ids.insert(ids.end(), SegmentId(id));
        }
        return ids;
    };
    SegmentIds ids = aside(choose, shown.size());
    m_desk.timeline.setSelection({});
    m_desk.timeline.setFocus();
    m_desk.document.setSelection(std::move(ids));
}

} // namespace tymbal
