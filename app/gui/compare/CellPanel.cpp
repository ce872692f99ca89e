#include "CellPanel.h"

#include "CellSoundsModel.h"
#include "Document.h"
#include "PlainText.h"
#include "Prompts.h"
#include "Relabelling.h"
#include "Text.h"
#include "Waiting.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeView>

namespace tymbal {

CellPanel::CellPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_model(new CellSoundsModel(this)),
      m_title(headingLabel()),
      m_details(hintLabel()),
      m_list(new QTreeView),
      m_buttons(new QWidget),
      m_open(new QAction(tr("Open in Annotate"), this))
{
    m_title->setObjectName("cellTitle");
    m_title->setWordWrap(true);
    m_title->setMinimumWidth(1);
    m_list->setObjectName("cellSounds");
    m_list->setAccessibleName(tr("Recordings in the chosen cell"));
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setExpandsOnDoubleClick(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setIndentation(fontMetrics().height());

    m_open->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    m_open->setShortcutContext(Qt::WidgetShortcut);
    m_list->addAction(m_open);
    connect(m_list, &QTreeView::doubleClicked, m_open, &QAction::trigger);
    connect(m_open, &QAction::triggered, this, [this] {
        if (const Recording* recording = selectedRecording())
            emit openRequested(recording->id, m_model->spanAt(m_list->currentIndex()));
    });

    auto* hear = new QPushButton(tr("Play"));
    hear->setToolTip(tr("Hear the selected sound (Space)"));
    connect(hear, &QPushButton::clicked, this, &CellPanel::play);
    auto* open = new QPushButton(m_open->text());
    open->setToolTip(tr("See the selected sound (Enter)"));
    connect(open, &QPushButton::clicked, m_open, &QAction::trigger);
    auto* mend = new QPushButton(tr("Relabel"));
    mend->setObjectName("relabel");
    mend->setToolTip(tr("Give the selected sound another label"));
    mend->setMenu(new QMenu(mend));
    connect(mend->menu(), &QMenu::aboutToShow, this, [this, mend] { fillLabelMenu(*mend->menu()); });
    auto* grid = new QGridLayout(m_buttons);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(hear, 0, 0);
    grid->addWidget(mend, 0, 1);
    grid->addWidget(open, 1, 0, 1, 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(m_details);
    column->addWidget(m_list, 1);
    column->addWidget(m_buttons);
}

void CellPanel::setCell(const MatrixSheet& sheet, std::optional<MatrixCell> cell)
{
    if (cell == m_cell && sheet.comparison == m_sheet.comparison && sheet.level == m_sheet.level)
        return;
    m_sheet = sheet;
    m_cell = cell;
    m_model->setCell(sheet, cell);
    const QString text = cell ? sheet.describe(*cell)
                              : tr("Behind a cell\nClick a cell to list its recordings. Those off the diagonal were "
                                   "named wrongly.");
    m_title->setText(text.section('\n', 0, 0));
    m_details->setText(text.section('\n', 1));
    m_list->setRootIsDecorated(sheet.level == Level::Instance);
    m_list->setCurrentIndex(m_model->index(0, 0));
    m_list->expand(m_list->currentIndex());
    m_buttons->setEnabled(m_model->rowCount() > 0);
}

const Recording* CellPanel::selectedRecording()
{
    if (!m_list->currentIndex().isValid())
        return nullptr;
    const Recording* recording = m_document.collection().find(m_model->recordingAt(m_list->currentIndex()).id);
    if (!recording)
        emit reported(tr("That recording is no longer in the project."), true);
    return recording;
}

void CellPanel::play()
{
    if (const Recording* recording = selectedRecording())
        emit playRequested(*recording, m_model->spanAt(m_list->currentIndex()));
}

void CellPanel::fillLabelMenu(QMenu& menu)
{
    menu.clear();
    const LabelTree& labels = m_document.collection().labels;
    const auto offer = [&](const QString& text, LabelId id) {
        menu.addAction(menuText(text), this, [this, id] { relabel(id); });
    };
    if (const Label* predicted = labels.find(m_sheet.classes()[m_cell->predicted]);
        predicted && m_cell->predicted != m_cell->truth) {
        offer(tr("%1, as predicted").arg(predicted->name), predicted->id);
        menu.addSeparator();
    }
    for (const LabelId id : labels.inOrder()) {
        if (labels.nameOf(id) != m_sheet.classes()[m_cell->truth])
            offer(labels.nameOf(id), id);
    }
}

void CellPanel::relabel(LabelId label)
{
    const Recording* recording = selectedRecording();
    if (!recording)
        return;
    const QString old = m_sheet.classes()[m_cell->truth];
    const QString file = recording->fileName();
    Delta delta;
    const auto plan = [&] {
        delta = aside([&, spans = m_model->spansAt(m_list->currentIndex())] {
            return relabelSound(*m_document.project(), *recording, spans, old, label);
        });
    };
    if (!attempt(this, plan))
        return;
    const QString what =
        delta.segments.empty()
            ? tr("All of %1").arg(file)
            : tr("%1 of %2").arg(counted(delta.segments.after.size(), tr("%1 segment"), tr("%1 segments")), file);
    if (delta.empty())
        emit reported(tr("Nothing there has the label \"%1\" now. Open it in Annotate to label it.").arg(old), true);
    else if (m_document.edit(tr("Relabel"), std::move(delta)))
        emit reported(tr("%1: relabelled as %2.").arg(what, m_document.collection().labels.nameOf(label)), false);
}

} // namespace tymbal
