#include "app/gui/dialogs/ColumnsDialog.h"

#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace tymbal {
namespace {

using Offer = ColumnPreview::Offer;

constexpr qsizetype mostColumnsShown = 200;
constexpr qsizetype longestCell = 80;
constexpr int widestColumn = 220;

} // namespace

ColumnsDialog::ColumnsDialog(const QString& question, ColumnPreview preview, const QString& hint, QWidget* parent)
    : QDialog(parent), m_preview(std::move(preview)), m_table(new QTableWidget), m_lists(new QHBoxLayout)
{
    setWindowTitle(tr("Choose Columns"));
    QLabel* heading = plainLabel(question);
    heading->setWordWrap(true);
    fillTable();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addLayout(m_lists);
    foot->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(m_table, 1);
    layout->addWidget(hintLabel(hint));
    layout->addLayout(foot);
    showRoles();
    resize(std::clamp(m_table->horizontalHeader()->length() + 48, 640, 1100), 440);
}

QComboBox* ColumnsDialog::addList(const QString& title, const QStringList& items, int current)
{
    auto* list = new QComboBox;
    list->addItems(items);
    list->setPlaceholderText(tr("Choose"));
    list->setCurrentIndex(current);
    m_choices << list;
    connect(list, &QComboBox::currentIndexChanged, this, &ColumnsDialog::showRoles);
    auto* label = new QLabel(title);
    label->setBuddy(list);
    m_lists->addWidget(label);
    m_lists->addWidget(list);
    m_lists->addSpacing(12);
    showRoles();
    return list;
}

qsizetype ColumnsDialog::column(const QString& role) const
{
    const auto offer = std::ranges::find(m_preview.offers, role, &Offer::id);
    return offer == m_preview.offers.end() ? -1 : offer->column;
}

void ColumnsDialog::setColumn(const QString& role, qsizetype column)
{
    for (Offer& offer : m_preview.offers) {
        if (offer.id == role)
            offer.column = column;
        else if (offer.column == column)
            offer.column = -1;
    }
    showRoles();
}

ChosenColumns ColumnsDialog::chosen() const
{
    ChosenColumns columns;
    for (const Offer& offer : m_preview.offers)
        columns[offer.id] = offer.column >= 0 ? QString::number(offer.column + 1) : "none";
    return columns;
}

void ColumnsDialog::forgetGuesses()
{
    for (Offer& offer : m_preview.offers)
        offer.column = offer.open ? -1 : offer.column;
    showRoles();
}

void ColumnsDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    // In a wide table, the column that is in doubt may lie far to the right. Most often it is the labels'.
    const auto open = std::ranges::find_if(m_preview.offers, &Offer::open);
    const qsizetype doubtful =
        open == m_preview.offers.end() ? column("label") : open->candidates.value(0, open->column);
    m_table->scrollTo(m_table->model()->index(0, static_cast<int>(doubtful)), QAbstractItemView::PositionAtCenter);
}

void ColumnsDialog::fillTable()
{
    const QStringList headings = m_preview.headings.mid(0, mostColumnsShown);
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setRowCount(static_cast<int>(m_preview.rows.size()) + 1);
    m_table->setHorizontalHeaderLabels(headings);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    for (int column = 0; column < headings.size(); ++column) {
        QComboBox* box = m_boxes.emplace_back(new QComboBox);
        box->setAccessibleName(headings[column]);
        box->setMaxVisibleItems(static_cast<int>(m_preview.offers.size()) + 1);
        box->addItem(tr("Other"));
        for (const Offer& offer : m_preview.offers)
            box->addItem(offer.title);
        connect(box, &QComboBox::activated, this, [this, column](int index) { assign(column, index - 1); });
        m_table->setCellWidget(0, column, box);
        for (int row = 0; row < m_preview.rows.size(); ++row)
            m_table->setItem(row + 1, column,
                             new QTableWidgetItem(m_preview.rows[row].value(column).left(longestCell)));
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), widestColumn));
    }
    m_table->resizeRowToContents(0);
}

void ColumnsDialog::assign(qsizetype column, int offer)
{
    const QString role = offer < 0 ? QString() : m_preview.offers[offer].id;
    setColumn(role, column);
    if (offer >= 0)
        emit assigned(role, column);
}

void ColumnsDialog::showRoles()
{
    const std::vector<Offer>& offers = m_preview.offers;
    for (int column = 0; column < m_boxes.size(); ++column) {
        const auto found = std::ranges::find(offers, column, &Offer::column);
        const bool used = found != offers.end();
        m_boxes[column]->setCurrentIndex(used ? static_cast<int>(found - offers.begin()) + 1 : 0);
        for (int row = 1; row < m_table->rowCount(); ++row)
            m_table->item(row, column)->setFlags(used ? Qt::ItemIsEnabled : Qt::NoItemFlags);
    }
    m_import->setEnabled(
        std::ranges::none_of(offers, [](const Offer& one) { return one.required && one.column < 0; }) &&
        std::ranges::none_of(m_choices, [](const QComboBox* list) { return list->currentIndex() < 0; }));
    emit changed();
}

} // namespace tymbal
