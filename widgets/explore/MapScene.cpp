#include "widgets/explore/MapScene.h"

#include "widgets/explore/MarkStamper.h"

#include <QPainter>

namespace tymbal {
namespace {

/// Of 256.
constexpr int usualOpacity = 215;
constexpr int unselectedOpacity = 130;
constexpr int dimmedOpacity = 14;
/// Up to this many selected points are ringed. More would be a blot.
constexpr std::size_t mostRings = 5000;

/// QTransform::map, for a transform that only scales and shifts, without the call and the test of its type.
class Projection {
public:
    explicit Projection(const QTransform& transform)
        : m_scale(transform.m11(), transform.m22()), m_shift(transform.dx(), transform.dy())
    {
    }

    QPointF operator()(Place place) const
    {
        return {m_scale.x() * place.x + m_shift.x(), m_scale.y() * place.y + m_shift.y()};
    }

private:
    QPointF m_scale;
    QPointF m_shift;
};

} // namespace

int MapScene::pointAt(QPointF position, double reach, const QTransform& toPixels) const
{
    const Projection project(toPixels);
    double least = reach * reach;
    int nearest = -1;
    for (int point = 0; point < std::ssize(places); ++point) {
        const QPointF offset = project(places[point]) - position;
        if (const double square = QPointF::dotProduct(offset, offset);
            square < least && isHighlighted(key.marks[point].category)) {
            least = square;
            nearest = point;
        }
    }
    return nearest;
}

std::vector<int> MapScene::pointsIn(const QPolygonF& lasso, QSize size, const QTransform& toPixels) const
{
    // Filling the lasso once is far quicker than testing each point against hundreds of edges.
    QImage mask(size, QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(lasso, Qt::WindingFill);
    painter.end();

    const Projection project(toPixels);
    std::vector<int> inside;
    for (int point = 0; point < std::ssize(places); ++point) {
        const QPointF at = project(places[point]);
        if (at.x() >= 0 && at.y() >= 0 && at.x() < size.width() && at.y() < size.height() &&
            mask.constScanLine(static_cast<int>(at.y()))[static_cast<int>(at.x())] != 0 &&
            isHighlighted(key.marks[point].category))
            inside.push_back(point);
    }
    return inside;
}

std::vector<int> MapScene::highlightedPoints() const
{
    std::vector<int> points;
    for (int point = 0; point < std::ssize(places); ++point) {
        if (isHighlighted(key.marks[point].category))
            points.push_back(point);
    }
    return points;
}

std::vector<NameAnchor> MapScene::highlightedAmong(std::vector<NameAnchor> anchors) const
{
    std::erase_if(anchors, [this](const NameAnchor& anchor) { return !isHighlighted(anchor.category); });
    return anchors;
}

void MapScene::draw(QImage& image, const QTransform& toPixels, double diameter, const QColor& paper,
                    const QColor& ink) const
{
    image.fill(paper);
    if (places.empty())
        return;
    std::vector<QRgb> colours;
    colours.reserve(key.categories.size());
    for (const MapCategory& category : key.categories)
        colours.push_back(colourOn(paper, category.colour).rgb());
    std::vector<bool> selected(places.size());
    for (const int point : selection)
        selected[point] = true;

    const Projection project(toPixels);
    const auto stamp = [&](MarkStamper& stamper, int point, bool hollow, QRgb colour, int opacity) {
        const QPointF at = project(places[point]);
        stamper.stamp(at.x(), at.y(), key.categories[key.marks[point].category].shape, hollow, colour, opacity);
    };
    MarkStamper marks(image, diameter);
    const QRgb inkRgb = ink.rgb();
    for (int point = 0; point < std::ssize(places) && !highlighted.empty(); ++point) {
        if (const int category = key.marks[point].category; category >= 0 && !highlighted[category])
            stamp(marks, point, false, inkRgb, dimmedOpacity);
    }
    const auto drawThose = [&](bool inSelection, int opacity) {
        for (const int point : order) {
            const auto [category, hollow] = key.marks[point];
            if (selected[point] == inSelection && (inSelection ? category >= 0 : isHighlighted(category)))
                stamp(marks, point, hollow, colours[category], opacity);
        }
    };
    drawThose(false, selection.size() > 1 ? unselectedOpacity : usualOpacity);
    if (selection.empty())
        return;
    MarkStamper rings(image, diameter + 2.5 * image.devicePixelRatio());
    for (const int point : selection) {
        if (key.marks[point].category >= 0 && selection.size() <= mostRings)
            stamp(rings, point, true, inkRgb, 256);
    }
    drawThose(true, 256);
}

} // namespace tymbal
