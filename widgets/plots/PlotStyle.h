#pragma once

#include "engine/core/text/StyledText.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace tymbal {

/// The type and colours of a plot. Lengths are in its own units: pixels on screen, quarter points on paper.
struct PlotStyle {
    /// Plots are laid out in whole units, and whole points would be too coarse for small type.
    static constexpr int unitsPerPoint = 4;
    static constexpr double unitsPerMm = unitsPerPoint * 72 / 25.4;

    QFont font; ///< has a pixel size
    QColor paper;
    QColor ink;
    double penWidth = 1;
    int smallestType = 9; ///< that can be read

    static PlotStyle onScreen(const QWidget& widget);
    /// Black on white, whatever the theme.
    static PlotStyle onPaper(double textPoints);

    /// `count` times the size of the type.
    int ems(double count) const { return qRound(count * font.pixelSize()); }
    int lineHeight() const;
    /// Of its longest line.
    int widthOf(const StyledText& text) const;
    /// With an ellipsis in the middle, where it is wider than `width`.
    StyledText elided(const StyledText& text, int width) const;
    QFont boldFont() const;

    /// From the paper at 0 to the ink at 1.
    QColor grey(double share) const;
    /// From the paper at 0 to the blue that stands out most from it at 1. The least share above 0 can be seen.
    QColor heat(double share) const;
};

} // namespace tymbal
