#include "app/gui/explore/MapSetup.h"

#include "app/gui/compare/setup/BandChooser.h"
#include "app/gui/explore/MethodPicker.h"
#include "engine/core/text/Terms.h"
#include "widgets/common/PlainText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace tymbal {
namespace {

constexpr int wholeRecordingsRow = 1;

} // namespace

MapSetup::MapSetup(QWidget* parent)
    : QWidget(parent),
      m_scope(new QComboBox),
      m_unlabelled(new QCheckBox(tr("Also unlabelled and proposed"))),
      m_recipe(new MethodPicker(recipes(), "mapRecipe", tr("Recipe"))),
      m_augmentation(new MethodPicker(augmentations(), "mapAugmentation", tr("Augmentation"))),
      m_method(new MethodPicker(mapMethods(), "mapMethod", tr("Map method"))),
      m_band(new BandChooser("explore")),
      m_points(new QSpinBox),
      m_seed(new QSpinBox)
{
    m_scope->setObjectName("mapScope");
    m_scope->setAccessibleName(tr("Sound"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->addItems({tr("Segments and recordings"), tr("Whole recordings only")});
    m_scope->setToolTip(toolTipText(tr("Segments and recordings: the outermost segments, and each recording that has "
                                       "none, or that has a label of its own and no labelled segments.")));
    for (const QString tier : {tiers::syllable, tiers::echeme, tiers::region})
        offerTier(tier);
    m_unlabelled->setObjectName("mapUnlabelled");
    m_unlabelled->setChecked(true);
    m_points->setObjectName("mapPoints");
    m_points->setRange(10, MapPlan::pointLimit);
    m_points->setValue(MapPlan().mostPoints);
    m_points->setStepType(QSpinBox::AdaptiveDecimalStepType);
    m_points->setGroupSeparatorShown(true);
    m_points->setToolTip(toolTipText(tr("Where there is more sound, the longest recordings are thinned evenly.")));
    m_seed->setRange(0, 999'999);
    m_seed->setToolTip(toolTipText(tr("Decides all that is random. Trust what stays the same for several seeds.")));

    auto* numbers = new QFormLayout;
    numbers->addRow(tr("Most points"), m_points);
    numbers->addRow(tr("Seed"), m_seed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    const auto addSection = [column](const QString& heading, const QList<QWidget*>& widgets) {
        column->addSpacing(column->isEmpty() ? 0 : 6);
        column->addWidget(headingLabel(heading));
        for (QWidget* widget : widgets)
            column->addWidget(widget);
    };
    addSection(tr("Sound"), {m_scope, m_unlabelled});
    addSection(tr("Frequency band"), {m_band});
    addSection(tr("Recipe"), {m_recipe});
    addSection(tr("Augmentation"), {m_augmentation});
    addSection(tr("Map"), {m_method});
    column->addLayout(numbers);

    connect(m_scope, &QComboBox::currentIndexChanged, this, &MapSetup::changed);
    connect(m_unlabelled, &QCheckBox::toggled, this, &MapSetup::changed);
    connect(m_band, &BandChooser::changed, this, &MapSetup::changed);
    for (const MethodPicker* picker : {m_recipe, m_augmentation, m_method})
        connect(picker, &MethodPicker::changed, this, &MapSetup::changed);
    for (const QSpinBox* box : {m_points, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &MapSetup::changed);
}

MapRequest MapSetup::request() const
{
    MapRequest request{.scope = {.tier = m_scope->currentData().toString(), .labelledOnly = !m_unlabelled->isChecked()},
                       .plan = {m_recipe->choice(), m_augmentation->choice(), m_points->value(),
                                static_cast<std::uint64_t>(m_seed->value()), true},
                       .method = m_method->choice()};
    if (m_scope->currentIndex() >= wholeRecordingsRow)
        request.scope.kind =
            m_scope->currentIndex() == wholeRecordingsRow ? MapScope::Kind::Recordings : MapScope::Kind::Tier;
    request.band = m_band->band();
    return request;
}

void MapSetup::setBand(std::optional<Band> band)
{
    m_band->setBand(band);
}

void MapSetup::showBand(Band band)
{
    if (!m_band->band())
        m_band->setCommonBand(band);
}

void MapSetup::offerTier(const QString& tier)
{
    if (m_scope->findData(tier) < 0)
        m_scope->addItem(tr("Tier: %1").arg(termText(Term::Tier, tier)), tier);
}

} // namespace tymbal
