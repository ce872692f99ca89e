#include "app/gui/annotate/recordings/RecordingPane.h"

#include "app/gui/annotate/ColumnEdit.h"
#include "engine/core/data/RecordingLabels.h"
#include "engine/core/text/Text.h"
#include "engine/import/sites/SiteClock.h"
#include "engine/store/logger/ZoneNames.h"
#include "widgets/common/ActionButton.h"
#include "widgets/common/Layouts.h"
#include "widgets/tables/FieldsForm.h"
#include "widgets/tables/FilterBar.h"
#include "widgets/tables/RecordingColumns.h"
#include "widgets/tables/RowsView.h"
#include "widgets/tables/TwoLines.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QResizeEvent>
#include <QScrollArea>
#include <QSplitter>

namespace tymbal {
namespace {

enum Kind { All, Unfinished, Finished, WithProposals, Unlabelled };

ItemsModel<Recording>::Source sourceOf(const Document& document)
{
    const auto all = [&document] {
        std::vector<const Recording*> pointers;
        for (const auto& [id, recording] : document.collection().recordings)
            pointers.push_back(&recording);
        return pointers;
    };
    return {[&document](RecordingId id) { return document.collection().find(id); }, all,
            [](const Recording& a, const Recording& b) { return a.id < b.id; }};
}

QString factsOf(const std::vector<const Recording*>& recordings, const LabelTree& labels)
{
    double seconds = 0;
    for (const Recording* recording : recordings)
        seconds += recording->format.seconds();
    QStringList facts = {durationText(seconds)};
    if (recordings.size() == 1) {
        const AudioFormat& format = recordings.front()->format;
        facts << frequencyText(format.sampleRate)
              << counted(format.channels, QObject::tr("%1 channel"), QObject::tr("%1 channels"));
        if (const double factor = recordings.front()->notes.timeExpansion; factor != 1)
            facts << QObject::tr("expanded %L1×").arg(factor);
    }
    if (std::ranges::any_of(recordings, &Recording::cutShort))
        facts << (recordings.size() == 1 ? QObject::tr("cut short") : QObject::tr("some cut short"));
    if (std::ranges::any_of(recordings, &Recording::synthetic))
        facts << QObject::tr("synthetic");
    QStringList lines = {facts.join(" · ")};
    if (recordings.size() == 1) {
        const RecorderNotes& notes = recordings.front()->notes;
        lines << notes.device << positionText(notes);
        // The Date field has no room for the zone.
        if (const std::optional<int> offset = Stamp::of(notes.timestamp).value_or(Stamp()).offset)
            lines << QObject::tr("Clock set to %1").arg(offsetName(*offset));
    }
    // The Label field has room for only one name.
    if (recordings.size() == 1 && !recordings.front()->otherLabels.empty())
        lines << labelsText(*recordings.front(), labels);
    lines.removeAll(QString());
    return recordings.empty() ? QString() : lines.join('\n');
}

} // namespace

RecordingPane::RecordingPane(const AnnotateContext& context)
    : m_context(context),
      m_model(new ItemsModel<Recording>(sourceOf(context.document), this)),
      m_filter(new FilterBar(tr("Search recordings"),
                             {tr("All"), tr("Unfinished"), tr("Finished"), tr("To review"), tr("Unlabelled")})),
      m_progress(hintLabel()),
      m_title(headingLabel()),
      m_facts(hintLabel()),
      m_labelButtons(new QWidget),
      m_form(new FieldsForm),
      m_finished(new QCheckBox(tr("Finished: every song is labelled")))
{
    Document& document = m_context.document;
    setFields(fieldNames(document.collection()));
    m_table = new RowsView(*m_model, "annotate/recordingColumns");
    layOut();

    connect(&document, &Document::reset, this, [&, this] {
        m_filter->clear();
        setFields(fieldNames(document.collection()));
        m_model->reload();
    });
    connect(&document, &Document::changed, this, &RecordingPane::follow);
    connect(&document, &Document::currentChanged, this, [&, this] {
        const qint64 id = number(document.currentId());
        if (!m_table->hasFocus() || !std::ranges::binary_search(m_selected, id))
            select({id});
    });
    connect(m_table, &RowsView::picked, this, [&, this](const std::vector<qint64>& ids, qint64 current) {
        document.inTurn([&document, this, ids, current] {
            select(ids.empty() ? std::vector<qint64>{number(document.currentId())} : ids);
            if (!std::ranges::binary_search(m_selected, number(document.currentId())))
                document.setCurrent(RecordingId(current != 0 ? current : m_selected.front()));
        });
    });
    connect(m_filter, &FilterBar::changed, this, &RecordingPane::filter);
    connect(m_filter, &FilterBar::finished, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_form, &FieldsForm::finished, &m_context.timeline, qOverload<>(&QWidget::setFocus));
    connect(m_form, &FieldsForm::edited, this, [this](int column, const QString& text) { edit({}, column, text); });
    connect(m_model, &RowsModel::edited, this, &RecordingPane::edit, Qt::QueuedConnection);
    connect(m_finished, &QCheckBox::clicked, this,
            [&, this](bool checked) { document.inTurn([this, checked] { setFinished(selected(), checked); }); });
    showDetails();
}

void RecordingPane::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        showDetails();
}

void RecordingPane::layOut()
{
    m_table->leadWithTwoColumns();
    m_table->setObjectName("recordingTable");
    m_table->setAccessibleName(tr("Recordings"));
    m_table->setPlaceholder(tr("No recording matches the search."));
    m_filter->setObjectName("recordingFilter");
    m_filter->setContentsMargins(4, 4, 4, 4);
    m_form->setObjectName("recordingForm");
    m_progress->setContentsMargins(8, 3, 4, 3);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_finished->setObjectName("finished");
    m_finished->setFocusPolicy(Qt::TabFocus);
    m_finished->setToolTip(toolTipText(
        tr("In a finished recording, the sound between segments counts as background when classifiers are compared.")));

    QSplitter* splitter =
        rememberedSplitter("annotate/recordingSplit", Qt::Vertical,
                           {{column({m_filter, m_table, m_progress}), 380, true},
                            {scrolling({m_title, m_facts, m_labelButtons, m_form, m_finished}), 250}});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

std::vector<const Recording*> RecordingPane::shown() const
{
    return recordingsOf(m_model->ids());
}

std::vector<const Recording*> RecordingPane::selected() const
{
    return recordingsOf(m_selected);
}

void RecordingPane::selectAll()
{
    m_table->setFocus();
    m_table->selectAll();
}

void RecordingPane::startSearch()
{
    m_filter->setFocus();
}

void RecordingPane::addField(const QString& name)
{
    if (!m_fields.contains(name))
        setFields(m_fields + QStringList(name));
    showDetails();
    m_form->focusField(fieldColumnId(name));
}

void RecordingPane::setFinished(const std::vector<const Recording*>& recordings, bool finished)
{
    m_context.document.edit(finished ? tr("Mark as Finished") : tr("Mark as Unfinished"),
                            {.recordings = changeEach(recordings, [finished](Recording& recording) {
                                 recording.fullyLabelled = finished;
                             })});
    m_context.document.inTurn([this] { showDetails(); });
}

void RecordingPane::addLabelButtons(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout(m_labelButtons);
    row->setContentsMargins({});
    for (QAction* action : actions) {
        QPushButton* button = actionButton(action, action->objectName() + "Button");
        button->setToolTip(action->toolTip());
        row->addWidget(button);
    }
}

void RecordingPane::follow(const Delta& delta)
{
    // Counts of segments change the cells but not the rows, so that the list holds still while the user labels.
    const std::vector<Segment>& touched = delta.segments.after.empty() ? delta.segments.before : delta.segments.after;
    if (touched.size() == 1 && delta.segments.before.size() <= 1)
        m_model->repaint(number(touched.front().recording));
    else
        m_model->repaint();
    if (delta.recordings.empty() && delta.labels.before.empty())
        return;
    QStringList fields = m_fields + fieldNames(m_context.document.collection());
    fields.removeDuplicates();
    setFields(fields);
    m_model->reload();
    showDetails();
}

void RecordingPane::setFields(const QStringList& fields)
{
    if (std::exchange(m_fields, fields) == fields)
        return;
    const Document& document = m_context.document;
    m_model->setColumns(recordingColumns({[&document]() -> const Collection& { return document.collection(); },
                                          [&document]() -> const SegmentTally& { return document.tally(); }},
                                         fields));
}

void RecordingPane::filter()
{
    m_model->setFilter(
        m_filter->search(), [&document = m_context.document, kind = m_filter->kind()](const Recording& recording) {
            switch (kind) {
            case Unfinished:
            case Finished:
                return recording.fullyLabelled == (kind == Finished);
            case WithProposals:
                return document.tally().of(recording.id).proposed > 0;
            case Unlabelled:
                return recording.label == LabelId::None && document.tally().of(recording.id).confirmed == 0;
            default:
                return true;
            }
        });
    // A bulk edit must never reach recordings that the search hides.
    select({number(m_context.document.currentId())});
}

void RecordingPane::select(std::vector<qint64> ids)
{
    m_selected = std::move(ids);
    m_table->showSelection(m_selected);
    showDetails();
}

void RecordingPane::showDetails()
{
    const std::vector<const Recording*> recordings = selected();
    const bool one = recordings.size() == 1;
    const QString title = one ? recordings.front()->fileName() : tr("%L1 recordings").arg(recordings.size());
    m_title->setText(onTwoLines(title, m_title->fontMetrics(), width() - 36, '\n'));
    m_title->setToolTip(one ? toolTipText(recordings.front()->path) : QString());
    m_facts->setText(factsOf(recordings, m_context.document.collection().labels));
    m_form->showItems(m_model->columns(), recordings);
    m_finished->setChecked(!recordings.empty() && std::ranges::all_of(recordings, &Recording::fullyLabelled));

    const auto& all = m_context.document.collection().recordings;
    const auto finished = std::ranges::count_if(all, [](const auto& entry) { return entry.second.fullyLabelled; });
    QString progress = tr("%L1 of %L2 finished").arg(finished).arg(all.size());
    if (std::cmp_less(m_model->rowCount(), all.size()))
        progress += " · " + counted(m_model->rowCount(), tr("%1 shown", "one recording"), tr("%1 shown", "recordings"));
    m_progress->setText(progress);
}

void RecordingPane::edit(std::optional<qint64> row, int column, const QString& text)
{
    // The edit may bring new columns, so it works on a copy.
    m_context.document.inTurn([this, row, edited = m_model->columns()[column], text] {
        const bool alone = row && !std::ranges::binary_search(m_selected, *row);
        editColumn(m_context.document, &Delta::recordings, alone ? recordingsOf({*row}) : selected(), edited, text);
    });
    m_context.document.inTurn([this] { showDetails(); });
}

std::vector<const Recording*> RecordingPane::recordingsOf(const std::vector<qint64>& ids) const
{
    std::vector<const Recording*> recordings;
    for (const qint64 id : ids) {
        if (const Recording* recording = m_context.document.collection().find(RecordingId(id)))
            recordings.push_back(recording);
    }
    return recordings;
}

} // namespace tymbal
