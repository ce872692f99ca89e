#pragma once

#include "widgets/plots/Drawing.h"

#include <QTimer>
#include <QWidget>

class QCustomPlot;

namespace tymbal {

/// Shows a Drawing through QCustomPlot, and asks for a new one whenever its size, font or palette changes. It draws
/// nothing, and costs next to nothing, until it is shown.
class PlotView : public QWidget {
    Q_OBJECT

public:
    using Source = std::function<Drawing(QSize, const PlotStyle&)>;

    explicit PlotView(Source source, QWidget* parent = nullptr);

    /// Asks for a new drawing soon, once however often it is called.
    void refresh() { m_timer.start(); }

protected:
    bool event(QEvent* event) override;

private:
    void redraw();

    Source m_source;
    QTimer m_timer;
    QCustomPlot* m_plot = nullptr;
};

/// `drawing` at `scale` pixels a unit.
QImage imageOf(const Drawing& drawing, double scale);
/// Paints a drawing in a paper style as paintFigure() does. In PDF and SVG all of it is shapes and text.
[[nodiscard]] std::function<void()> paintForFile(const QString& path, const Drawing& drawing, int dpi);

} // namespace tymbal
