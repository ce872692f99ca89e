#pragma once

#include "app/gui/explore/MapRunner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace tymbal {

class BandChooser;
class MethodPicker;

/// What to put on a map, and how to lay it out.
class MapSetup : public QWidget {
    Q_OBJECT

public:
    explicit MapSetup(QWidget* parent = nullptr);

    MapRequest request() const;
    /// Without one, the band is the widest that all the recordings have.
    void setBand(std::optional<Band> band);
    /// Tells it the band of the last map, which the user's own then starts from.
    void showBand(Band band);
    /// Adds a tier to those offered, unless it is among them.
    void offerTier(const QString& tier);

signals:
    void changed();

private:
    QComboBox* m_scope;
    QCheckBox* m_unlabelled;
    MethodPicker* m_recipe;
    MethodPicker* m_augmentation;
    MethodPicker* m_method;
    BandChooser* m_band;
    QSpinBox* m_points;
    QSpinBox* m_seed;
};

} // namespace tymbal
