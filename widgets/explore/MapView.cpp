#include "widgets/explore/MapView.h"

#include "widgets/timeline/painting/Axes.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tymbal {
namespace {

constexpr int margin = 18;
constexpr double mostZoom = 500;
constexpr double largestDiameter = 11;
constexpr QSize cardPicture(230, 120);
constexpr qsizetype cardBytes = qsizetype{16} << 20;

} // namespace

MapView::MapView(TileModel::Source tileOf, QWidget* parent)
    : QWidget(parent), m_tileOf(std::move(tileOf)), m_thumbnails([this] { update(); }, cardBytes)
{
    setAccessibleName(tr("Map of sounds"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(240, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapView::reset(MapKey key)
{
    m_scene = {.order = drawingOrder(key.marks.size())};
    m_hovered = m_marked = -1;
    m_settled = false;
    setKey(std::move(key));
    zoomToFit();
    emit selectionChanged();
}

void MapView::setKey(MapKey key)
{
    m_scene.key = std::move(key);
    m_scene.highlighted.clear();
    m_hovered = -1;
    setPlaces(std::move(m_scene.places), m_settled);
    std::vector<int> shown = m_scene.selection;
    if (std::erase_if(shown, [this](int point) { return m_scene.key.marks[point].category < 0; }) > 0)
        select(std::move(shown));
}

void MapView::setPlaces(std::vector<Place> places, bool settled)
{
    m_scene.places = std::move(places);
    m_settled = settled;
    m_bounds = boundsOf(m_scene.places);
    m_anchors = settled ? nameAnchors(m_scene.places, m_scene.key) : std::vector<NameAnchor>();
    redraw();
}

void MapView::setHighlighted(const std::vector<int>& categories)
{
    m_scene.highlighted.assign(categories.empty() ? 0 : m_scene.key.categories.size(), false);
    for (const int category : categories)
        m_scene.highlighted[category] = true;
    redraw();
}

void MapView::select(std::vector<int> points)
{
    m_scene.selection = std::move(points);
    redraw();
    emit selectionChanged();
}

void MapView::setMarked(int point)
{
    m_marked = point;
    update();
}

void MapView::setNamesShown(bool shown)
{
    m_namesShown = shown;
    redraw();
}

void MapView::setThumbnailLook(std::optional<Band> band, ColourMap colourMap)
{
    m_band = band;
    m_colourMap = colourMap;
}

void MapView::zoomToFit()
{
    m_zoom = 1;
    m_shift = {};
    redraw();
}

QPointF MapView::positionOf(int point) const
{
    return toPixels().map(QPointF(m_scene.places[point].x, m_scene.places[point].y));
}

QTransform MapView::toPixels() const
{
    QRectF area({}, m_zoom * QSizeF(width() - 2 * margin, height() - 2 * margin));
    area.moveCenter(QRectF(rect()).center() + m_shift);
    return fitting(m_bounds, area);
}

double MapView::diameter() const
{
    return std::min(markDiameter(m_scene.places.size()) * std::pow(m_zoom, 0.35), largestDiameter);
}

int MapView::pointAt(QPointF position) const
{
    return m_scene.pointAt(position, diameter() / 2 + 5, toPixels());
}

void MapView::redraw()
{
    m_imageIsStale = true;
    update();
}

void MapView::hover(int point)
{
    if (std::exchange(m_hovered, point) != point)
        update();
}

void MapView::zoomAbout(QPointF position, double factor)
{
    factor = std::clamp(m_zoom * factor, 1.0, mostZoom) / m_zoom;
    m_zoom *= factor;
    panBy((factor - 1) * (QRectF(rect()).center() + m_shift - position));
}

void MapView::panBy(QPointF pixels)
{
    // Some of the map always stays in view, and zooming right out brings it back to the middle.
    const QSizeF reach = toPixels().mapRect(m_bounds).size() / 2 * std::min(1.0, 2 * (m_zoom - 1));
    m_shift = {std::clamp(m_shift.x() + pixels.x(), -reach.width(), reach.width()),
               std::clamp(m_shift.y() + pixels.y(), -reach.height(), reach.height())};
    m_hovered = -1;
    redraw();
}

void MapView::combine(const std::vector<int>& points, Qt::KeyboardModifiers modifiers)
{
    std::vector<int> result;
    if (modifiers.testFlag(Qt::ShiftModifier))
        std::ranges::set_union(m_scene.selection, points, std::back_inserter(result));
    else if (modifiers.testFlag(Qt::ControlModifier))
        std::ranges::set_difference(m_scene.selection, points, std::back_inserter(result));
    else
        result = points;
    select(std::move(result));
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide)
        hover(-1);
    else if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        redraw();
    return QWidget::event(event);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    m_dragged = false;
    if (event->button() == Qt::LeftButton) {
        m_lasso = {event->position()};
    } else {
        m_grip = event->position();
        setCursor(Qt::ClosedHandCursor);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (m_grip) {
        panBy(position - *m_grip);
        m_grip = position;
    } else if (m_lasso.empty()) {
        hover(pointAt(position));
    } else if (m_dragged || (position - m_lasso.first()).manhattanLength() >= QApplication::startDragDistance()) {
        m_dragged = true;
        m_hovered = -1;
        m_lasso << position;
        update();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    m_grip.reset();
    setCursor(Qt::CrossCursor);
    const QPolygonF lasso = std::exchange(m_lasso, {});
    update();
    if (lasso.empty() || event->button() != Qt::LeftButton)
        return;
    if (m_dragged)
        return combine(m_scene.pointsIn(lasso, size(), toPixels()), event->modifiers());

    const int point = pointAt(event->position());
    const bool plain = event->modifiers() == Qt::NoModifier;
    // Listening to one of a lasso's points keeps the lasso.
    if (!plain || !std::ranges::binary_search(m_scene.selection, point))
        combine(point < 0 ? std::vector<int>() : std::vector{point}, event->modifiers());
    if (point >= 0 && plain)
        emit playRequested(point);
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const int point = pointAt(event->position()); point >= 0 && event->button() == Qt::LeftButton)
        emit openRequested(point);
    else
        mousePressEvent(event);
}

void MapView::wheelEvent(QWheelEvent* event)
{
    zoomAbout(event->position(), std::exp2(event->angleDelta().y() / 360.0));
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const double step = std::min(width(), height()) / 6.0;
    switch (event->key()) {
    case Qt::Key_Left:
        return panBy({step, 0});
    case Qt::Key_Right:
        return panBy({-step, 0});
    case Qt::Key_Up:
        return panBy({0, step});
    case Qt::Key_Down:
        return panBy({0, -step});
    default:
        QWidget::keyPressEvent(event);
    }
}

void MapView::drawImage()
{
    const double ratio = devicePixelRatioF();
    if (m_image.size() != size() * ratio)
        m_image = QImage(size() * ratio, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    QColor paper = palette().color(QPalette::Active, QPalette::Base);
    const QColor ink = palette().color(QPalette::Active, QPalette::Text);
    m_scene.draw(m_image, toPixels() * QTransform::fromScale(ratio, ratio), diameter() * ratio, paper, ink);
    m_imageIsStale = false;
    if (!m_namesShown)
        return;

    QPainter painter(&m_image);
    painter.setFont(captionFont(font()));
    painter.setPen(ink);
    paper.setAlpha(170);
    const std::vector<NameAnchor> anchors = m_scene.highlightedAmong(m_anchors);
    for (const auto& [category, box] : nameBoxes(anchors, m_scene.key, toPixels(), rect(), painter.fontMetrics())) {
        const MapCategory& named = m_scene.key.categories[category];
        painter.fillRect(box, paper);
        painter.fillRect(box.adjusted(0, 1, 2 - box.width(), -1), colourOn(paper, named.colour));
        painter.drawText(box, Qt::AlignCenter, named.name);
    }
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_imageIsStale || m_image.size() != size() * devicePixelRatioF())
        drawImage();
    QPainter painter(this);
    painter.drawImage(0, 0, m_image);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    if (m_lasso.size() > 1) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), 40));
        painter.drawPolygon(m_lasso, Qt::WindingFill);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette().text(), 0));
    painter.drawPolyline(m_lasso);
    for (const int point : {m_marked, m_hovered}) {
        if (point < 0 || m_scene.places.empty())
            continue;
        for (const QPen& pen : {QPen(palette().base(), 4), QPen(palette().text(), 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(positionOf(point), diameter() / 2 + 5, diameter() / 2 + 5);
        }
    }
    if (m_hovered >= 0)
        paintCard(painter);
    m_thumbnails.dropStale();
}

void MapView::paintCard(QPainter& painter)
{
    constexpr int padding = 6;
    constexpr int gap = 18;
    const SoundTile tile = m_tileOf(m_hovered);
    const int lineHeight = fontMetrics().height();
    QRect card({}, cardPicture + QSize(2 * padding, 2 * padding + 2 * lineHeight + 2));
    const QPoint at = positionOf(m_hovered).toPoint();
    card.moveTo(std::max(0, at.x() + gap + card.width() < width() ? at.x() + gap : at.x() - gap - card.width()),
                std::max(0, at.y() + gap + card.height() < height() ? at.y() + gap : at.y() - gap - card.height()));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRect picture(card.topLeft() + QPoint(padding, padding), cardPicture);
    paintThumbnail(painter, picture,
                   m_thumbnails.find({tile.path, tile.span, cardPicture * devicePixelRatioF(), m_band, m_colourMap}),
                   m_colourMap);
    QRect line(picture.left(), picture.bottom() + 4, picture.width(), lineHeight);
    painter.setPen(palette().color(QPalette::WindowText));
    for (const QString& text : {tile.caption, tile.detail}) {
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, line.width()));
        painter.setFont(captionFont(font()));
        line.translate(0, lineHeight);
    }
}

} // namespace tymbal
