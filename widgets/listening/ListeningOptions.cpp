#include "widgets/listening/ListeningOptions.h"

#include "widgets/common/DecimalBox.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace tymbal {
namespace {

QLayout* sideBySide(QWidget* left, QWidget* right)
{
    auto* row = new QHBoxLayout;
    row->addWidget(left, 1);
    row->addWidget(right);
    return row;
}

QString gainText(int decibels)
{
    return ListeningOptions::tr("%1 dB").arg((decibels > 0 ? "+" : "") + QString::number(decibels));
}

} // namespace

ListeningOptions::ListeningOptions(QWidget* parent)
    : QWidget(parent),
      m_bandOnly(new QCheckBox(tr("Only the selected &band"))),
      m_slowdown(new QSpinBox),
      m_heterodyne(new QCheckBox(tr("&Heterodyne, to hear ultrasound"))),
      m_automatic(new QCheckBox(tr("&Automatic"))),
      m_frequency(new DecimalBox),
      m_gain(new QSlider(Qt::Horizontal)),
      m_gainText(new QLabel)
{
    m_bandOnly->setObjectName("bandOnly");
    m_bandOnly->setToolTip(tr("Silences the frequencies above and below a selected box."));

    m_slowdown->setObjectName("slowdown");
    m_slowdown->setRange(1, AuditionOptions::mostSlowdown);
    m_slowdown->setSuffix(tr("× slower"));
    m_slowdown->setSpecialValueText(tr("Normal"));
    m_slowdown->setKeyboardTracking(false);
    m_slowdown->setToolTip(tr("Separates fast pulses, and lowers the pitch by the same factor."));

    m_heterodyne->setObjectName("heterodyne");
    m_heterodyne->setToolTip(tr("Lowers the pitch and keeps the rhythm, as a bat detector does."));
    m_automatic->setObjectName("automatic");
    m_automatic->setToolTip(tr("Tunes just below the loudest frequency of what is played."));
    m_frequency->setObjectName("frequency");
    m_frequency->setDecimals(1);
    m_frequency->setRange(0.1, 1000);
    m_frequency->setValue(30);
    m_frequency->setSuffix(tr(" kHz"));
    m_frequency->setKeyboardTracking(false);
    m_frequency->setToolTip(tr("A sound 2 kHz above or below this frequency is heard at 2 kHz."));

    m_gain->setObjectName("gain");
    m_gain->setRange(-20, 60);
    m_gain->setPageStep(6);
    m_gain->setToolTip(tr("What would be too loud is turned down, not clipped."));
    m_gainText->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_gainText->setMinimumWidth(fontMetrics().horizontalAdvance(gainText(m_gain->maximum())));

    layOut();
    for (const QCheckBox* box : {m_bandOnly, m_heterodyne, m_automatic})
        connect(box, &QCheckBox::toggled, this, &ListeningOptions::edited);
    connect(m_slowdown, &QSpinBox::valueChanged, this, &ListeningOptions::edited);
    connect(m_frequency, &QDoubleSpinBox::valueChanged, this, &ListeningOptions::edited);
    connect(m_gain, &QSlider::valueChanged, this, &ListeningOptions::edited);
    setOptions({});
}

AuditionOptions ListeningOptions::options() const
{
    return {.loop = m_loop,
            .bandOnly = m_bandOnly->isChecked(),
            .slowdown = m_slowdown->value(),
            .heterodyne = m_heterodyne->isChecked(),
            .heterodyneHz =
                m_automatic->isChecked() ? std::nullopt : std::optional(std::round(m_frequency->value() * 1000)),
            .gainDb = static_cast<double>(m_gain->value())};
}

void ListeningOptions::setOptions(const AuditionOptions& options)
{
    const QSignalBlocker quiet(this);
    m_loop = options.loop;
    m_bandOnly->setChecked(options.bandOnly);
    m_slowdown->setValue(options.slowdown);
    m_heterodyne->setChecked(options.heterodyne);
    m_automatic->setChecked(!options.heterodyneHz);
    if (options.heterodyneHz)
        m_frequency->setValue(*options.heterodyneHz / 1000);
    m_gain->setValue(qRound(options.gainDb));
}

void ListeningOptions::layOut()
{
    auto* form = new QFormLayout(this);
    const auto addRow = [form](const QString& name, QWidget* field, QWidget* beside) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        form->addRow(label, sideBySide(field, beside));
    };
    addRow(tr("&Gain"), m_gain, m_gainText);
    form->addRow(tr("&Speed"), m_slowdown);
    form->addRow(m_bandOnly);
    form->addRow(m_heterodyne);
    addRow(tr("&Tuning"), m_frequency, m_automatic);
}

void ListeningOptions::edited()
{
    m_automatic->setEnabled(m_heterodyne->isChecked());
    m_frequency->setEnabled(m_heterodyne->isChecked() && !m_automatic->isChecked());
    m_gainText->setText(gainText(m_gain->value()));
    emit changed(options());
}

} // namespace tymbal
