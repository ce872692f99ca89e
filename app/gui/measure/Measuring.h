#pragma once

#include "app/gui/annotate/AnnotateContext.h"
#include "widgets/timeline/DelayedJob.h"

#include <QPointer>

namespace tymbal {

class MeasurePanel;
class MeasurementsWindow;
class SegmentPane;

/// Annotate's Measure menu. It also keeps the panel, while that is showing, in step with the selection.
class Measuring : public QObject {
    Q_OBJECT

public:
    Measuring(const AnnotateContext& context, MeasurePanel& panel, SegmentPane& segments, QMenu* menu);

private:
    void refresh();
    void begin(Runner& jobs);
    void showWindow();

    AnnotateContext m_context;
    MeasurePanel& m_panel;
    std::optional<Span> m_highlight;
    QPointer<MeasurementsWindow> m_window;
    DelayedJob m_job;
};

} // namespace tymbal
