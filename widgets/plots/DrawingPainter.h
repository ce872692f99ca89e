#pragma once

#include "widgets/plots/Drawing.h"

class QPainter;

/// Paints the parts of a Drawing that QCustomPlot cannot, in the drawing's units and on any thread. Its colour maps
/// put a bitmap into PDF and SVG, and its labels have a single font.
namespace tymbal {

void paintShapes(QPainter& painter, const Drawing& drawing);
void paintHeatMaps(QPainter& painter, const Drawing& drawing);
/// With the labels and titles of all axes, and the names in legends.
void paintTexts(QPainter& painter, const Drawing& drawing);

} // namespace tymbal
