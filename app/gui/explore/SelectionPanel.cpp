#include "app/gui/explore/SelectionPanel.h"

#include "engine/core/numeric/Random.h"
#include "engine/core/text/Text.h"
#include "engine/explore/SoundMap.h"
#include "widgets/common/Icons.h"
#include "widgets/common/PlainText.h"
#include "widgets/tiles/TileGrid.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>

namespace tymbal {
namespace {

/// Each sound's points spread evenly through the list, so that any stretch of it has each sound in proportion.
std::vector<int> interleaved(const SoundMap& map, const std::vector<int>& points)
{
    std::vector<std::pair<float, int>> turns;
    for (auto first = points.begin(); first != points.end();) {
        const int sound = map.points[*first].sound;
        const auto end = std::find_if(first, points.end(), [&](int point) { return map.points[point].sound != sound; });
        const double phase = Random(sound).uniform();
        for (auto point = first; point != end; ++point)
            turns.emplace_back((point - first + phase) / (end - first), *point);
        first = end;
    }
    std::ranges::sort(turns);
    std::vector<int> order(turns.size());
    std::ranges::transform(turns, order.begin(), &std::pair<float, int>::second);
    return order;
}

} // namespace

SelectionPanel::SelectionPanel(TileModel::Source tileOf, QWidget* parent)
    : QWidget(parent),
      m_tileOf(std::move(tileOf)),
      m_model(new TileModel(this)),
      m_grid(new TileGrid(*m_model)),
      m_title(headingLabel()),
      m_name(new QComboBox),
      m_label(new QPushButton(tr("Label All"))),
      m_drop(new QPushButton(tr("Leave Out")))
{
    m_title->setObjectName("selectionTitle");
    m_title->setMinimumWidth(1);
    m_grid->setAccessibleName(tr("Selected sounds"));
    m_grid->setPlaceholder(
        tr("Drag a loop round some points to see their spectrograms here, and to label them all at once."));
    m_drop->setToolTip(toolTipText(tr("Take the marked tiles out of the selection (Delete). No sound is deleted.")));
    QAction* dropKey = m_grid->addAction({}, this, &SelectionPanel::drop);
    dropKey->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    dropKey->setShortcutContext(Qt::WidgetShortcut);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 6, 0);
    top->addWidget(m_title, 1);
    top->addWidget(m_drop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 6);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(m_grid, 1);
    column->addWidget(makeControls());

    connect(m_drop, &QPushButton::clicked, this, &SelectionPanel::drop);
    connect(m_grid, &TileGrid::playRequested, this, [this](int row) { emit playRequested(m_points[row]); });
    connect(m_grid, &TileGrid::openRequested, this, [this](int row) { emit openRequested(m_points[row]); });
    connect(m_grid, &TileGrid::selectedRowsChanged, this, &SelectionPanel::enableControls);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { emit currentPointChanged(currentPoint()); });
    setPoints(nullptr, {});
}

QWidget* SelectionPanel::makeControls()
{
    m_name->setObjectName("bulkLabel");
    m_name->setAccessibleName(tr("Label for the selection"));
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->setMaxVisibleItems(20);
    m_name->lineEdit()->setPlaceholderText(tr("Choose or type a label"));
    m_name->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_name->completer()->setFilterMode(Qt::MatchContains);
    m_label->setObjectName("labelAll");
    m_label->setToolTip(toolTipText(tr("Give this label to the segments, or whole recordings, of all these tiles. You "
                                       "are asked before any confirmed label is replaced.")));
    connect(m_name, &QComboBox::editTextChanged, this, &SelectionPanel::enableControls);
    // Queued, so that a name chosen from the completer with Enter is in the field by then.
    connect(
        m_name->lineEdit(), &QLineEdit::returnPressed, this, [this] { m_label->animateClick(); }, Qt::QueuedConnection);
    connect(m_label, &QPushButton::clicked, this, [this] { emit labelRequested(m_name->currentText().simplified()); });

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(6, 3, 6, 0);
    row->addWidget(m_name, 1);
    row->addWidget(m_label);
    return controls;
}

void SelectionPanel::setPoints(const SoundMap* map, const std::vector<int>& points)
{
    // Leaving tiles out must not shuffle those that stay, which the user is working through.
    std::vector<bool> chosen(points.empty() ? 0 : points.back() + 1);
    for (const int point : points)
        chosen[point] = true;
    std::vector<int> staying = m_points;
    std::erase_if(staying, [&](std::size_t point) { return point >= chosen.size() || !chosen[point]; });
    m_points = staying.size() == points.size() ? std::move(staying) : interleaved(*map, points);
    m_model->setTiles(static_cast<int>(m_points.size()), [this](int row) { return m_tileOf(m_points[row]); });
    m_grid->scrollToTop();
    emit currentPointChanged(-1);

    QSet<RecordingId> recordings;
    for (int sound = -1; const int point : points) {
        if (std::exchange(sound, map->points[point].sound) != map->points[point].sound)
            recordings << map->recordingOf(map->points[point]).id;
    }
    m_title->setText(points.empty() ? tr("Selection")
                                    : tr("%1, %2").arg(counted(std::ssize(points), tr("%1 point"), tr("%1 points")),
                                                       counted(recordings.size(), tr("%1 file"), tr("%1 files"))));
}

void SelectionPanel::showLabels(const LabelTree& labels)
{
    const QString typed = m_name->currentText();
    m_name->clear();
    for (const LabelId id : labels.inOrder())
        m_name->addItem(swatch(labels.find(id)->colour), labels.nameOf(id));
    m_name->setCurrentIndex(m_name->findText(typed));
    m_name->setEditText(typed);
    m_model->repaint();
}

void SelectionPanel::startTyping()
{
    m_name->setFocus();
    m_name->lineEdit()->selectAll();
}

int SelectionPanel::currentPoint() const
{
    return m_grid->currentRow() < 0 ? -1 : m_points[m_grid->currentRow()];
}

void SelectionPanel::reveal(int point)
{
    if (const auto found = std::ranges::find(m_points, point); found != m_points.end())
        m_grid->setCurrentRow(static_cast<int>(found - m_points.begin()));
}

void SelectionPanel::drop()
{
    std::vector<int> leaving = m_grid->selectedRows();
    if (leaving.empty())
        return;
    const int firstRow = leaving.front();
    const int scroll = m_grid->verticalScrollBar()->value();
    std::ranges::transform(leaving, leaving.begin(), [this](int row) { return m_points[row]; });
    std::ranges::sort(leaving);
    emit dropRequested(leaving);
    m_grid->doItemsLayout();
    m_grid->verticalScrollBar()->setValue(scroll);
    m_grid->setCurrentRow(std::min(firstRow, m_model->rowCount() - 1));
}

void SelectionPanel::enableControls()
{
    m_drop->setEnabled(m_grid->selectionModel()->hasSelection());
    m_name->setEnabled(!m_points.empty());
    m_label->setEnabled(!m_points.empty() && !m_name->currentText().trimmed().isEmpty());
}

} // namespace tymbal
