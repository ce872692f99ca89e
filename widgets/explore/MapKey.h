#pragma once

#include "engine/core/text/StyledText.h"

#include <QColor>
#include <QPainterPath>

#include <vector>

namespace tymbal {

struct Collection;
struct SoundMap;

enum class ColourBy { Label, Status, Recording, Group, Variant };

struct MapCategory {
    QString name;
    QColor colour;         ///< on dark paper; invalid for the grey of what has no label
    int shape = 0;         ///< for markPath()
    int count = 0;         ///< of points
    StyledText styledName; ///< in italics, for a label that is a species or a genus
};

/// Which mark each point of a map has. Marks differ in shape as well as in colour, so that they can be told apart
/// without seeing colour, and where there are more categories than colours.
struct MapKey {
    struct Mark {
        int category = -1;   ///< -1 for a point that is not shown
        bool hollow = false; ///< a proposal
    };

    std::vector<MapCategory> categories; ///< each has points; labels are in taxonomic order
    std::vector<Mark> marks;             ///< for each point
};

/// `rank` is as for raisedLabels(), and counts only for ColourBy::Label. Linear.
MapKey keyFor(const SoundMap& map, const Collection& collection, ColourBy by, const QString& rank);

/// A category's colour, made to stand out from `paper`.
QColor colourOn(const QColor& paper, const QColor& colour);
/// A shape around the origin, with about the area of a circle of `diameter`. Shapes repeat.
QPainterPath markPath(int shape, double diameter);
/// The size of a mark, in pixels, on a map of this many points seen whole.
double markDiameter(std::size_t points);
/// The order in which to draw `count` points, so that no class lies all over another.
std::vector<int> drawingOrder(std::size_t count);

} // namespace tymbal
