#pragma once

#include "engine/learn/maps/MapMethod.h"
#include "widgets/explore/MapKey.h"

#include <QTransform>

class QFontMetrics;

/// What a map on the screen and an exported one have in common.
namespace tymbal {

/// Never of no width or no height.
QRectF boundsOf(std::span<const Place> places);
/// Shows `bounds` as large as fits in the middle of `area`, on one scale for both axes, with y upwards.
QTransform fitting(const QRectF& bounds, const QRectF& area);

/// Where a category's points are densest.
struct NameAnchor {
    int category = 0;
    QPointF place;
};

/// The largest category first; none where there are too many to name. Linear.
std::vector<NameAnchor> nameAnchors(std::span<const Place> places, const MapKey& key);

/// Boxes for the categories' names, beside their anchors and inside `area`. One that would cover another is left out.
std::vector<std::pair<int, QRect>> nameBoxes(const std::vector<NameAnchor>& anchors, const MapKey& key,
                                             const QTransform& toArea, const QRect& area, const QFontMetrics& metrics);

} // namespace tymbal
