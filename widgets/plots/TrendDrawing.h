#pragma once

#include "engine/measure/report/MeasurementTables.h"
#include "widgets/plots/Drawing.h"

namespace tymbal {

/// A rate against temperature: a point for each recording and a line for each fit, in the labels' colours, over a
/// legend that gives the fits. The legend takes at most half the height. `rate` must have a trend in the report.
Drawing drawTrends(const MeasurementReport& report, Measure rate, QSize size, const PlotStyle& style);
/// The same for a paper, with the whole legend and a caption.
Drawing trendFigure(const MeasurementReport& report, Measure rate, const PageOptions& page);

} // namespace tymbal
