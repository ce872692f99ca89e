#pragma once

#include "engine/dsp/audition/AuditionOptions.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace tymbal {

/// A compact form, made for a drop-down, for every listening option but `loop`, which it hands back as it was given.
class ListeningOptions : public QWidget {
    Q_OBJECT

public:
    explicit ListeningOptions(QWidget* parent = nullptr);

    AuditionOptions options() const;
    /// Does not emit changed().
    void setOptions(const AuditionOptions& options);

signals:
    /// The user has changed something.
    void changed(const tymbal::AuditionOptions& options);

private:
    void layOut();
    void edited();

    bool m_loop = false;
    QCheckBox* m_bandOnly;
    QSpinBox* m_slowdown;
    QCheckBox* m_heterodyne;
    QCheckBox* m_automatic;
    QDoubleSpinBox* m_frequency;
    QSlider* m_gain;
    QLabel* m_gainText;
};

} // namespace tymbal
