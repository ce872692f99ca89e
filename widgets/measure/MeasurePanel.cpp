#include "widgets/measure/MeasurePanel.h"

#include "widgets/common/Layouts.h"
#include "widgets/common/PlainText.h"
#include "widgets/measure/MeasureText.h"
#include "widgets/timeline/painting/Axes.h"

#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace tymbal {

void MeasurePanel::setSheet(MeasureSheet sheet)
{
    if (m_rows.empty())
        build();
    m_sheet = std::move(sheet);
    m_title->setText(m_sheet.title);
    m_remark->setText(m_sheet.remark);
    m_remark->setVisible(!m_sheet.remark.isEmpty());

    const QString chosen = m_singer->currentText();
    const QSignalBlocker blocker(m_singer);
    m_singer->clear();
    for (const MeasureSheet::Singer& singer : m_sheet.singers)
        m_singer->addItem(singer.name);
    m_singer->setCurrentText(chosen);
    m_singer->setVisible(m_singer->count() > 1);
    m_figures->setEnabled(true);
    m_copy->setEnabled(m_singer->count() > 0);
    showSinger();
}

void MeasurePanel::setOutdated()
{
    if (m_rows.empty())
        setSheet({.title = tr("Measuring…")});
    m_figures->setEnabled(false);
    m_copy->setEnabled(false);
}

void MeasurePanel::copy()
{
    if (!m_copy || !m_copy->isEnabled())
        return;
    const Summary& summary = m_sheet.singers[m_singer->currentIndex()].summary;
    QString table = tr("Measurement\tUnit\tValue\tMean\tSD\tLowest\tHighest\tn\tTemperature\n");
    for (const MeasureInfo& info : measures()) {
        const Statistics& spread = summary.spread(info.measure);
        if (!summary.values[info.measure])
            continue;
        const auto figure = [&](std::optional<double> value) {
            return spread.n > 0 ? figureText(info.measure, value) : QString();
        };
        const QStringList cells = {info.title,
                                   shownUnit(info.measure),
                                   figureText(info.measure, summary.values[info.measure]),
                                   figure(spread.mean),
                                   figure(spread.deviation()),
                                   figure(spread.lowest),
                                   figure(spread.highest),
                                   spread.n > 0 ? QString::number(spread.n) : QString(),
                                   info.isRate() ? temperatureText(m_sheet.notes) : QString()};
        table += cells.join('\t') + '\n';
    }
    QGuiApplication::clipboard()->setText(table);
    emit copied();
}

void MeasurePanel::build()
{
    m_title = headingLabel();
    m_title->setObjectName("measuredTitle");
    m_title->setWordWrap(true);
    m_remark = hintLabel();
    m_remark->setObjectName("measuredRemark");
    m_key = hintLabel(tr("under each: mean ± SD · range · n"));
    m_key->setFont(captionFont(font()));
    m_key->setAlignment(Qt::AlignRight);
    m_key->setToolTip(
        toolTipText(tr("The figure in bold is the one to quote. A rate is 1 over the mean period, and a spectral value "
                       "comes from the mean spectrum, so they can differ from the mean of the segments' own values.")));
    m_copy = new QPushButton(tr("Copy"));
    m_copy->setObjectName("copyMeasured");
    m_copy->setFocusPolicy(Qt::TabFocus);
    m_copy->setFixedWidth(fontMetrics().horizontalAdvance(m_copy->text()) + 20);
    m_copy->setToolTip(tr("Copy these figures, to paste into a spreadsheet"));
    m_singer = new QComboBox;
    m_singer->setObjectName("measuredSinger");
    m_singer->setAccessibleName(tr("Singer"));
    m_singer->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    QList<QWidget*> rows;
    for (const Measure measure : listedMeasures())
        rows << m_rows.emplace_back(makeRow(infoOf(measure))).whole;
    m_figures = column(rows);
    m_figures->setObjectName("measuredFigures");

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_copy, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    for (QWidget* widget : QList<QWidget*>{m_remark, m_singer, m_key, m_figures})
        layout->addWidget(widget);
    connect(m_copy, &QPushButton::clicked, this, &MeasurePanel::copy);
    connect(m_singer, &QComboBox::currentIndexChanged, this, &MeasurePanel::showSinger);
}

MeasurePanel::Row MeasurePanel::makeRow(const MeasureInfo& info)
{
    const Row row{info.measure, new QWidget, headingLabel(), hintLabel()};
    row.whole->setToolTip(toolTipText(info.help));
    row.value->setObjectName(info.id);
    row.detail->setObjectName(info.id + "_detail");
    row.detail->setFont(captionFont(font()));
    row.detail->setAlignment(Qt::AlignRight);
    auto* grid = new QGridLayout(row.whole);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setSpacing(0);
    grid->addWidget(plainLabel(info.title), 0, 0);
    grid->addWidget(row.value, 0, 1, Qt::AlignRight);
    grid->addWidget(row.detail, 1, 0, 1, 2);
    return row;
}

void MeasurePanel::showSinger()
{
    const Summary summary = m_sheet.singers.empty() ? Summary() : m_sheet.singers[m_singer->currentIndex()].summary;
    bool anySpread = false;
    for (const auto& [measure, whole, value, detail] : m_rows) {
        const Statistics& spread = summary.spread(measure);
        QStringList lines;
        if (infoOf(measure).isRate())
            lines << (m_sheet.notes.temperatureC ? tr("at %1", "a temperature").arg(temperatureText(m_sheet.notes))
                                                 : tr("temperature unknown"));
        if (spread.n > 1) {
            anySpread = true;
            lines << tr("%1 · %2 · n = %3")
                         .arg(meanText(measure, spread), rangeText(measure, spread), locale().toString(spread.n));
        }
        value->setText((figureText(measure, summary.values[measure]) + ' ' + shownUnit(measure)).trimmed());
        detail->setText(lines.join('\n'));
        detail->setVisible(!lines.empty());
        whole->setVisible(summary.values[measure].has_value());
    }
    m_key->setVisible(anySpread);
}

} // namespace tymbal
