#include "widgets/explore/MapGeometry.h"

#include <QFontMetrics>

namespace tymbal {
namespace {

constexpr std::size_t mostNames = 128;
constexpr int cellsAcross = 24;

} // namespace

QRectF boundsOf(std::span<const Place> places)
{
    Place low = places.empty() ? Place() : places.front();
    Place high = low;
    for (const Place& place : places) {
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
    }
    const QRectF bounds(QPointF(low.x, low.y), QPointF(high.x, high.y));
    const double margin = low == high ? 1 : 0.01 * std::max(bounds.width(), bounds.height());
    return bounds.adjusted(-margin, -margin, margin, margin);
}

QTransform fitting(const QRectF& bounds, const QRectF& area)
{
    const double scale =
        std::min(std::max(area.width(), 1.0) / bounds.width(), std::max(area.height(), 1.0) / bounds.height());
    return {scale,
            0,
            0,
            -scale,
            area.center().x() - scale * bounds.center().x(),
            area.center().y() + scale * bounds.center().y()};
}

std::vector<NameAnchor> nameAnchors(std::span<const Place> places, const MapKey& key)
{
    if (key.categories.size() > mostNames)
        return {};
    struct Cell {
        QPointF sum;
        int count = 0;
    };
    const QRectF bounds = boundsOf(places);
    std::vector<std::array<Cell, std::size_t{cellsAcross} * cellsAcross>> grids(key.categories.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (key.marks[i].category < 0)
            continue;
        const auto column = static_cast<int>((places[i].x - bounds.left()) / bounds.width() * cellsAcross);
        const auto row = static_cast<int>((places[i].y - bounds.top()) / bounds.height() * cellsAcross);
        Cell& cell = grids[key.marks[i].category][row * cellsAcross + column];
        cell = {cell.sum + QPointF(places[i].x, places[i].y), cell.count + 1};
    }
    std::vector<NameAnchor> anchors;
    for (int category = 0; category < std::ssize(grids); ++category) {
        const Cell densest = std::ranges::max(grids[category], {}, &Cell::count);
        if (densest.count > 0 && key.categories[category].colour.isValid())
            anchors.push_back({category, densest.sum / densest.count});
    }
    std::ranges::stable_sort(anchors, std::greater(),
                             [&](const NameAnchor& anchor) { return key.categories[anchor.category].count; });
    return anchors;
}

std::vector<std::pair<int, QRect>> nameBoxes(const std::vector<NameAnchor>& anchors, const MapKey& key,
                                             const QTransform& toArea, const QRect& area, const QFontMetrics& metrics)
{
    std::vector<std::pair<int, QRect>> boxes;
    for (const auto& [category, place] : anchors) {
        const QPointF at = toArea.map(place);
        QRect box(0, 0, metrics.horizontalAdvance(key.categories[category].name) + metrics.height() / 2,
                  metrics.height());
        if (!QRectF(area).contains(at) || box.width() > area.width())
            continue;
        for (const int side : {-1, 1}) {
            box.moveCenter(at.toPoint() + QPoint(0, side * box.height()));
            box.moveLeft(std::clamp(box.left(), area.left(), area.left() + area.width() - box.width()));
            if (area.contains(box) &&
                std::ranges::none_of(boxes, [&](const auto& other) { return other.second.intersects(box); })) {
                boxes.emplace_back(category, box);
                break;
            }
        }
    }
    return boxes;
}

} // namespace tymbal
