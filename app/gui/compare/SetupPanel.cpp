#include "SetupPanel.h"

#include "Classifier.h"
#include "MethodList.h"
#include "PlainText.h"
#include "RememberedBox.h"
#include "Text.h"
#include "TrainingCensus.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>

namespace tymbal {
namespace {

constexpr const char* ownBandKey = "compare/ownBand";
constexpr double highestKhz = 500;
constexpr double narrowestKhz = 0.1;

} // namespace

SetupPanel::SetupPanel(QWidget* parent)
    : QScrollArea(parent),
      m_census(plainLabel()),
      m_loneClasses(hintLabel()),
      m_recipes(new MethodList(recipes(), false)),
      m_classifiers(new MethodList(classifiers(), true)),
      m_bandKind(new QComboBox),
      m_lowKhz(rememberedBox<QDoubleSpinBox>("lowKhz", 0.0, highestKhz - narrowestKhz, 0.0, tr(" kHz"))),
      m_highKhz(rememberedBox<QDoubleSpinBox>("highKhz", narrowestKhz, highestKhz, highestKhz, tr(" kHz"))),
      m_folds(rememberedBox("folds", ComparisonPlan::fewestFolds, ComparisonPlan::mostFolds, ComparisonPlan().folds)),
      m_seed(rememberedBox("seed", 0, std::numeric_limits<int>::max(), 0)),
      m_instances(rememberedBox("instancesPerRecording", 0, 1'000'000, 0))
{
    m_census->setObjectName("census");
    m_census->setWordWrap(true);
    m_instances->setSpecialValueText(tr("Automatic"));
    m_instances->setSingleStep(10);

    auto* testing = new QFormLayout;
    testing->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    testing->setRowWrapPolicy(QFormLayout::WrapLongRows);
    const auto addField = [&](const QString& name, QWidget* field, const QString& help) {
        testing->addRow(name, field);
        field->setToolTip(toolTipText(help));
        testing->labelForField(field)->setToolTip(field->toolTip());
    };
    addField(tr("Folds"), m_folds,
             tr("The groups are dealt into this many parts. Each part is tested by models trained on the others."));
    addField(tr("Seed"), m_seed,
             tr("Decides the folds and all else that is random. The same seed gives the same scores; try a few to "
                "see how much of a difference is chance."));
    addField(tr("Instances per recording"), m_instances,
             tr("The most short pieces of sound to take from one recording, evenly spaced. Automatic keeps a run "
                "quick, and long recordings from outweighing short ones."));

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(4);
    const auto addHeading = [&](const QString& text, const QString& help) {
        QLabel* heading = headingLabel(text);
        heading->setToolTip(toolTipText(help));
        column->addSpacing(column->isEmpty() ? 0 : 10);
        column->addWidget(heading);
    };
    addHeading(tr("To learn from"), tr("Confirmed, labelled segments, and labelled recordings that have none. A group "
                                       "is an individual, a site or a night; by default, one recording."));
    column->addWidget(m_census);
    column->addWidget(m_loneClasses);
    addHeading(tr("Recipes"), tr("How sound is turned into numbers. Each is tried with each classifier."));
    column->addWidget(m_recipes);
    addHeading(tr("Classifiers"), tr("Ways of learning the classes from those numbers."));
    column->addWidget(m_classifiers);
    addHeading(tr("Frequency band"), tr("The only frequencies that the classifiers hear."));
    column->addWidget(m_bandKind);
    column->addWidget(makeBandFields());
    addHeading(tr("Testing"), tr("No model is tested on a group that it was trained on."));
    column->addLayout(testing);
    column->addStretch();

    setWidget(page);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    for (MethodList* list : {m_recipes, m_classifiers})
        connect(list, &MethodList::ticksChanged, this, &SetupPanel::ticksChanged);
}

QWidget* SetupPanel::makeBandFields()
{
    auto* fields = new QWidget(this);
    auto* row = new QHBoxLayout(fields);
    row->setContentsMargins({});
    row->addWidget(m_lowKhz, 1);
    row->addWidget(plainLabel(tr("to")));
    row->addWidget(m_highKhz, 1);
    m_lowKhz->setAccessibleName(tr("Lowest frequency"));
    m_highKhz->setAccessibleName(tr("Highest frequency"));
    connect(m_lowKhz, &QDoubleSpinBox::valueChanged, this,
            [this](double low) { m_highKhz->setValue(std::max(m_highKhz->value(), low + narrowestKhz)); });
    connect(m_highKhz, &QDoubleSpinBox::valueChanged, this,
            [this](double high) { m_lowKhz->setValue(std::min(m_lowKhz->value(), high - narrowestKhz)); });

    m_bandKind->setObjectName("bandKind");
    m_bandKind->setAccessibleName(tr("Frequency band"));
    m_bandKind->addItems({tr("Automatic"), tr("My own")});
    m_bandKind->setToolTip(toolTipText(tr("Automatic is the widest band that all the recordings have. With your own, "
                                          "recordings whose sample rate is too low for it are left out.")));
    m_bandKind->setCurrentIndex(QSettings().value(ownBandKey).toBool() ? 1 : 0);
    fields->setHidden(!band());
    connect(m_bandKind, &QComboBox::currentIndexChanged, this, [this, fields](int own) {
        QSettings().setValue(ownBandKey, own == 1);
        fields->setVisible(own == 1);
        // Start from a band that leaves no recording out.
        if (own == 1 && m_commonBand)
            m_highKhz->setValue(std::min(m_highKhz->value(), std::floor(m_commonBand->highHz / 10) / 100));
    });
    return fields;
}

void SetupPanel::showCensus(const TrainingCensus& census)
{
    m_census->setText(census.recordings == 0
                          ? tr("Nothing is labelled yet.")
                          : tr("%1, %2, %3")
                                .arg(counted(census.classes, tr("%1 class"), tr("%1 classes")),
                                     counted(census.recordings, tr("%1 recording"), tr("%1 recordings")),
                                     counted(census.groups, tr("%1 group"), tr("%1 groups"))));
    m_loneClasses->setText(tr("Only one group, so not testable: %1").arg(listed(census.loneClasses)));
    m_loneClasses->setHidden(census.loneClasses.empty());
    if (std::exchange(m_commonBand, census.commonBand) == census.commonBand)
        return;
    if (m_commonBand)
        showAutomaticBand(*m_commonBand);
    else
        m_bandKind->setItemText(0, tr("Automatic"));
}

void SetupPanel::showAutomaticBand(Band used)
{
    m_bandKind->setItemText(0, tr("Automatic: %1").arg(bandText(used)));
}

ComparisonPlan SetupPanel::plan() const
{
    return {m_recipes->ticked(), m_classifiers->ticked(), m_folds->value(), static_cast<std::uint64_t>(m_seed->value()),
            m_instances->value()};
}

std::optional<Band> SetupPanel::band() const
{
    if (m_bandKind->currentIndex() == 0)
        return std::nullopt;
    return Band{std::round(1000 * m_lowKhz->value()), std::round(1000 * m_highKhz->value())};
}

} // namespace tymbal
