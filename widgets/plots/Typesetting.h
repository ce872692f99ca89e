#pragma once

#include "engine/core/text/StyledText.h"

class QFont;
class QPainter;
class QPointF;

/// Measures, shortens and draws text with italics in it. `font` is the upright one.
namespace tymbal {

/// Of the longest line.
double textWidth(const StyledText& text, const QFont& font);
/// On one line, with an ellipsis in the middle or at the end where it is wider than `width`.
StyledText elided(const StyledText& text, const QFont& font, double width, Qt::TextElideMode mode = Qt::ElideMiddle);
/// With line breaks in place of some spaces. A single word that is wider than `width` is elided.
StyledText wrapped(const StyledText& text, const QFont& font, double width);
int lineCount(const StyledText& text);
/// One line in the painter's font and pen, from the left end of its baseline.
void paintLine(QPainter& painter, QPointF start, const StyledText& line);

} // namespace tymbal
