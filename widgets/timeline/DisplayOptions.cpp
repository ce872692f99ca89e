#include "widgets/timeline/DisplayOptions.h"

#include "widgets/timeline/painting/ColourMaps.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tymbal {
namespace {

constexpr QSize swatchSize(44, 12);

} // namespace

DisplayOptions::DisplayOptions(QWidget* parent)
    : QWidget(parent),
      m_colours(new QComboBox),
      m_size(new QComboBox),
      m_shape(new QComboBox),
      m_automaticRange(new QCheckBox(tr("&Automatic"))),
      m_floor(new QSpinBox),
      m_ceiling(new QSpinBox),
      m_logarithmic(new QCheckBox(tr("&Logarithmic frequency"))),
      m_flatten(new QCheckBox(tr("&Flatten steady noise")))
{
    m_colours->setIconSize(swatchSize);
    for (const QString& name : {tr("Ember"), tr("Lagoon"), tr("Black on white"), tr("White on black")}) {
        const QImage ramp = colourRamp(static_cast<ColourMap>(m_colours->count()));
        m_colours->addItem(QPixmap::fromImage(ramp.scaled(2 * swatchSize)), name);
    }
    m_size->addItem(tr("Follow the zoom"), 0);
    for (int size = DisplaySettings::smallestWindow; size <= DisplaySettings::largestWindow; size *= 2)
        m_size->addItem(tr("%L1 samples").arg(size), size);
    m_size->setToolTip(tr("A short window shows pulses sharply, and a long one frequencies."));
    for (int shape = 0; shape <= static_cast<int>(WindowShape::Rectangular); ++shape)
        m_shape->addItem(windowName(static_cast<WindowShape>(shape)));
    m_automaticRange->setToolTip(tr("From the recording's background noise up to its loud sounds."));
    m_floor->setToolTip(tr("The quietest level shown. A full-scale sine is 0 dB."));
    m_ceiling->setToolTip(tr("The loudest level shown. A full-scale sine is 0 dB."));
    m_flatten->setToolTip(tr("Evens out wind, hiss and hum. A song that never stops is dimmed too."));
    auto* reset = new QPushButton(tr("&Defaults"));

    auto* range = new QHBoxLayout;
    range->addWidget(m_floor, 1);
    range->addWidget(new QLabel(tr("to")));
    range->addWidget(m_ceiling, 1);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Colours"), m_colours);
    form->addRow(tr("&Window", "of the FFT"), m_size);
    form->addRow(tr("&Shape"), m_shape);
    form->addRow(tr("&Range"), m_automaticRange);
    form->addRow(QString(), range);
    form->addRow(m_logarithmic);
    form->addRow(m_flatten);
    form->addRow(reset);

    for (QSpinBox* box : {m_floor, m_ceiling}) {
        box->setRange(DisplaySettings::lowestDb, 0);
        box->setSingleStep(5);
        box->setSuffix(tr(" dB"));
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &DisplayOptions::edited);
    }
    for (QComboBox* box : {m_colours, m_size, m_shape})
        connect(box, &QComboBox::currentIndexChanged, this, &DisplayOptions::edited);
    for (QCheckBox* box : {m_automaticRange, m_logarithmic, m_flatten})
        connect(box, &QCheckBox::toggled, this, &DisplayOptions::edited);
    connect(reset, &QPushButton::clicked, this, [this] {
        setSettings({});
        edited();
    });
    setSettings({});
}

DisplaySettings DisplayOptions::settings() const
{
    return {.windowShape = static_cast<WindowShape>(m_shape->currentIndex()),
            .windowSize = m_size->currentData().toInt(),
            .automaticRange = m_automaticRange->isChecked(),
            .floorDb = m_floor->value(),
            .ceilingDb = m_ceiling->value(),
            .colourMap = static_cast<ColourMap>(m_colours->currentIndex()),
            .logFrequency = m_logarithmic->isChecked(),
            .flattenNoise = m_flatten->isChecked()};
}

void DisplayOptions::setSettings(const DisplaySettings& settings)
{
    const QSignalBlocker quiet(this);
    m_shape->setCurrentIndex(static_cast<int>(settings.windowShape));
    m_size->setCurrentIndex(m_size->findData(settings.windowSize));
    m_automaticRange->setChecked(settings.automaticRange);
    // Each end limits the other, so the floor first gets out of the ceiling's way.
    m_floor->setValue(DisplaySettings::lowestDb);
    m_ceiling->setValue(settings.ceilingDb);
    m_floor->setValue(settings.floorDb);
    m_colours->setCurrentIndex(static_cast<int>(settings.colourMap));
    m_logarithmic->setChecked(settings.logFrequency);
    m_flatten->setChecked(settings.flattenNoise);
}

void DisplayOptions::edited()
{
    m_floor->setMaximum(m_ceiling->value() - 1);
    m_ceiling->setMinimum(m_floor->value() + 1);
    for (QSpinBox* box : {m_floor, m_ceiling})
        box->setEnabled(!m_automaticRange->isChecked());
    emit changed(settings());
}

} // namespace tymbal
