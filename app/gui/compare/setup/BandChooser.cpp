#include "app/gui/compare/setup/BandChooser.h"

#include "app/gui/compare/setup/RememberedBox.h"
#include "engine/core/text/Text.h"
#include "widgets/common/DecimalBox.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace tymbal {
namespace {

constexpr double highestKhz = 1000;
constexpr double narrowestKhz = 0.1;

} // namespace

BandChooser::BandChooser(const QString& group, QWidget* parent)
    : QWidget(parent),
      m_kind(new QComboBox),
      m_lowKhz(rememberedBox<DecimalBox>(group + "/lowKhz", 0.0, highestKhz - narrowestKhz, 0.0, tr(" kHz"))),
      m_highKhz(rememberedBox<DecimalBox>(group + "/highKhz", narrowestKhz, highestKhz, highestKhz, tr(" kHz")))
{
    auto* fields = new QWidget;
    auto* row = new QHBoxLayout(fields);
    row->setContentsMargins({});
    row->addWidget(m_lowKhz, 1);
    row->addWidget(plainLabel(tr("to")));
    row->addWidget(m_highKhz, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_kind);
    column->addWidget(fields);

    m_lowKhz->setAccessibleName(tr("Lowest frequency"));
    m_highKhz->setAccessibleName(tr("Highest frequency"));
    connect(m_lowKhz, &QDoubleSpinBox::valueChanged, this,
            [this](double low) { m_highKhz->setValue(std::max(m_highKhz->value(), low + narrowestKhz)); });
    connect(m_highKhz, &QDoubleSpinBox::valueChanged, this,
            [this](double high) { m_lowKhz->setValue(std::min(m_lowKhz->value(), high - narrowestKhz)); });
    for (const QDoubleSpinBox* box : {m_lowKhz, m_highKhz})
        connect(box, &QDoubleSpinBox::valueChanged, this, &BandChooser::changed);

    m_kind->setObjectName("bandKind");
    m_kind->setAccessibleName(tr("Frequency band"));
    m_kind->addItems({tr("Automatic"), tr("My own")});
    m_kind->setToolTip(toolTipText(tr("Automatic is the widest band that all the recordings have. With your own, "
                                      "recordings whose sample rate is too low for it are left out.")));
    const QString ownBandKey = group + "/ownBand";
    m_kind->setCurrentIndex(QSettings().value(ownBandKey).toBool() ? 1 : 0);
    fields->setHidden(!band());
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this, fields, ownBandKey](int own) {
        QSettings().setValue(ownBandKey, own == 1);
        fields->setVisible(own == 1);
        // Start from a band that leaves no recording out.
        if (own == 1 && m_common)
            m_highKhz->setValue(std::min(m_highKhz->value(), std::floor(m_common->highHz / 10) / 100));
        emit changed();
    });
}

std::optional<Band> BandChooser::band() const
{
    if (m_kind->currentIndex() == 0)
        return std::nullopt;
    return Band{std::round(1000 * m_lowKhz->value()), std::round(1000 * m_highKhz->value())};
}

void BandChooser::setBand(std::optional<Band> band)
{
    m_kind->setCurrentIndex(band ? 1 : 0);
    if (band) {
        m_highKhz->setValue(band->highHz / 1000);
        m_lowKhz->setValue(band->lowHz / 1000);
    }
}

void BandChooser::setCommonBand(std::optional<Band> common)
{
    if (std::exchange(m_common, common) == common)
        return;
    if (common)
        showAutomaticBand(*common);
    else
        m_kind->setItemText(0, tr("Automatic"));
}

void BandChooser::showAutomaticBand(Band used)
{
    m_kind->setItemText(0, tr("Automatic: %1").arg(bandText(used)));
}

} // namespace tymbal
