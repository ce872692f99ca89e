#pragma once

#include "widgets/timeline/DisplaySettings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace tymbal {

/// A compact form for DisplaySettings.
class DisplayOptions : public QWidget {
    Q_OBJECT

public:
    explicit DisplayOptions(QWidget* parent = nullptr);

    DisplaySettings settings() const;
    /// Emits nothing.
    void setSettings(const DisplaySettings& settings);

signals:
    void changed(const tymbal::DisplaySettings& settings);

private:
    void edited();

    QComboBox* m_colours;
    QComboBox* m_size;
    QComboBox* m_shape;
    QCheckBox* m_automaticRange;
    QSpinBox* m_floor;
    QSpinBox* m_ceiling;
    QCheckBox* m_logarithmic;
    QCheckBox* m_flatten;
};

} // namespace tymbal
