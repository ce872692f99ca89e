#include "widgets/explore/MapDrawing.h"

#include "engine/explore/SoundMap.h"

#include <QFontMetrics>
#include <QObject>
#include <QSet>

namespace tymbal {
namespace {

constexpr std::size_t mostInKey = 120;
/// The width on the screen, in pixels, at which marks have the size that markDiameter() gives.
constexpr double screenWidth = 750;

void addMarks(Drawing& drawing, const MapScene& scene, const QTransform& toPage, double diameter)
{
    std::vector<QPainterPath> paths;
    paths.reserve(scene.key.categories.size());
    for (const MapCategory& category : scene.key.categories)
        paths.push_back(markPath(category.shape, diameter));
    // A mark that a later one all but covers is left out, which keeps the files of large maps small.
    QSet<QPoint> covered;
    std::vector<PlotShape> fromTop;
    for (const bool highlighted : {true, false}) {
        for (auto point = scene.order.rbegin(); point != scene.order.rend(); ++point) {
            const auto [category, hollow] = scene.key.marks[*point];
            const QPointF at = toPage.map(QPointF(scene.places[*point].x, scene.places[*point].y));
            const QPoint cell = (3 * at / diameter).toPoint();
            if (category < 0 || scene.isHighlighted(category) != highlighted || covered.contains(cell))
                continue;
            covered << cell;
            const QColor colour = highlighted ? colourOn(drawing.style.paper, scene.key.categories[category].colour)
                                              : drawing.style.grey(0.14);
            fromTop.push_back({paths[category].translated(at), hollow ? QColor() : colour, hollow ? colour : QColor()});
        }
    }
    drawing.shapes.assign(fromTop.rbegin(), fromTop.rend());
}

void addNames(Drawing& drawing, const MapScene& scene, const QTransform& toPage, const QRect& area)
{
    QColor veil = drawing.style.paper;
    veil.setAlpha(170);
    for (const auto& [category, box] : nameBoxes(scene.highlightedAmong(nameAnchors(scene.places, scene.key)),
                                                 scene.key, toPage, area, QFontMetrics(drawing.style.font))) {
        QPainterPath path;
        path.addRect(box);
        drawing.shapes.push_back({path, veil});
        drawing.texts.push_back({box, scene.key.categories[category].styledName});
    }
}

/// In columns at the foot. False where there are too many categories.
bool addKey(Drawing& drawing, const MapScene& scene, int left)
{
    const PlotStyle& style = drawing.style;
    std::vector<MapCategory> shown;
    int width = 0;
    for (int i = 0; i < std::ssize(scene.key.categories); ++i) {
        if (!scene.isHighlighted(i))
            continue;
        StyledText& name = shown.emplace_back(scene.key.categories[i]).styledName;
        name = style.elided(name, drawing.size.width() - left - style.ems(2));
        width = std::max(width, style.widthOf(name) + style.ems(2));
    }
    if (shown.empty() || shown.size() > mostInKey)
        return shown.empty();
    const int columns = std::max(1, (drawing.size.width() - left) / width);
    const int rows = (static_cast<int>(shown.size()) + columns - 1) / columns;
    for (int i = 0; i < std::ssize(shown); ++i) {
        const QRect cell(left + i / rows * width, drawing.size.height() + i % rows * style.lineHeight(), width,
                         style.lineHeight());
        drawing.shapes.push_back(
            {markPath(shown[i].shape, style.ems(0.7)).translated(cell.left() + style.ems(0.5), cell.center().y()),
             colourOn(style.paper, shown[i].colour)});
        drawing.texts.push_back(
            {cell.adjusted(style.ems(1.3), 0, 0, 0), shown[i].styledName, Qt::AlignLeft | Qt::AlignVCenter});
    }
    drawing.size.rheight() += rows * style.lineHeight() + style.ems(0.3);
    return true;
}

Drawing mapOnPaper(const MapScene& scene, const MapLayout& layout, bool named, const QString& caption,
                   const PageOptions& page, const PlotStyle& style)
{
    const QRectF bounds = boundsOf(scene.places);
    const int side = style.lineHeight() + style.ems(1);
    const int width = std::max(page.room().width(), style.ems(16));
    QRect area(side, style.ems(0.6), width - side - style.ems(0.6), 0);
    area.setHeight(qRound(area.width() * std::clamp(bounds.height() / bounds.width(), 0.5,
                                                    scene.key.categories.size() > 60 ? 0.7 : 0.85)));

    const auto [across, down] = axisTitles(layout);
    Drawing drawing{.size = {width, area.bottom() + side},
                    .style = style,
                    .scatterCharts = {{{area, {.title = across}, {.title = down}}}}};
    const QTransform toPage = fitting(bounds, area.marginsRemoved(QMargins(1, 1, 1, 1) * style.ems(1)));
    addMarks(drawing, scene, toPage, markDiameter(scene.places.size()) * area.width() / screenWidth);
    if (named)
        addNames(drawing, scene, toPage, area);
    QStringList sentences{caption};
    if (std::ranges::any_of(scene.key.marks, &MapKey::Mark::hollow))
        sentences << QObject::tr("Hollow marks are proposals.");
    if (!addKey(drawing, scene, side))
        sentences << QObject::tr("There are too many kinds of mark for a key.");
    drawing.setCaption(sentences.join(' '), page);
    return drawing;
}

} // namespace

std::array<QString, 2> axisTitles(const MapLayout& layout)
{
    const auto title = [&](int axis) {
        const auto& shares = layout.placement.varianceShares;
        return shares ? QObject::tr("PC %1 (%2% of the variance)").arg(axis + 1).arg(qRound(100 * (*shares)[axis]))
                      : mapMethods().info(layout.method.id).title + ' ' + QString::number(axis + 1);
    };
    return {title(0), title(1)};
}

Drawing mapFigure(const MapScene& scene, const MapLayout& layout, bool named, const QString& caption,
                  const PageOptions& page)
{
    return fittedToPage(page,
                        [&](const PlotStyle& style) { return mapOnPaper(scene, layout, named, caption, page, style); });
}

} // namespace tymbal
