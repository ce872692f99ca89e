#include "app/gui/annotate/sound/ExcerptDialog.h"

#include "engine/core/text/Text.h"
#include "widgets/common/PlainText.h"
#include "widgets/listening/FilterForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace tymbal {
namespace {

constexpr const char* excerptKey = "annotate/excerpt";
constexpr int longestFadeMs = 10'000;

} // namespace

ExcerptDialog::ExcerptDialog(const Recording& recording, const Span& span, bool isSelection, QWidget* parent)
    : QDialog(parent),
      m_filter(new FilterForm(filterOf(recording), recording.format.sampleRate, span.band)),
      m_normalise(new QCheckBox(tr("&Normalise the peak to 1 dB below full scale"))),
      m_fade(new QSpinBox),
      m_type(new QComboBox)
{
    setWindowTitle(tr("Export Sound"));
    const AudioFormat format = recording.format;
    const auto milliseconds = [&](Frame frame) { return std::llround(1000 * toSeconds(frame, format.sampleRate)); };
    m_stem = QFileInfo(recording.path).completeBaseName() +
             QString("_%1-%2ms").arg(milliseconds(span.range.start)).arg(milliseconds(span.range.end));
    QStringList facts{(isSelection ? tr("The selection: %1") : tr("What is in view: %1"))
                          .arg(durationText(toSeconds(span.range.length(), format.sampleRate))),
                      frequencyText(format.sampleRate),
                      span.channel == allChannels ? counted(format.channels, tr("%1 channel"), tr("%1 channels"))
                                                  : tr("Channel %1").arg(span.channel + 1)};

    const QVariantMap last = QSettings().value(excerptKey).toMap();
    m_normalise->setObjectName("normalise");
    m_normalise->setChecked(last["normalise"].toBool());
    m_fade->setObjectName("fade");
    m_fade->setRange(0, longestFadeMs);
    m_fade->setSingleStep(10);
    m_fade->setSuffix(tr(" ms"));
    m_fade->setSpecialValueText(tr("No fades"));
    m_fade->setValue(last["fadeMs"].toInt());
    m_type->setObjectName("soundType");
    m_type->addItems({"WAV", "FLAC", "MP3"});
    m_type->setCurrentIndex(std::clamp(last["type"].toInt(), 0, m_type->count() - 1));
    QLabel* losses = hintLabel();
    losses->setAlignment(Qt::AlignTop);
    losses->setMinimumHeight(4 * fontMetrics().height());
    const auto showLosses = [this, losses, format, channel = span.channel] {
        const QStringList lost = lossesOf(static_cast<SoundFileType>(m_type->currentIndex()), format, channel);
        losses->setText(lost.empty() ? tr("It keeps the recording's sample rate, with no lossy compression.")
                                     : lost.join(' '));
    };
    connect(m_type, &QComboBox::currentIndexChanged, this, showLosses);
    showLosses();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* proceed = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(headingLabel(facts.join(" · ")));
    form->addRow(m_filter);
    form->addRow(m_normalise);
    form->addRow(tr("&Fade in and out"), m_fade);
    form->addRow(tr("&Type of file"), m_type);
    form->addRow(losses);
    form->addRow(buttons);
    proceed->setDefault(true);
}

ExcerptOptions ExcerptDialog::options() const
{
    return {m_filter->filter(), m_fade->value() / 1000.0, m_normalise->isChecked()};
}

QString ExcerptDialog::suggestedName() const
{
    return m_stem + '.' + m_type->currentText().toLower();
}

QString ExcerptDialog::nameFilter() const
{
    return QString("%1 (*.%2)").arg(m_type->currentText(), m_type->currentText().toLower());
}

void ExcerptDialog::accept()
{
    QSettings().setValue(excerptKey, QVariantMap{{"normalise", m_normalise->isChecked()},
                                                 {"fadeMs", m_fade->value()},
                                                 {"type", m_type->currentIndex()}});
    QDialog::accept();
}

} // namespace tymbal
