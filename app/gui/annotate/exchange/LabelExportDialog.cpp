#include "app/gui/annotate/exchange/LabelExportDialog.h"

#include "engine/core/text/Text.h"
#include "engine/store/annotations/Annotations.h"
#include "widgets/common/PlainText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace tymbal {
namespace {

constexpr const char* formatKey = "annotate/labelFormat";

} // namespace

LabelExportDialog::LabelExportDialog(const SegmentTally& tally, RecordingId current, QWidget* parent)
    : QDialog(parent),
      m_current(current),
      m_here(tally.of(current)),
      m_format(new QComboBox),
      m_scope(new QComboBox),
      m_proposals(new QCheckBox),
      m_hint(hintLabel())
{
    setWindowTitle(tr("Export Labels"));
    for (const auto& [key, count] : tally.counts())
        m_everywhere += count;
    m_format->setObjectName("format");
    for (const WritableFormat* format : writableFormats())
        m_format->addItem(format->title(), format->id());
    m_format->setCurrentIndex(std::max(0, m_format->findData(QSettings().value(formatKey))));
    m_scope->setObjectName("scope");
    m_scope->addItems({tr("This recording"), tr("The whole project")});
    m_scope->setCurrentIndex(m_here.total() > 0 ? 0 : 1);
    m_hint->setMinimumSize(46 * fontMetrics().averageCharWidth(), 4 * fontMetrics().lineSpacing());
    m_hint->setAlignment(Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_export = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_export->setDefault(true);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&Segments of"), m_scope);
    form->addRow(QString(), m_proposals);
    form->addRow(m_hint);
    form->addRow(buttons);

    connect(m_format, &QComboBox::currentIndexChanged, this, &LabelExportDialog::refresh);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &LabelExportDialog::refresh);
    connect(m_proposals, &QCheckBox::toggled, this, &LabelExportDialog::refresh);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        QSettings().setValue(formatKey, m_format->currentData());
        accept();
    });
    refresh();
}

ExportChoice LabelExportDialog::choice() const
{
    return {writableFormats()[m_format->currentIndex()], m_scope->currentIndex() == 0 ? m_current : RecordingId::None,
            m_proposals->isChecked()};
}

void LabelExportDialog::refresh()
{
    const ExportChoice chosen = choice();
    const SegmentCount count = chosen.recording == RecordingId::None ? m_everywhere : m_here;
    m_proposals->setText(tr("With the &proposals (%L1)").arg(count.proposed));
    m_proposals->setEnabled(count.proposed > 0);
    const qint64 total = chosen.withProposals ? count.total() : count.confirmed;
    m_export->setText(counted(total, tr("&Export %1 Segment…"), tr("&Export %1 Segments…")));
    m_export->setEnabled(total > 0);

    QStringList hints = {chosen.format->keepsEverything() ? tr("The table holds all that is known of each segment.")
                                                          : tr("This format holds times, bands and labels.")};
    if (!chosen.format->keepsEverything() && total > count.confirmed)
        hints << tr("Nothing in it tells proposals from confirmed segments.");
    if (chosen.needsFolder())
        hints << tr("Each recording gets a file of its own, in a folder that you choose.");
    m_hint->setText(hints.join(' '));
}

} // namespace tymbal
