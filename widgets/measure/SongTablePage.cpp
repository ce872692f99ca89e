#include "widgets/measure/SongTablePage.h"

#include "engine/core/text/Terms.h"
#include "engine/measure/summary/SongTable.h"
#include "widgets/common/PlainText.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>

namespace tymbal {
namespace {

/// For a QTextBrowser, which cannot draw the rules of TextTable::html(). Each animal's heading is a link to its label.
QString previewOf(const SongTable& table, const TextTable& text, bool transposed, const QPalette& palette)
{
    // Laying out more would hold the window up.
    constexpr std::size_t mostShown = 60;
    static const QRegularExpression bracket(R"((?<=\d) (?=\(.*\d\)$))");
    constexpr qsizetype longestUnbroken = 40;
    QString page = "<table cellspacing='0' cellpadding='4'>";
    for (std::size_t row = 0; row < text.rows.size() && (!transposed || row <= mostShown); ++row) {
        page += row % 2 == 0 ? "<tr bgcolor='" + palette.alternateBase().color().name() + "'>" : "<tr>";
        for (std::size_t column = 0; column < text.rows[row].size() && (transposed || column <= mostShown); ++column) {
            const auto [animal, character] = transposed ? std::pair(row, column) : std::pair(column, row);
            QString cell = text.rows[row][column].markup("<i>", "</i>").replace('\n', "<br>");
            const bool unbroken = column == 0 || (row > 0 && text.rows[row][column].size() <= longestUnbroken);
            if (animal > 0 && character > 0) {
                cell.replace(bracket, "<br>");
            } else if (animal > 0) {
                cell = QString("<a href='%1' style='text-decoration:none;color:%2'>%3</a>")
                           .arg(QString::number(number(table.columns()[animal - 1].label)),
                                palette.text().color().name(), cell);
            }
            page += QString("<td style='padding-right:12px;%1%2'>%3</td>")
                        .arg(unbroken ? "white-space:nowrap;" : "", character == 0 || row == 0 ? "font-weight:600" : "",
                             cell);
        }
        page += "</tr>";
    }
    page += "</table>";
    if (table.columns().size() > mostShown) {
        page.prepend("<p><b>" +
                     SongTablePage::tr("These are the first %L1 of %L2. Copy and Export give them all.")
                         .arg(mostShown)
                         .arg(table.columns().size()) +
                     "</b></p>");
    }
    return page;
}

/// What would fill an empty row.
QString adviceOn(const QString& row)
{
    if (row.startsWith("pulse"))
        return SongTablePage::tr("Choose Pulses in the Detect tab, then detect and confirm them.");
    if (row.startsWith("field:") || row == "date" || row.endsWith("temperature_c"))
        return SongTablePage::tr("Type it in the form under the list of recordings.");
    return SongTablePage::tr("No confirmed song has this measurement.");
}

} // namespace

void copyTable(const TextTable& table)
{
    auto* content = new QMimeData;
    content->setHtml(table.html());
    content->setText(table.plain());
    QGuiApplication::clipboard()->setMimeData(content);
}

SongTablePage::SongTablePage(std::shared_ptr<const MeasurementReport> report, SongTableOptions options, QWidget* parent)
    : QWidget(parent),
      m_report(std::move(report)),
      m_options(std::move(options)),
      m_form(new QFormLayout),
      m_by(new QComboBox),
      m_population(new QComboBox),
      m_songType(new QComboBox),
      m_transposed(new QCheckBox(tr("Swap rows and columns"))),
      m_rows(new QListWidget),
      m_preview(new QTextBrowser),
      m_note(plainLabel())
{
    m_by->setObjectName("songTableBy");
    m_rows->setObjectName("songTableRows");
    m_rows->setAccessibleName(tr("Rows of the table"));
    m_rows->setDragDropMode(QAbstractItemView::InternalMove);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_preview->setObjectName("songTable");
    m_preview->setAccessibleName(tr("Song table"));
    m_note->setWordWrap(true);
    m_preview->setWordWrapMode(QTextOption::WordWrap);
    m_preview->setOpenLinks(false);
    m_preview->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_preview->setContextMenuPolicy(Qt::NoContextMenu);
    fillChoices();

    auto* side = new QWidget;
    side->setLayout(m_form);
    side->setFixedWidth(fontMetrics().averageCharWidth() * 36);
    m_form->setContentsMargins({});
    m_form->addRow(tr("By:"), m_by);
    m_form->addRow(tr("Population:"), m_population);
    m_form->addRow(tr("Song type:"), m_songType);
    m_form->addRow(m_transposed);
    m_form->addRow(hintLabel(tr("Tick the rows, and drag them into order. Grey ones have nothing to show yet.")));
    m_form->addRow(m_rows);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 0);
    layout->addWidget(side);
    auto* sheet = new QVBoxLayout;
    sheet->addWidget(m_preview, 1);
    sheet->addWidget(m_note);
    layout->addLayout(sheet, 1);

    for (QComboBox* box : {m_by, m_population, m_songType}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentIndexChanged, this, [this] { takeChoices(false); });
    }
    connect(m_transposed, &QCheckBox::toggled, this, [this] { takeChoices(false); });
    connect(m_rows, &QListWidget::itemChanged, this, [this] { takeChoices(true); });
    connect(m_rows->model(), &QAbstractItemModel::rowsMoved, this, [this] { takeChoices(true); });
    connect(m_preview, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit labelActivated(LabelId(link.toString().toLongLong())); });
}

void SongTablePage::showEvent(QShowEvent* /*event*/)
{
    showTable();
}

void SongTablePage::fillChoices()
{
    m_by->addItems({tr("Species"), tr("Population"), tr("Individual")});
    m_by->setCurrentIndex(static_cast<int>(m_options.by));
    m_transposed->setChecked(m_options.transposed);
    m_population->setToolTip(toolTipText(tr("The field of the recordings that names their population.")));

    m_songType->addItem(tr("Each apart"), QString());
    for (const LabelSongs& songs : songsByLabel(*m_report)) {
        if (m_songType->findData(songs.songType) < 0)
            m_songType->addItem(termText(Term::SongType, songs.songType), songs.songType);
    }
    m_songType->setCurrentIndex(std::max(0, m_songType->findData(m_options.songType)));
    m_options.songType = m_songType->currentData().toString();

    std::vector<SongTableRow> rows = songTableRows(*m_report);
    for (const SongTableRow& row : rows) {
        if (row.id.startsWith("field:"))
            m_population->addItem(row.title, row.id.section(':', 1));
    }
    m_population->setCurrentIndex(std::max(0, m_population->findData(m_options.populationField)));
    m_options.populationField = m_population->currentData().toString();

    // The chosen rows take their own order, in the places that they have among the rest.
    std::vector<SongTableRow> chosen;
    for (const QString& id : std::as_const(m_options.rows)) {
        if (const auto found = std::ranges::find(rows, id, &SongTableRow::id); found != rows.end())
            chosen.push_back(*found);
    }
    for (auto next = chosen.begin(); const SongTableRow& place : rows) {
        const bool isChosen = m_options.rows.contains(place.id);
        const SongTableRow& row = isChosen ? *next++ : place;
        auto* item = new QListWidgetItem(row.title, m_rows);
        item->setData(Qt::UserRole, row.id);
        item->setCheckState(isChosen || (m_options.rows.empty() && row.usual) ? Qt::Checked : Qt::Unchecked);
    }
}

void SongTablePage::takeChoices(bool rowsToo)
{
    m_options.by = SongTableOptions::By(m_by->currentIndex());
    m_options.populationField = m_population->currentData().toString();
    m_options.songType = m_songType->currentData().toString();
    m_options.transposed = m_transposed->isChecked();
    if (rowsToo) {
        m_options.rows.clear();
        for (int row = 0; row < m_rows->count(); ++row) {
            if (m_rows->item(row)->checkState() == Qt::Checked)
                m_options.rows << m_rows->item(row)->data(Qt::UserRole).toString();
        }
        // An empty list would mean the usual rows.
        if (m_options.rows.empty())
            m_options.rows << "none";
    }
    showTable();
    emit optionsChanged();
}

void SongTablePage::showTable()
{
    m_form->setRowVisible(m_population, m_options.by == SongTableOptions::By::Population);
    const SongTable table(*m_report, m_options);
    const TextTable text = table.text();
    m_note->setText(text.note);
    for (int row = 0; row < m_rows->count(); ++row) {
        const QSignalBlocker noChoice(m_rows);
        QListWidgetItem& item = *m_rows->item(row);
        const QString id = item.data(Qt::UserRole).toString();
        const bool filled = table.fills(id);
        item.setData(Qt::ForegroundRole, filled ? QVariant() : palette().placeholderText());
        item.setToolTip(filled ? QString() : toolTipText(adviceOn(id)));
    }
    const int scrolled = m_preview->verticalScrollBar()->value();
    if (table.columns().empty())
        m_preview->setPlainText(tr("There is no song for the table: all that was measured is doubtful or background."));
    else
        m_preview->setHtml(previewOf(table, text, m_options.transposed, palette()));
    m_preview->verticalScrollBar()->setValue(scrolled);
}

} // namespace tymbal
