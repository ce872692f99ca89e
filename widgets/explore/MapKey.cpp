#include "widgets/explore/MapKey.h"

#include "engine/core/numeric/Random.h"
#include "engine/core/text/TaxonNames.h"
#include "engine/explore/SoundMap.h"
#include "widgets/plots/SeriesColours.h"

#include <QObject>
#include <QTransform>

#include <numeric>

namespace tymbal {
namespace {

constexpr int shapeCount = 12;

/// Categories in order, some perhaps without points, and the one of any point.
struct Sorting {
    std::vector<MapCategory> categories;
    std::function<int(const MapPoint&)> categoryOf;

    int add(const QString& name) { return add(name, seriesColours[categories.size() % seriesColours.size()]); }
    int add(const QString& name, const QColor& colour)
    {
        categories.push_back({.name = name, .colour = colour, .styledName = name});
        return static_cast<int>(categories.size()) - 1;
    }
};

Sorting byLabel(const SoundMap& map, const LabelTree& labels, const QString& rank)
{
    Sorting sorting;
    std::map<LabelId, int> indices{{LabelId::None, sorting.add(QObject::tr("No label"), {})}};
    for (const LabelId id : labels.inOrder()) {
        indices[id] = sorting.add(labels.nameOf(id), labels.find(id)->colour);
        sorting.categories.back().styledName = styledName(labels, id);
    }
    std::map<LabelId, int> raised;
    for (const auto& [id, above] : raisedLabels(labels, rank))
        raised[id] = indices[above];
    sorting.categoryOf = [&map, raised](const MapPoint& point) mutable { return raised[map.items[point.item].label]; };
    return sorting;
}

Sorting byStatus(const SoundMap& map)
{
    Sorting sorting;
    for (const QString& name : {QObject::tr("Labelled"), QObject::tr("Proposed")})
        sorting.add(name);
    sorting.add(QObject::tr("No label"), {});
    sorting.categoryOf = [&map](const MapPoint& point) {
        const MapItem& item = map.items[point.item];
        return item.proposed ? 1 : 2 * static_cast<int>(item.label == LabelId::None);
    };
    return sorting;
}

Sorting byRecording(const SoundMap& map)
{
    Sorting sorting;
    std::map<RecordingId, int> indices;
    for (const Sound& sound : map.dataset.sounds) {
        if (!indices.contains(sound.recording.id))
            indices[sound.recording.id] = sorting.add(sound.recording.fileName());
    }
    sorting.categoryOf = [&map, indices](const MapPoint& point) { return indices.at(map.recordingOf(point).id); };
    return sorting;
}

Sorting byGroup(const SoundMap& map)
{
    Sorting sorting{{}, [&map](const MapPoint& point) { return map.dataset.sounds[point.sound].group; }};
    for (const QString& group : map.dataset.groups)
        sorting.add(group);
    return sorting;
}

Sorting byVariant()
{
    Sorting sorting{{}, [](const MapPoint& point) { return std::min(point.variant, 1); }};
    for (const QString& name : {QObject::tr("Original"), QObject::tr("Augmented")})
        sorting.add(name);
    return sorting;
}

Sorting sortingFor(const SoundMap& map, const Collection& collection, ColourBy by, const QString& rank)
{
    switch (by) {
    case ColourBy::Status:
        return byStatus(map);
    case ColourBy::Recording:
        return byRecording(map);
    case ColourBy::Group:
        return byGroup(map);
    case ColourBy::Variant:
        return byVariant();
    case ColourBy::Label:
        break;
    }
    return byLabel(map, collection.labels, rank);
}

/// Neighbours in the key differ in shape, and so, while shapes last, do those of one colour.
void chooseShapes(std::vector<MapCategory>& categories)
{
    std::map<QRgb, int> next;
    for (MapCategory& category : categories) {
        if (category.colour.isValid())
            category.shape = next.try_emplace(category.colour.rgb(), next.size()).first->second++ % shapeCount;
    }
}

QPainterPath polygon(int corners, double radius, double degrees)
{
    QPolygonF points;
    for (int corner = 0; corner <= corners; ++corner)
        points << QLineF::fromPolar(radius, degrees + 360.0 * corner / corners).p2();
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

} // namespace

MapKey keyFor(const SoundMap& map, const Collection& collection, ColourBy by, const QString& rank)
{
    Sorting sorting = sortingFor(map, collection, by, rank);
    MapKey key{{}, std::vector<MapKey::Mark>(map.points.size())};
    for (std::size_t i = 0; i < map.points.size(); ++i) {
        if (const MapItem& item = map.items[map.points[i].item]; !item.gone) {
            key.marks[i] = {sorting.categoryOf(map.points[i]), item.proposed && by == ColourBy::Label};
            ++sorting.categories[key.marks[i].category].count;
        }
    }
    std::vector<int> kept;
    for (const MapCategory& category : sorting.categories) {
        kept.push_back(static_cast<int>(key.categories.size()));
        if (category.count > 0)
            key.categories.push_back(category);
    }
    for (MapKey::Mark& mark : key.marks)
        mark.category = mark.category < 0 ? -1 : kept[mark.category];
    chooseShapes(key.categories);
    return key;
}

QColor colourOn(const QColor& paper, const QColor& colour)
{
    if (!colour.isValid())
        return {0x8c, 0x8c, 0x8c};
    if (paper.lightness() < 128)
        return qGray(colour.rgb()) < 80 ? QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), 140) : colour;
    // All darken alike, which keeps the differences of lightness that colour-blind readers go by.
    return QColor::fromHsvF(colour.hsvHueF(), std::min(1.0F, 1.3F * colour.hsvSaturationF()), 0.86F * colour.valueF());
}

QPainterPath markPath(int shape, double diameter)
{
    const double radius = diameter / 2;
    QPainterPath path;
    switch (shape % shapeCount) {
    case 0:
        path.addEllipse({}, radius, radius);
        return path;
    case 1:
        return polygon(3, 1.4 * radius, 90);
    case 2:
        return polygon(4, 1.22 * radius, 45);
    case 3:
        return polygon(3, 1.4 * radius, 270);
    case 4:
        return polygon(4, 1.25 * radius, 0);
    case 6:
        return polygon(3, 1.4 * radius, 180);
    case 7:
        return polygon(3, 1.4 * radius, 0);
    case 8:
        return QTransform().rotate(45).map(markPath(5, diameter));
    case 9:
        return polygon(4, 1.22 * radius, 45) * QTransform::fromScale(1.45, 0.6);
    case 10:
        return polygon(4, 1.22 * radius, 45) * QTransform::fromScale(0.6, 1.45);
    case 11:
        return polygon(3, 1.3 * radius, 90).united(polygon(3, 1.3 * radius, 270));
    default:
        path.setFillRule(Qt::WindingFill);
        path.addRect(-1.15 * radius, -0.38 * radius, 2.3 * radius, 0.76 * radius);
        path.addRect(-0.38 * radius, -1.15 * radius, 0.76 * radius, 2.3 * radius);
        return path.simplified();
    }
}

double markDiameter(std::size_t points)
{
    return std::clamp(50 / std::pow(points + 1.0, 0.26), 3.0, 10.0);
}

std::vector<int> drawingOrder(std::size_t count)
{
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    Random(1).shuffle(order);
    return order;
}

} // namespace tymbal
