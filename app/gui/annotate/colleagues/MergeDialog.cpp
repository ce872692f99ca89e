#include "app/gui/annotate/colleagues/MergeDialog.h"

#include "app/gui/annotate/colleagues/DifferenceModel.h"
#include "app/gui/annotate/colleagues/DifferenceView.h"
#include "app/gui/dialogs/Problems.h"
#include "app/gui/dialogs/Prompts.h"
#include "app/gui/playback/Player.h"
#include "engine/colleagues/merge/MergeTables.h"
#include "engine/core/Files.h"
#include "engine/core/text/Text.h"
#include "widgets/common/PlainText.h"
#include "widgets/measure/SongTablePage.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

namespace tymbal {
namespace {

using Kind = MarkDifference::Kind;

/// Enter in a dialog presses no such button.
QPushButton* sideButton(const QString& name, const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

} // namespace

MergeDialog::MergeDialog(MergePlan& plan, const QString& source, Player& player, QWidget* parent)
    : QDialog(parent),
      m_plan(plan),
      m_model(new DifferenceModel(plan, this)),
      m_table(new QTableView),
      m_view(new DifferenceView(plan, player))
{
    setWindowTitle(tr("Merge %1").arg(source));
    auto* banner = new Banner;
    if (!plan.problems.empty() || !plan.notes.empty())
        banner->post(withProblems(plan.notes.mid(0, 3).join(' '), plan.problems));
    connect(&player, &Player::failed, banner,
            [banner](const QString& text) { banner->post({.text = text, .warning = true}); });
    connect(this, &QDialog::finished, &player, &Player::stop);
    makeTable();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(banner);
    layout->addLayout(makeTopRow());
    if (!std::ranges::all_of(plan.differences,
                             [](const MarkDifference& each) { return each.taken || each.is(Kind::OnlyMine); })) {
        layout->addWidget(hintLabel(tr("Changes that replace your own work are not ticked, since yours may be the "
                                       "later. If you have corrected nothing since you sent it, press Take All.")));
    }
    layout->addWidget(m_table, 1);
    layout->addWidget(m_view, 1);
    layout->addWidget(makeAgreement());
    layout->addLayout(makeButtons());
    resize(QSize(1120, 720).boundedTo(parent->window()->size() - QSize(0, 30)));

    m_view->setDifference(nullptr);
    m_model->showOnly({});
    m_table->selectRow(0);
    m_table->setFocus();
    showCount();
}

QLayout* MergeDialog::makeTopRow()
{
    auto* name = new QLineEdit(m_plan.colleague);
    name->setObjectName("colleagueName");
    name->setToolTip(toolTipText(tr("Changes that do not say who made them are recorded under this name.")));
    connect(name, &QLineEdit::textEdited, m_model, &DifferenceModel::setColleague);
    auto* nameLabel = new QLabel(tr("Collea&gue:"));
    nameLabel->setBuddy(name);

    auto* kinds = new QComboBox;
    kinds->setObjectName("differenceKind");
    kinds->setAccessibleName(tr("Differences to show"));
    kinds->addItem(tr("All differences (%L1)").arg(m_plan.differences.size()));
    for (const Kind kind : {Kind::Added, Kind::Moved, Kind::Relabelled, Kind::Deleted, Kind::Described, Kind::Confirmed,
                            Kind::OnlyMine}) {
        if (const auto count =
                std::ranges::count_if(m_plan.differences, [&](const auto& each) { return each.is(kind); }))
            kinds->addItem(QString("%1 (%L2)").arg(changeTitle({.kinds = {kind}})).arg(count), static_cast<int>(kind));
    }
    connect(kinds, &QComboBox::currentIndexChanged, this, [this, kinds](int index) {
        m_model->showOnly(index == 0 ? std::nullopt : std::optional(Kind(kinds->currentData().toInt())));
        m_table->selectRow(0);
    });

    auto* row = new QHBoxLayout;
    row->addWidget(kinds);
    row->addWidget(sideButton("takeAll", tr("Take &All"), [this, kinds] {
        // What is only the user's is no change of theirs, unless the list shows nothing else.
        m_model->setTaken(
            true, [&](int shown) { return kinds->currentIndex() > 0 || !m_model->at(shown).is(Kind::OnlyMine); });
    }));
    row->addWidget(
        sideButton("leaveAll", tr("&Leave All"), [this] { m_model->setTaken(false, [](int) { return true; }); }));
    row->addWidget(sideButton("playDifference", tr("&Play"), [this] { m_view->play(); }));
    row->addWidget(hintLabel(tr("Space plays; T takes or leaves the selected rows.")), 1);
    row->addWidget(nameLabel);
    row->addWidget(name);
    return row;
}

void MergeDialog::makeTable()
{
    m_table->setObjectName("differences");
    m_table->setAccessibleName(tr("Differences"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setWordWrap(false);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSelectionModel(new QItemSelectionModel(m_model, header));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(true);
    for (int column = 0; const int characters : {19, 36, 9, 10, 14})
        m_table->setColumnWidth(column++, characters * fontMetrics().horizontalAdvance('0'));

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                m_view->setDifference(current.isValid() ? &m_model->at(current.row()) : nullptr);
            });
    connect(m_model, &DifferenceModel::dataChanged, this, &MergeDialog::showCount);
    new QShortcut(Qt::Key_Space, m_table, m_view, &DifferenceView::play, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_T, m_table, this, &MergeDialog::toggleSelected, Qt::WidgetShortcut);
}

QWidget* MergeDialog::makeAgreement()
{
    const TextTable table = agreementTable(m_plan);
    auto* box = new QWidget;
    box->setObjectName("agreement");
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->setHorizontalSpacing(24);
    grid->setColumnStretch(static_cast<int>(table.rows.front().size()), 1);
    constexpr int mostRows = 6;
    int row = 0;
    for (const std::vector<StyledText>& cells : table.rows) {
        if (row >= mostRows && &cells != &table.rows.back())
            continue;
        for (int column = 0; const StyledText& cell : cells)
            grid->addWidget(row == 0 ? headingLabel(cell.plain()) : plainLabel(cell.plain()), row, column++);
        ++row;
    }
    grid->addWidget(hintLabel(table.note), row, 0, 1, -1);
    if (m_plan.agreementByTier.empty())
        box->hide();
    return box;
}

QLayout* MergeDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_merge = buttons->button(QDialogButtonBox::Ok);
    m_merge->setObjectName("merge");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(
        sideButton("copyAgreement", tr("Cop&y the Agreement"), [this] { copyTable(agreementTable(m_plan)); }));
    row->addWidget(sideButton("saveDifferences", tr("&Save the Differences…"), [this] { saveDifferences(); }));
    row->addWidget(buttons, 1);
    return row;
}

void MergeDialog::offerToAddAll()
{
    QPushButton* button = sideButton("addAll", tr("Add Theirs &Beside Yours"), [this] { done(addAll); });
    button->setToolTip(toolTipText(tr("Imports the file as it is, and changes none of your segments.")));
    findChild<QDialogButtonBox*>()->addButton(button, QDialogButtonBox::ActionRole);
}

void MergeDialog::toggleSelected()
{
    if (const QModelIndex current = m_table->currentIndex(); current.isValid()) {
        const QItemSelection selected = m_table->selectionModel()->selection();
        m_model->setTaken(!m_model->at(current.row()).taken,
                          [&](int row) { return row == current.row() || selected.contains(m_model->index(row, 0)); });
    }
}

void MergeDialog::showCount()
{
    const auto count = std::ranges::count_if(m_plan.differences, &MarkDifference::taken);
    m_merge->setText(counted(count, tr("&Take %1 Change"), tr("&Take %1 Changes")));
    m_merge->setEnabled(count > 0);
}

void MergeDialog::saveDifferences()
{
    const QString path = askFileToSave(this, tr("Save the Differences"), "differences", {tr("CSV table (*.csv)")});
    if (!path.isEmpty())
        attempt(this, [&] { writeFile(path, differencesCsv(m_plan)); });
}

} // namespace tymbal
