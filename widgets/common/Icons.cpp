#include "widgets/common/Icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tymbal {
namespace {

/// Draws SVG elements on a 20 by 20 grid, where "currentColor" is the palette's text colour at the time.
class Drawing : public QIconEngine {
public:
    explicit Drawing(QString elements) : m_elements(std::move(elements)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        const QString svg =
            QString(R"(<svg viewBox="0 0 20 20" width="%1" height="%1" color="%2" stroke="%2" fill="none" )"
                    R"(stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">%3</svg>)")
                .arg(QString::number(size.width()), ink.name(), m_elements);
        QPixmap picture;
        if (QPixmapCache::find(svg, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(svg.toUtf8()).render(&painter);
        painter.end();
        QPixmapCache::insert(svg, picture);
        return picture;
    }

    QIconEngine* clone() const override { return new Drawing(m_elements); }

private:
    QString m_elements;
};

QString outline(const char* path)
{
    return QString(R"(<path d="%1"/>)").arg(path);
}

QString solid(const char* path, double opacity = 1)
{
    return QString(R"(<path d="%1" fill="currentColor" fill-opacity="%2"/>)").arg(path).arg(opacity);
}

QString elementsOf(Glyph glyph)
{
    const QString lens = R"(<circle cx="8.5" cy="8.5" r="5.7"/>)" + outline("M12.8 12.8 17.3 17.3");
    switch (glyph) {
    case Glyph::Play:
        return solid("M5.5 3.5 16.5 10 5.5 16.5z");
    case Glyph::Stop:
        return solid("M5 5h10v10H5z");
    case Glyph::Loop:
        return outline(
            "M3 10V9a3 3 0 0 1 3-3h10.5M14 3.3 16.7 6 14 8.7M17 10v1a3 3 0 0 1-3 3H3.5M6 11.3 3.3 14 6 16.7");
    case Glyph::Listening:
        return outline("M3.2 13v-3a6.8 6.8 0 0 1 13.6 0v3") + solid("M3.2 12h2.6v5H3.2zM14.2 12h2.6v5h-2.6z");
    case Glyph::Draw:
        return R"(<path d="M6 2.5h8v15H6z" fill="currentColor" fill-opacity=".25" stroke="none"/>)" +
               outline("M6 2.5v15M14 2.5v15");
    case Glyph::DrawBox:
        return solid("M3.5 6h13v8h-13z", 0.25);
    case Glyph::Select:
        return outline("M5 3v13l3.4-3.2 2.1 4.7 2.2-1-2.1-4.6H15z");
    case Glyph::Snap:
        return outline("M4 3.5V11a6 6 0 0 0 12 0V3.5h-3.5V11a2.5 2.5 0 0 1-5 0V3.5zM4 7h3.5M12.5 7H16");
    case Glyph::ZoomIn:
        return lens + outline("M6 8.5h5M8.5 6v5");
    case Glyph::ZoomOut:
        return lens + outline("M6 8.5h5");
    case Glyph::ZoomToSelection:
        return outline("M3 7V4h3.5M17 7V4h-3.5M3 13v3h3.5M17 13v3h-3.5") + solid("M8 8h4v4H8z", 0.25);
    case Glyph::ZoomToFit:
        return outline("M2.5 4v12M17.5 4v12M5.5 10h9M8 7.5 5.5 10 8 12.5M12 7.5 14.5 10 12 12.5");
    case Glyph::Display:
        return R"(<circle cx="10" cy="10" r="7"/>)" + solid("M10 3a7 7 0 0 1 0 14z");
    case Glyph::Undo:
        return outline("M7 4 3.5 7.5 7 11M3.8 7.5H12a4.2 4.2 0 0 1 0 8.5H8");
    case Glyph::Redo:
        return outline("M13 4 16.5 7.5 13 11M16.2 7.5H8a4.2 4.2 0 0 0 0 8.5h4");
    case Glyph::Add:
        return outline("M4.5 10h11M10 4.5v11");
    }
    return {};
}

} // namespace

QIcon icon(Glyph glyph)
{
    return QIcon(new Drawing(elementsOf(glyph)));
}

QIcon swatch(const QColor& colour)
{
    return QIcon(new Drawing(QString(R"(<circle cx="10" cy="10" r="9" fill="%1" stroke="%2"/>)")
                                 .arg(colour.name(), colour.darker(140).name())));
}

QIcon applicationIcon()
{
    return QIcon(":/tymbal.svg");
}

} // namespace tymbal
