#include "app/gui/annotate/exchange/LabelColumnsDialog.h"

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

constexpr qsizetype mostColumnsShown = 200;
constexpr qsizetype longestCell = 80;
constexpr int widestColumn = 220;

} // namespace

LabelColumnsDialog::LabelColumnsDialog(const QString& question, TablePreview preview, QWidget* parent)
    : QDialog(parent),
      m_preview(std::move(preview)),
      m_roles(m_preview.roles),
      m_table(new QTableWidget),
      m_timeUnit(new QComboBox),
      m_frequencyUnit(new QComboBox)
{
    setWindowTitle(tr("Choose Columns"));
    QLabel* heading = plainLabel(question);
    heading->setWordWrap(true);
    fillTable();
    m_timeUnit->addItems({tr("seconds"), tr("milliseconds"), tr("samples")});
    m_timeUnit->setCurrentIndex(static_cast<int>(m_preview.timeUnit));
    m_frequencyUnit->addItems({tr("Hz"), tr("kHz")});
    m_frequencyUnit->setCurrentIndex(static_cast<int>(m_preview.frequencyUnit));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    for (const auto& [title, box] :
         {std::pair(tr("&Times in"), m_timeUnit), {tr("&Frequencies in"), m_frequencyUnit}}) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        foot->addWidget(label);
        foot->addWidget(box);
        foot->addSpacing(12);
    }
    foot->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(m_table, 1);
    layout->addWidget(hintLabel(tr("Only the start is needed: without an end or a duration, each row is a point. Other "
                                   "columns are kept, and come back when you export a table.")));
    layout->addLayout(foot);
    showRoles();
    resize(std::clamp(m_table->horizontalHeader()->length() + 48, 640, 1100), 440);
}

ColumnChoice LabelColumnsDialog::choice() const
{
    ColumnChoice choice{.frequencyUnit = FrequencyUnit(m_frequencyUnit->currentIndex())};
    for (const RoleInfo& info : roles())
        choice.columns[info.role] = m_roles.contains(info.role) ? QString::number(m_roles.at(info.role) + 1) : "none";
    // Left alone, each column of times keeps the unit that its heading names.
    const auto startOf = [](ColumnRoles all) { return all[Role::Start]; };
    if (const auto unit = TimeUnit(m_timeUnit->currentIndex());
        unit != m_preview.timeUnit || startOf(m_roles) != startOf(m_preview.roles))
        choice.timeUnit = unit;
    return choice;
}

void LabelColumnsDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    // The labels are what is most often in doubt, and in a wide table they lie far to the right.
    if (const auto label = m_roles.find(Role::Label); label != m_roles.end())
        m_table->scrollTo(m_table->model()->index(0, static_cast<int>(label->second)),
                          QAbstractItemView::PositionAtCenter);
}

void LabelColumnsDialog::fillTable()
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
        box->setMaxVisibleItems(static_cast<int>(roles().size()) + 1);
        box->addItem(tr("Other"));
        for (const RoleInfo& info : roles())
            box->addItem(info.title);
        connect(box, &QComboBox::activated, this, [this, column](int index) {
            assign(column, index == 0 ? std::nullopt : std::optional(Role(index - 1)));
        });
        m_table->setCellWidget(0, column, box);
        for (int row = 0; row < m_preview.rows.size(); ++row)
            m_table->setItem(row + 1, column,
                             new QTableWidgetItem(m_preview.rows[row].value(column).left(longestCell)));
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), widestColumn));
    }
    m_table->resizeRowToContents(0);
}

void LabelColumnsDialog::assign(qsizetype column, std::optional<Role> role)
{
    std::erase_if(m_roles, [&](const auto& entry) { return entry.second == column; });
    if (role)
        m_roles[*role] = column;
    if (role == Role::End || role == Role::Duration)
        m_roles.erase(role == Role::End ? Role::Duration : Role::End);
    const QString key = headingKey(m_preview.headings[column]);
    if (const auto unit = timeUnitIn(key); unit && role == Role::Start)
        m_timeUnit->setCurrentIndex(static_cast<int>(*unit));
    if (const auto unit = frequencyUnitIn(key); unit && (role == Role::Low || role == Role::High))
        m_frequencyUnit->setCurrentIndex(static_cast<int>(*unit));
    showRoles();
}

void LabelColumnsDialog::showRoles()
{
    for (int column = 0; column < m_boxes.size(); ++column) {
        const auto found = std::ranges::find_if(m_roles, [&](const auto& entry) { return entry.second == column; });
        const bool used = found != m_roles.end();
        m_boxes[column]->setCurrentIndex(used ? static_cast<int>(found->first) + 1 : 0);
        for (int row = 1; row < m_table->rowCount(); ++row)
            m_table->item(row, column)->setFlags(used ? Qt::ItemIsEnabled : Qt::NoItemFlags);
    }
    m_frequencyUnit->setEnabled(m_roles.contains(Role::Low) || m_roles.contains(Role::High));
    m_import->setEnabled(m_roles.contains(Role::Start));
}

} // namespace tymbal
