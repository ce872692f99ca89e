#pragma once

#include "widgets/explore/MapGeometry.h"

class QImage;

namespace tymbal {

/// A map's points, their marks, and which of them stand out. Every query is one pass over the points.
struct MapScene {
    std::vector<Place> places; ///< none, or as many as the key has marks
    MapKey key;
    std::vector<int> order;        ///< of drawing
    std::vector<bool> highlighted; ///< for each category; empty where all are
    std::vector<int> selection;    ///< in rising order

    bool isHighlighted(int category) const { return category >= 0 && (highlighted.empty() || highlighted[category]); }

    /// The highlighted point nearest to `position` and within `reach` of it, or -1.
    int pointAt(QPointF position, double reach, const QTransform& toPixels) const;
    /// The highlighted points inside `lasso` and inside an area of `size`, in rising order.
    std::vector<int> pointsIn(const QPolygonF& lasso, QSize size, const QTransform& toPixels) const;
    std::vector<int> highlightedPoints() const;
    std::vector<NameAnchor> highlightedAmong(std::vector<NameAnchor> anchors) const;

    /// Fills `image`. Points that are not highlighted are faint and grey, and those outside a selection are paler.
    void draw(QImage& image, const QTransform& toPixels, double diameter, const QColor& paper, const QColor& ink) const;
};

} // namespace tymbal
