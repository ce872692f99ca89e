#pragma once

#include "DelayedJob.h"
#include "Desk.h"

#include <QPointer>

namespace tymbal {

class MeasurePanel;
class MeasurementsWindow;
class SegmentPane;

/// Annotate's Measure menu. It also keeps the panel, while that is showing, in step with the selection.
class Measuring : public QObject {
    Q_OBJECT

public:
    Measuring(const Desk& desk, MeasurePanel& panel, SegmentPane& segments, QMenu* menu);

private:
    void refresh();
    void begin(DisplayJobs& jobs);
    void showWindow();

    Desk m_desk;
    MeasurePanel& m_panel;
    std::optional<Span> m_highlight;
    QPointer<MeasurementsWindow> m_window;
    DelayedJob m_job;
};

} // namespace tymbal
