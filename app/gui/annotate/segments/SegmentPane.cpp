#include "app/gui/annotate/segments/SegmentPane.h"

#include "app/gui/annotate/ColumnEdit.h"
#include "engine/core/text/Text.h"
#include "widgets/tables/FieldsForm.h"
#include "widgets/tables/FilterBar.h"
#include "widgets/tables/RowsView.h"
#include "widgets/tables/SegmentColumns.h"

#include <QBoxLayout>
#include <QLabel>

namespace tymbal {
namespace {

enum Kind { All, Proposed, Confirmed, Unlabelled };

ItemsModel<Segment>::Source sourceOf(const SegmentList& segments)
{
    const auto all = [&segments] {
        std::vector<const Segment*> pointers;
        pointers.reserve(segments.size());
        for (const Segment& segment : segments)
            pointers.push_back(&segment);
        return pointers;
    };
    // The list is one array in order of time, so addresses give the order.
    return {[&segments](SegmentId id) { return segments.find(id); }, all,
            [](const Segment& a, const Segment& b) { return &a < &b; }};
}

/// Anywhere on a row, the tool tip gives the columns that came with the segment from another program's table.
class SegmentsModel : public ItemsModel<Segment> {
public:
    SegmentsModel(const SegmentList& segments, QObject* parent)
        : ItemsModel(sourceOf(segments), parent), m_segments(segments)
    {
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        constexpr qsizetype mostLines = 50;
        const bool isTip = role == Qt::ToolTipRole && index.isValid();
        const Segment* segment = isTip ? m_segments.find(SegmentId(ids()[index.row()])) : nullptr;
        if (!segment || segment->otherColumns.empty())
            return ItemsModel::data(index, role);
        QStringList lines = importedFacts(*segment).mid(0, mostLines);
        if (const Column<Segment>& column = columns()[index.column()]; !column.number && column.id != "imported")
            lines.prepend(column.text(*segment));
        return toolTipText(lines.join('\n').trimmed());
    }

private:
    const SegmentList& m_segments;
};

} // namespace

SegmentPane::SegmentPane(const AnnotateContext& context)
    : m_context(context),
      m_model(new SegmentsModel(context.document.segments(), this)),
      m_form(new FieldsForm),
      m_filter(new FilterBar(tr("Search segments"), {tr("All"), tr("Proposed"), tr("Confirmed"), tr("Unlabelled")})),
      m_count(plainLabel())
{
    const Document& document = m_context.document;
    m_model->setColumns(segmentColumns(
        {[&document] { return document.current() ? document.current()->format : AudioFormat{1, 1, 1}; },
         [&document]() -> const LabelTree& { return document.collection().labels; }, &document.segments()}));
    m_table = new RowsView(*m_model, "annotate/segmentColumns");
    m_table->setObjectName("segmentTable");
    m_table->setAccessibleName(tr("Segments"));
    m_form->setObjectName("segmentForm");
    m_filter->setObjectName("segmentFilter");
    m_filter->setMaximumWidth(340);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 2, 4, 3);
    top->addWidget(m_count, 1);
    top->addWidget(m_filter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_table);

    followDocument();
    connect(m_filter, &FilterBar::changed, this, &SegmentPane::filter);
    connect(m_filter, &FilterBar::finished, &m_context.timeline, qOverload<>(&QWidget::setFocus));
    connect(m_form, &FieldsForm::finished, &m_context.timeline, qOverload<>(&QWidget::setFocus));
    connect(m_table, &RowsView::picked, this, &SegmentPane::pick);
    connect(m_form, &FieldsForm::edited, this, [this](int column, const QString& text) { edit({}, column, text); });
    // Queued, since the edit may take away the row whose editor is still closing.
    connect(m_model, &RowsModel::edited, this, &SegmentPane::edit, Qt::QueuedConnection);
    showSelection();
}

void SegmentPane::followDocument()
{
    const Document& document = m_context.document;
    connect(&document, &Document::reset, m_filter, &FilterBar::clear);
    connect(&document, &Document::currentChanged, this, [this] {
        m_model->reload();
        m_table->scrollToTop();
    });
    connect(&document, &Document::segmentsChanged, this,
            [this](const Changes<Segment>& changes) { m_model->update(changes); });
    connect(&document, &Document::changed, this, [this](const Delta& delta) {
        if (!delta.labels.before.empty())
            m_model->reload();
        showSelection();
    });
    connect(&document, &Document::selectionChanged, this, &SegmentPane::showSelection);
}

void SegmentPane::filter()
{
    m_model->setFilter(m_filter->search(), [kind = m_filter->kind()](const Segment& segment) {
        return kind == All || (kind == Unlabelled ? segment.label == LabelId::None
                                                  : (segment.status == Status::Proposed) == (kind == Proposed));
    });
    showCount();
}

void SegmentPane::showSelection()
{
    std::vector<qint64> ids;
    for (const SegmentId id : m_context.document.selection())
        ids.push_back(number(id));
    m_table->showSelection(std::move(ids));
    m_form->showItems(m_model->columns(), m_context.document.selectedSegments());
    showCount();
}

void SegmentPane::showCount()
{
    const Document& document = m_context.document;
    const qint64 total = document.segments().size();
    QStringList parts = {segmentsText(total)};
    if (const qint64 proposed = document.tally().of(document.currentId()).proposed; proposed > 0)
        parts << counted(proposed, tr("%1 proposed", "one segment"), tr("%1 proposed", "segments"));
    if (m_model->rowCount() < total)
        parts << counted(m_model->rowCount(), tr("%1 shown", "one segment"), tr("%1 shown", "segments"));
    if (document.selection().size() > 1)
        parts << counted(document.selection().size(), tr("%1 selected", "one segment"), tr("%1 selected", "segments"));
    m_count->setText(parts.join(" · "));
    m_table->setPlaceholder(total > 0 ? tr("No segment matches the search.")
                                      : tr("Drag across a sound to mark it, or press Ctrl+D to detect the syllables."));
}

void SegmentPane::pick(const std::vector<qint64>& ids, qint64 current)
{
    SegmentIds selection;
    for (const qint64 id : ids)
        selection.insert(selection.end(), SegmentId(id));
    const Segment* segment = m_context.document.segments().find(SegmentId(current));
    if (segment && selection.size() == 1)
        return m_context.goTo(*segment);
    m_context.timeline.setSelection({});
    m_context.document.setSelection(std::move(selection));
}

void SegmentPane::edit(std::optional<qint64> row, int column, const QString& text)
{
    Document& document = m_context.document;
    document.inTurn([&document, row, edited = m_model->columns()[column], text] {
        if (!row || (edited.bulk && document.selection().contains(SegmentId(*row))))
            editColumn(document, &Delta::segments, document.selectedSegments(), edited, text);
        else if (const Segment* segment = document.segments().find(SegmentId(*row)))
            editColumn(document, &Delta::segments, {segment}, edited, text);
    });
    document.inTurn([this] { showSelection(); });
}

} // namespace tymbal
