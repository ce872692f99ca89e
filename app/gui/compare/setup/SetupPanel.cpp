#include "app/gui/compare/setup/SetupPanel.h"

#include "app/gui/compare/setup/BandChooser.h"
#include "app/gui/compare/setup/DataChooser.h"
#include "app/gui/compare/setup/MethodList.h"
#include "app/gui/compare/setup/NumberTicks.h"
#include "app/gui/compare/setup/RememberedBox.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/Classifier.h"
#include "widgets/common/PlainText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tymbal {
namespace {

QCheckBox* rememberedTick(const QString& name, const QString& text, const QString& help)
{
    auto* tick = new QCheckBox(text);
    const QString key = "compare/" + name;
    tick->setObjectName(name);
    tick->setToolTip(toolTipText(help));
    tick->setChecked(QSettings().value(key).toBool());
    QObject::connect(tick, &QCheckBox::toggled, tick, [key](bool on) { QSettings().setValue(key, on); });
    return tick;
}

void addSection(QVBoxLayout& column, const QString& title, const QString& help, const QList<QWidget*>& widgets)
{
    QLabel* heading = headingLabel(title);
    heading->setToolTip(toolTipText(help));
    column.addSpacing(column.isEmpty() ? 0 : 8);
    column.addWidget(heading);
    for (QWidget* widget : widgets)
        column.addWidget(widget);
}

std::vector<MethodInfo> offeredAugmentations()
{
    std::vector<MethodInfo> methods = augmentations().methods();
    methods.insert(methods.begin(), {usualAugmentationId, SetupPanel::tr("What suits each recipe"),
                                     SetupPanel::tr("Added noise for the song recipe, and none for the others.")});
    return methods;
}

std::vector<ComparisonPreset> offeredPresets()
{
    std::vector<ComparisonPreset> presets = comparisonPresets();
    presets.insert(presets.begin(), {{}, SetupPanel::tr("Quick comparison"), {}, defaultPlan()});
    return presets;
}

/// Without what does not make it another experiment.
ComparisonPlan essenceOf(ComparisonPlan plan)
{
    for (auto* choices : {&plan.recipes, &plan.augmentations, &plan.classifiers})
        std::ranges::sort(*choices, {}, &MethodChoice::id);
    plan.seed = 0;
    plan.importance = plan.useCache = false;
    return plan;
}

} // namespace

SetupPanel::SetupPanel(QWidget* parent)
    : ScrollPane(parent),
      m_data(new DataChooser),
      m_preset(new QComboBox),
      m_presetSummary(hintLabel()),
      m_recipes(new MethodList(recipes().methods(), defaultPlan().recipes)),
      m_classifiers(new MethodList(classifiers().methods(), defaultPlan().classifiers)),
      m_more(new QToolButton),
      m_augmentations(new MethodList(offeredAugmentations(), defaultPlan().augmentations)),
      m_windows(new NumberTicks("windows", {0.05, 0.1, 0.5})),
      m_perClass(new NumberTicks("perClass", {0, 30, 145})),
      m_topFeatures(new NumberTicks("topFeatures", {0, 10, 20, 30})),
      m_ablation(rememberedTick("ablation", tr("Each LFCC family apart"),
                                tr("Tries the dominant harmonic alone, with duration, the cepstrum alone, and all."))),
      m_tune(rememberedTick("tune", tr("Tune the classifiers"),
                            tr("Searches for the best of each classifier's unchanged settings, within each training "
                               "fold. It takes many times as long."))),
      m_onePerClass(rememberedTick("onePerClass", tr("One group of each class a fold"),
                                   tr("Makes as many folds as the best recorded class has groups."))),
      m_showLeak(rememberedTick("showLeak", tr("Show the leak of a random split"),
                                tr("Beside each score, shows what a random 80/20 split of the instances would claim. "
                                   "That is a demonstration, and no score."))),
      m_band(new BandChooser("compare")),
      m_folds(rememberedBox("compare/folds", ComparisonPlan::fewestFolds, ComparisonPlan::mostFolds,
                            ComparisonPlan().folds)),
      m_seed(rememberedBox("compare/seed", 0, std::numeric_limits<int>::max(), 0)),
      m_instances(rememberedBox("compare/instancesPerRecording", 0, ComparisonPlan::highestCount, 0))
{
    m_preset->setObjectName("preset");
    m_preset->setAccessibleName(tr("Experiment"));
    m_preset->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const ComparisonPreset& preset : offeredPresets())
        m_preset->addItem(preset.title);
    m_preset->addItem(tr("My own", "an experiment"));
    m_more->setObjectName("moreOptions");
    m_more->setCheckable(true);
    m_more->setAutoRaise(true);
    QWidget* moreOptions = makeMoreOptions();

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(4);
    addSection(*column, tr("To learn from"),
               tr("Confirmed, labelled segments, and labelled recordings that have none. A group is an individual, a "
                  "site or a night; by default, one recording."),
               {m_data});
    addSection(*column, tr("Experiment"), tr("Sets up all that is below, as for a published experiment."),
               {m_preset, m_presetSummary});
    addSection(*column, tr("Recipes"), tr("How sound is turned into numbers. Each is tried with each classifier."),
               {m_recipes});
    addSection(*column, tr("Classifiers"), tr("Ways of learning the classes from those numbers."), {m_classifiers});
    column->addSpacing(4);
    column->addWidget(m_more);
    column->addWidget(moreOptions);
    column->addStretch();

    setWidget(page);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);

    for (MethodList* list : {m_recipes, m_classifiers, m_augmentations})
        connect(list, &MethodList::changed, this, &SetupPanel::showState);
    for (NumberTicks* ticks : {m_windows, m_perClass, m_topFeatures})
        connect(ticks, &NumberTicks::changed, this, &SetupPanel::showState);
    for (QCheckBox* tick : {m_ablation, m_tune, m_onePerClass, m_showLeak})
        connect(tick, &QCheckBox::toggled, this, &SetupPanel::showState);
    for (QSpinBox* box : {m_folds, m_seed, m_instances})
        connect(box, &QSpinBox::valueChanged, this, &SetupPanel::showState);
    connect(m_band, &BandChooser::changed, this, &SetupPanel::showState);
    connect(m_more, &QToolButton::toggled, this, &SetupPanel::showState);
    connect(m_more, &QToolButton::toggled, moreOptions, &QWidget::setVisible);
    connect(m_preset, &QComboBox::activated, this, &SetupPanel::choosePreset);
    connect(m_data, &DataChooser::changed, this, &SetupPanel::dataChanged);
    moreOptions->hide();
    showState();
}

QWidget* SetupPanel::makeMoreOptions()
{
    m_instances->setSpecialValueText(tr("Automatic"));
    m_instances->setSingleStep(10);
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    const auto addField = [&](const QString& name, QWidget* field, const QString& help) {
        form->addRow(name, field);
        field->setToolTip(toolTipText(help));
        form->labelForField(field)->setToolTip(field->toolTip());
    };
    addField(tr("Folds"), m_folds,
             tr("The groups are dealt into this many parts. Each part is tested by models trained on the others."));
    addField(tr("Seed"), m_seed,
             tr("Decides the folds and all else that is random. The same seed gives the same scores."));
    addField(tr("Instances per recording"), m_instances,
             tr("The most short pieces of sound to take from one recording, evenly spaced. Automatic keeps a run "
                "quick, and long recordings from outweighing short ones."));

    auto* options = new QWidget;
    auto* column = new QVBoxLayout(options);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* variants = new QPushButton(tr("See and Hear Variants…"));
    variants->setObjectName("seeVariants");
    connect(variants, &QPushButton::clicked, this, [this] {
        std::vector<MethodChoice> ticked = m_augmentations->ticked();
        std::erase_if(ticked,
                      [](const MethodChoice& one) { return one.id == usualAugmentationId || one.id == "none"; });
        emit variantsRequested(ticked.empty() ? MethodChoice{"narrow"} : ticked.front());
    });
    addSection(*column, tr("Augmentations"), tr("Altered copies to train on as well. They are never tested."),
               {m_augmentations, variants});
    addSection(*column, tr("Windows, in seconds"),
               tr("For the recipes that have a window. With none ticked, each keeps its own."), {m_windows});
    addSection(*column, tr("Training instances per class"),
               tr("Drawn at random within each training fold, before augmentation."), {m_perClass});
    addSection(*column, tr("Top features"), tr("The most important, as judged within each training fold."),
               {m_topFeatures, m_ablation});
    addSection(*column, tr("Frequency band"), tr("The only frequencies that the classifiers hear."), {m_band});
    addSection(*column, tr("Testing"), tr("No model is tested on a group that it was trained on."),
               {fields, m_onePerClass, m_tune, m_showLeak});
    return options;
}

void SetupPanel::choosePreset(int index)
{
    if (const std::vector<ComparisonPreset> presets = offeredPresets(); index < std::ssize(presets)) {
        ComparisonPlan chosen = presets[index].plan;
        chosen.seed = m_seed->value();
        setPlan(chosen);
    }
}

void SetupPanel::showState()
{
    const std::vector<MethodChoice> ticked = m_recipes->ticked();
    m_windows->setEnabled(std::ranges::any_of(ticked, &std::optional<double>::has_value, windowOf));
    m_ablation->setEnabled(!std::ranges::all_of(ticked, &QStringList::empty, familiesOf));
    m_folds->setEnabled(!m_onePerClass->isChecked());

    const std::vector<ComparisonPreset> presets = offeredPresets();
    const auto preset = std::ranges::find(presets, essenceOf(plan()),
                                          [](const ComparisonPreset& each) { return essenceOf(each.plan); });
    m_preset->setCurrentIndex(preset - presets.begin());
    m_presetSummary->setText(preset == presets.end() ? QString() : preset->summary);
    m_presetSummary->setHidden(m_presetSummary->text().isEmpty());

    // Choices outlast the session, so a change must show while they are folded away.
    const ComparisonPlan now = plan();
    const bool usual = !m_band->band() && now.seed == 0 && essenceOf(now) == essenceOf({now.recipes, now.classifiers});
    m_more->setText((usual ? tr("More options") : tr("More options: changed")) + (m_more->isChecked() ? " ▾" : " ▸"));
    emit changed();
}

TrainingCensus SetupPanel::showProject(const Collection& collection, const SegmentTally& tally)
{
    TrainingCensus census = m_data->showProject(collection, tally);
    m_band->setCommonBand(census.commonBand);
    return census;
}

ComparisonPlan SetupPanel::plan() const
{
    const auto counts = [](const NumberTicks* ticks) {
        const std::vector<double> numbers = ticks->numbers();
        return std::vector<int>(numbers.begin(), numbers.end());
    };
    return {.recipes = m_recipes->ticked(),
            .classifiers = m_classifiers->ticked(),
            .folds = m_folds->value(),
            .seed = static_cast<std::uint64_t>(m_seed->value()),
            .instancesPerRecording = m_instances->value(),
            .augmentations = m_augmentations->ticked(),
            .windows = m_windows->isEnabled() ? m_windows->numbers() : std::vector<double>(),
            .perClass = counts(m_perClass),
            .topFeatures = counts(m_topFeatures),
            .ablation = m_ablation->isEnabled() && m_ablation->isChecked(),
            .tune = m_tune->isChecked(),
            .folding = m_onePerClass->isChecked() ? Folding::OnePerClass : Folding::Grouped,
            .showLeak = m_showLeak->isChecked(),
            .importance = true,
            .useCache = true};
}

void SetupPanel::setPlan(const ComparisonPlan& plan)
{
    m_recipes->setTicked(plan.recipes);
    m_classifiers->setTicked(plan.classifiers);
    m_augmentations->setTicked(plan.augmentations);
    m_folds->setValue(plan.folds);
    m_seed->setValue(plan.seed);
    m_instances->setValue(plan.instancesPerRecording);
    m_windows->setNumbers(plan.windows);
    m_perClass->setNumbers({plan.perClass.begin(), plan.perClass.end()});
    m_topFeatures->setNumbers({plan.topFeatures.begin(), plan.topFeatures.end()});
    m_ablation->setChecked(plan.ablation);
    m_tune->setChecked(plan.tune);
    m_onePerClass->setChecked(plan.folding == Folding::OnePerClass);
    m_showLeak->setChecked(plan.showLeak);
}

DatasetRequest SetupPanel::request() const
{
    DatasetRequest request = m_data->request();
    request.band = m_band->band();
    return request;
}

void SetupPanel::setRequest(const DatasetRequest& request)
{
    m_band->setBand(request.band);
    m_data->setRequest(request);
}

} // namespace tymbal
