#pragma once

#include "engine/compare/ComparisonPlan.h"
#include "engine/dataset/TrainingCensus.h"
#include "widgets/common/ScrollPane.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace tymbal {

class BandChooser;
class DataChooser;
class MethodList;
class NumberTicks;

/// What there is to learn from, and what to try on it. Every choice but those of the data is remembered in QSettings.
class SetupPanel : public ScrollPane {
    Q_OBJECT

public:
    explicit SetupPanel(QWidget* parent = nullptr);

    /// As DataChooser does.
    TrainingCensus showProject(const Collection& collection, const SegmentTally& tally);
    BandChooser& bandChooser() const { return *m_band; }

    /// It may be one that trialsOf() refuses.
    ComparisonPlan plan() const;
    DatasetRequest request() const;
    void setPlan(const ComparisonPlan& plan);
    void setRequest(const DatasetRequest& request);

signals:
    void changed();
    /// The project must be shown again.
    void dataChanged();
    void variantsRequested(const tymbal::MethodChoice& augmentation);

private:
    QWidget* makeMoreOptions();
    void choosePreset(int index);
    void showState();

    DataChooser* m_data;
    QComboBox* m_preset; ///< the default, the published experiments, and last the user's own
    QLabel* m_presetSummary;
    MethodList* m_recipes;
    MethodList* m_classifiers;
    QToolButton* m_more;
    MethodList* m_augmentations;
    NumberTicks* m_windows;
    NumberTicks* m_perClass;
    NumberTicks* m_topFeatures;
    QCheckBox* m_ablation;
    QCheckBox* m_tune;
    QCheckBox* m_onePerClass;
    QCheckBox* m_showLeak;
    BandChooser* m_band;
    QSpinBox* m_folds;
    QSpinBox* m_seed;
    QSpinBox* m_instances;
};

} // namespace tymbal
