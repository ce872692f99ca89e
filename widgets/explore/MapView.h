#pragma once

#include "widgets/explore/MapScene.h"
#include "widgets/tiles/ThumbnailStore.h"
#include "widgets/tiles/TileModel.h"

#include <QWidget>

namespace tymbal {

/// Shows a map of sounds. Hovering shows a point's spectrogram, dragging lassoes, the wheel zooms and the right or
/// middle button pans. The points are drawn into an image that is kept, so hovering and lassoing only copy it.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// `tileOf` tells what sound a point is.
    explicit MapView(TileModel::Source tileOf, QWidget* parent = nullptr);

    /// Starts afresh, with no places, no selection and no zoom.
    void reset(MapKey key);
    /// For the same points. All categories are highlighted again.
    void setKey(MapKey key);
    /// Categories are named only on a map that has `settled`.
    void setPlaces(std::vector<Place> places, bool settled);
    /// With none, all are.
    void setHighlighted(const std::vector<int>& categories);
    /// Both take points in rising order.
    void select(std::vector<int> points);
    void deselect(const std::vector<int>& points) { combine(points, Qt::ControlModifier); }
    /// Rings one point, or with -1 none.
    void setMarked(int point);
    void setNamesShown(bool shown);
    void setThumbnailLook(std::optional<Band> band, ColourMap colourMap);
    void zoomBy(double factor) { zoomAbout(rect().center(), factor); }
    void zoomToFit();

    const MapScene& scene() const { return m_scene; }
    /// The point under the mouse, or -1.
    int hovered() const { return m_hovered; }
    QTransform toPixels() const;
    QPointF positionOf(int point) const;

signals:
    void selectionChanged();
    void playRequested(int point);
    void openRequested(int point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double diameter() const;
    int pointAt(QPointF position) const;
    void redraw();
    void hover(int point);
    void zoomAbout(QPointF position, double factor);
    void panBy(QPointF pixels);
    void combine(const std::vector<int>& points, Qt::KeyboardModifiers modifiers);
    void drawImage();
    void paintCard(QPainter& painter);

    TileModel::Source m_tileOf;
    MapScene m_scene;
    QRectF m_bounds = boundsOf({});
    std::vector<NameAnchor> m_anchors;
    bool m_settled = false;
    bool m_namesShown = false;
    double m_zoom = 1;
    QPointF m_shift; ///< of the map's middle from the view's, in pixels

    QImage m_image;
    bool m_imageIsStale = true;
    QPolygonF m_lasso;
    bool m_dragged = false;
    std::optional<QPointF> m_grip; ///< while panning
    int m_hovered = -1;
    int m_marked = -1;

    ThumbnailStore m_thumbnails;
    std::optional<Band> m_band;
    ColourMap m_colourMap = ColourMap::Ember;
};

} // namespace tymbal
