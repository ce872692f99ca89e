#include "CellPanel.h"

#include "CellSoundsModel.h"
#include "PlainText.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace tymbal {

CellPanel::CellPanel(QWidget* parent)
    : QWidget(parent),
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
        if (const QModelIndex index = m_list->currentIndex(); index.isValid())
            emit openRequested(m_model->recordingAt(index).id, m_model->spanAt(index));
    });

    auto* hear = new QPushButton(tr("Play"));
    hear->setToolTip(tr("Hear the selected sound (Space)"));
    connect(hear, &QPushButton::clicked, this, &CellPanel::play);
    auto* open = new QPushButton(m_open->text());
    open->setToolTip(tr("See the selected sound, or mend its label (Enter)"));
    connect(open, &QPushButton::clicked, m_open, &QAction::trigger);
    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins({});
    row->addWidget(hear);
    row->addWidget(open);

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

void CellPanel::play()
{
    if (const QModelIndex index = m_list->currentIndex(); index.isValid())
        emit playRequested(m_model->recordingAt(index), m_model->spanAt(index));
}

} // namespace tymbal
