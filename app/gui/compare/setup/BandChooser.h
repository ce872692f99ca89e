#pragma once

#include "engine/core/Units.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace tymbal {

/// The automatic band, or the user's own. The choice is remembered in QSettings.
class BandChooser : public QWidget {
    Q_OBJECT

public:
    /// `group` is where its choice is kept.
    explicit BandChooser(const QString& group, QWidget* parent = nullptr);

    /// Empty where it is automatic.
    std::optional<Band> band() const;
    void setBand(std::optional<Band> band);
    /// What all the recordings have; empty where there are none.
    void setCommonBand(std::optional<Band> common);
    /// A run has found this to be the automatic band, as where the user had low-rate recordings left out. It is shown
    /// until the common band changes.
    void showAutomaticBand(Band used);

signals:
    void changed();

private:
    QComboBox* m_kind;
    QDoubleSpinBox* m_lowKhz;
    QDoubleSpinBox* m_highKhz;
    std::optional<Band> m_common;
};

} // namespace tymbal
