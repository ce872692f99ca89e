#pragma once

#include "engine/plate/Plate.h"

#include <QRectF>

namespace tymbal {

/// "2 s", "500 ms": with no more digits than it needs, and a space that does not break.
QString scaleText(double seconds);

/// Where the parts of a plate go, in points. It hangs on no sound, and is safe on any thread.
struct PlateLayout {
    /// How far left of a panel its axis has its title, and how long a line of a key is.
    static constexpr double titleEms = 2.9;
    static constexpr double swatchEms = 2;

    struct Words {
        QPointF start; ///< the left end of the baseline
        StyledText text;
    };
    /// Marks the part of a panel that others enlarge.
    struct Bracket {
        PanelPlace detail; ///< the first of them
        QRectF box;        ///< its ends point up from the bottom
        Words letters;
    };
    struct Panel {
        PanelPlace place;
        QRectF cell;                ///< with all its text
        QRectF area;                ///< the picture
        bool frequencyAxis = false; ///< a spectrogram goes without, after one of the same band
        Words letter;
        Words name;
        std::vector<Words> key; ///< for each curve, where a spectrum has several; its line is to the left
        std::vector<Bracket> brackets;
        std::optional<double> timeAxisY;
        double barSeconds = 0; ///< 0 where it has no scale bar
        QRectF bar;
        Words barText;
        /// A spectrogram's scale of shades, with the levels at its ends. Empty after one with the same shades.
        QRectF shades;
        std::array<Words, 2> shadeLevels;
    };

    QSizeF size;
    std::vector<Panel> panels; ///< in the order of Plate::places()

    static PlateLayout of(const Plate& plate);
    /// Null where there is none.
    const Panel* find(PanelPlace place) const;
};

} // namespace tymbal
