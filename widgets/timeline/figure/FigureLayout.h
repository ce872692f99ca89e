#pragma once

#include "widgets/timeline/figure/Figure.h"

#include <QFont>

namespace tymbal {

/// Where the parts of a figure of sound go, in points. A panel that is left out has no height.
struct FigureLayout {
    struct KeyEntry {
        StyledText name;
        QColor colour;  ///< invalid for no swatch
        QPointF corner; ///< the top left of the swatch
    };
    /// The left end of a baseline, and what is written on it.
    using Line = std::pair<QPointF, StyledText>;

    QFont font;
    QRectF lanes, spectrogram, oscillogram, spectrum, colourBar;
    std::vector<KeyEntry> key; ///< takes a third of the height at most, and then counts the labels that it leaves out
    std::vector<Line> letters;
    std::vector<Line> caption;

    static FigureLayout of(const Figure& figure);
    /// With no key and no caption, so it does not hang on what the spectrogram is made with.
    static FigureLayout bare(const Figure& figure);

    /// The lowest panel that has time along it.
    QRectF timed() const
    {
        return oscillogram.height() > 0 ? oscillogram : spectrogram.height() > 0 ? spectrogram : lanes;
    }
};

} // namespace tymbal
