#pragma once

#include "Comparison.h"

#include <QScrollArea>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace tymbal {

class MethodList;
struct TrainingCensus;

/// What there is to learn from, and what to try on it. Every choice is remembered in QSettings.
class SetupPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SetupPanel(QWidget* parent = nullptr);

    void showCensus(const TrainingCensus& census);
    /// A run has found this to be the automatic band, as where the user had low-rate recordings left out. It is shown
    /// until the recordings' common band changes.
    void showAutomaticBand(Band used);
    ComparisonPlan plan() const;
    /// Empty where it is automatic.
    std::optional<Band> band() const;

signals:
    void ticksChanged();

private:
    QWidget* makeBandFields();

    QLabel* m_census;
    QLabel* m_loneClasses;
    MethodList* m_recipes;
    MethodList* m_classifiers;
    QComboBox* m_bandKind;
    QDoubleSpinBox* m_lowKhz;
    QDoubleSpinBox* m_highKhz;
    QSpinBox* m_folds;
    QSpinBox* m_seed;
    QSpinBox* m_instances;
    std::optional<Band> m_commonBand;
};

} // namespace tymbal
