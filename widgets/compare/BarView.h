#pragma once

#include "widgets/compare/BarPlot.h"

#include <QScrollArea>

namespace tymbal {

class PlotView;

/// A bar plot, which scrolls where it is too tall.
class BarView : public QScrollArea {
    Q_OBJECT

public:
    explicit BarView(QWidget* parent = nullptr);

    void setPlot(BarPlot plot);
    const BarPlot& plot() const { return m_plot; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    BarPlot m_plot;
    PlotView* m_view;
};

} // namespace tymbal
