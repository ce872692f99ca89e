#pragma once

#include "widgets/timeline/SegmentMarks.h"

class QPainter;

namespace tymbal {

/// `share` of `over` on top of `under`.
QColor mixed(const QColor& under, const QColor& over, double share);
QColor withAlpha(QColor colour, double alpha);

/// Draws one lane's marks as bars, with their names where they fit: solid when confirmed, hollow when proposed, and
/// edged in `ink` when selected. `paper` is the colour behind them. The cost follows the row's length alone.
void paintLane(QPainter& painter, const QRectF& lane, const MarkRow& row, const SegmentMarks& marks,
               const QColor& paper, const QColor& ink);

/// Writes a name to the left of a lane, with the painter's pen.
void paintLaneName(QPainter& painter, const QRectF& lane, const QString& name);

enum class Outlines { All, Boxes };

/// Outlines the marks over a spectrogram, more faintly as they crowd, so that the sound always shows. `ink` stands out
/// from the spectrogram's background, and `line` is the width of the finest line.
void paintOutlines(QPainter& painter, const Viewport& viewport, const SegmentMarks& marks, const QColor& ink,
                   double line, Outlines which);

/// Draws the sides of `rect`, and its top and bottom too if it is `boxed`, just inside it.
void paintEdges(QPainter& painter, const QRectF& rect, bool boxed, const QColor& colour, double width);

} // namespace tymbal
