#include "app/gui/help/FittedImages.h"

#include "app/gui/help/Manual.h"

#include <QApplication>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QTextFrame>

namespace tymbal {
namespace {

QString fileOf(const QTextFormat& format)
{
    return manual::resourceOf(format.toImageFormat().name());
}

} // namespace

FittedImages::FittedImages(QTextDocument& document) : QObject(&document)
{
    document.documentLayout()->registerHandler(QTextFormat::ImageObject, this);
}

QSizeF FittedImages::intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format)
{
    const QTextFrameFormat frame = document->rootFrame()->frameFormat();
    const QSize size = QImageReader(fileOf(format)).size();
    const int room = std::max(1, static_cast<int>(document->textWidth() - frame.leftMargin() - frame.rightMargin()));
    return size.scaled(std::min(size.width(), room), size.height(), Qt::KeepAspectRatio);
}

void FittedImages::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/, int /*position*/,
                              const QTextFormat& format)
{
    const QRect place(rect.topLeft().toPoint(), rect.size().toSize());
    const QSize pixels = place.size() * painter->device()->devicePixelRatio();
    const QString key = fileOf(format) + '@' + QString::number(pixels.width());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(fileOf(format)).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPixmapCache::insert(key, picture);
    }
    painter->drawPixmap(place, picture);
    painter->setPen(QApplication::palette().color(QPalette::Disabled, QPalette::Text));
    painter->drawRect(place.adjusted(0, 0, -1, -1));
}

} // namespace tymbal
