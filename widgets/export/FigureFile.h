#pragma once

#include <QSizeF>
#include <QString>

#include <functional>

class QPainter;

namespace tymbal {

/// The most pixels that a PNG or TIFF figure may have.
inline constexpr double mostFigurePixels = 200e6;

/// Saves what `paint` draws as PNG, TIFF, PDF or SVG, by the suffix of `path`, whole or not at all. The page is white
/// and one unit of the painter is a point (1/72 inch), so give fonts a pixel size. `dpi` is the resolution of the first
/// two. Throws FileError.
void saveFigure(const QString& path, QSizeF sizePoints, int dpi, const std::function<void(QPainter&)>& paint);
/// The same in two halves, for what only the GUI thread can paint. This paints into memory, with a painter of the
/// caller's own class, which is active only while `paint` runs. Its result writes the file, on any thread.
[[nodiscard]] std::function<void()> paintFigure(const QString& path, QSizeF sizePoints, int dpi, QPainter& painter,
                                                const std::function<void()>& paint);

/// The formats of saveFigure, as a file dialog's filters.
QStringList figureNameFilters();

} // namespace tymbal
