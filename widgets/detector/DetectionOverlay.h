#pragma once

#include "engine/segment/Segmentation.h"

#include <QWidget>

namespace tymbal {

class TimelineView;

/// Draws a detector's preview over a timeline, which owns it and still gets the mouse. Each singer's envelope and
/// threshold cover the waveform. Its band is ruled on the spectrogram, with a row of dashes for the sounds found.
class DetectionOverlay : public QWidget {
public:
    /// It starts hidden.
    explicit DetectionOverlay(TimelineView& timeline);

    /// Shows it. It keeps to its place in the recording when the view moves.
    void setSingers(std::vector<Singer> singers, int sampleRate);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const TimelineView& m_timeline;
    std::vector<Singer> m_singers; ///< the highest band first
    int m_sampleRate = 0;
};

} // namespace tymbal
