#include "widgets/export/FigureFile.h"

#include "engine/core/Error.h"
#include "engine/core/Files.h"
#include "engine/core/text/NumberText.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QSvgGenerator>

namespace tymbal {
namespace {

constexpr int pointsPerInch = 72;

void writePicture(const QString& path, const QImage& image, bool isPng)
{
    writeFile(path, [&](QIODevice& file) {
        QImageWriter writer(&file, isPng ? "png" : "tiff");
        if (!isPng)
            writer.setCompression(1); // LZW, which loses nothing and which journals ask for
        if (!writer.write(image))
            throw FileError(path, QObject::tr("cannot be written (%1)").arg(writer.errorString()));
    });
}

} // namespace

void saveFigure(const QString& path, QSizeF sizePoints, int dpi, const std::function<void(QPainter&)>& paint)
{
    QPainter painter;
    paintFigure(path, sizePoints, dpi, painter, [&] { paint(painter); })();
}

std::function<void()> paintFigure(const QString& path, QSizeF sizePoints, int dpi, QPainter& painter,
                                  const std::function<void()>& paint)
{
    const auto paintPage = [&](QPaintDevice& device, double scale) {
        const PlainNumbers plain;
        painter.begin(&device);
        const QScopeGuard ending([&] { painter.end(); });
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.scale(scale, scale);
        painter.fillRect(QRectF({}, sizePoints), Qt::white);
        paint();
    };
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "png" || format == "tif" || format == "tiff") {
        const double scale = static_cast<double>(dpi) / pointsPerInch;
        const QSizeF pixels = sizePoints * scale;
        if (pixels.width() * pixels.height() > mostFigurePixels)
            throw FileError(path, QObject::tr("would have over 200 million pixels; lower its size or resolution"));
        QImage image(pixels.toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        paintPage(image, scale);
        image.setDotsPerMeterX(qRound(dpi / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        return [path, image, isPng = format == "png"] { writePicture(path, image, isPng); };
    }
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == "pdf") {
        QPdfWriter pdf(&file);
        pdf.setCreator("Tymbal");
        pdf.setPageSize(QPageSize(sizePoints, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPage(pdf, static_cast<double>(pdf.resolution()) / pointsPerInch);
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(pointsPerInch);
        svg.setSize(sizePoints.toSize());
        svg.setViewBox(QRectF({}, sizePoints));
        svg.setTitle(QObject::tr("Figure"));
        svg.setDescription(QObject::tr("Made with Tymbal"));
        paintPage(svg, 1);
    } else {
        throw FileError(path, QObject::tr("must end in .png, .tif, .pdf or .svg"));
    }
    return [path, bytes = file.data()] { writeFile(path, bytes); };
}

QStringList figureNameFilters()
{
    return {QObject::tr("PNG picture (*.png)"), QObject::tr("PDF document (*.pdf)"), QObject::tr("SVG drawing (*.svg)"),
            QObject::tr("TIFF picture (*.tif *.tiff)")};
}

} // namespace tymbal
