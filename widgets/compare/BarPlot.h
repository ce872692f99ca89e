#pragma once

#include "widgets/plots/Drawing.h"

namespace tymbal {

/// Named rows of level bars from 0, each with its number, before any layout.
struct BarPlot {
    static constexpr std::size_t mostSeries = 7;

    std::vector<StyledText> rows;
    std::vector<BarSeries> series; ///< a single one needs no name
    QString axisTitle;
    double axisEnd = 1;
    QString lineName; ///< of a dashed line across the bars; empty for none
    double lineValue = 0;
    QString caption;

    /// In the next colour of a set that the colour-blind can tell apart.
    BarSeries& addSeries(const QString& name);
};

/// As wide as `room`. It fills the height where that keeps the bars slim, and is taller where they need more.
Drawing drawBars(const BarPlot& plot, QSize room, const PlotStyle& style);
/// The same for a paper, with a caption. To fit the page, rows go into two columns, then bars lose their numbers, and
/// then the type shrinks.
Drawing barFigure(const BarPlot& plot, const PageOptions& page);

} // namespace tymbal
