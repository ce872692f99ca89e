#include "widgets/explore/MarkStamper.h"

#include "widgets/explore/MapKey.h"

#include <QPainter>

namespace tymbal {
namespace {

constexpr int faintestCover = 24;

/// Red and blue are mixed in one multiplication, and green in another. `share` is of 256.
QRgb mixed(QRgb under, QRgb over, unsigned share)
{
    const auto channels = [&](unsigned mask) {
        return ((under & mask) * (256 - share) + (over & mask) * share) >> 8 & mask;
    };
    return 0xff000000 | channels(0xff00ff) | channels(0x00ff00);
}

} // namespace

MarkStamper::MarkStamper(QImage& image, double diameter)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits())),
      m_width(image.width()),
      m_height(image.height()),
      m_diameter(diameter),
      m_reach(static_cast<int>(0.8 * diameter) + 1)
{
}

std::vector<MarkStamper::Dab> MarkStamper::dabsOf(int shape, bool hollow) const
{
    QImage mask(2 * m_reach + 1, 2 * m_reach + 1, QImage::Format_ARGB32_Premultiplied);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(m_reach + 0.5, m_reach + 0.5);
    if (hollow)
        painter.strokePath(markPath(shape, 0.9 * m_diameter), QPen(Qt::black, std::max(1.0, m_diameter / 6)));
    else
        painter.fillPath(markPath(shape, m_diameter), Qt::black);
    painter.end();

    std::vector<Dab> dabs;
    for (int y = -m_reach; y <= m_reach; ++y) {
        for (int x = -m_reach; x <= m_reach; ++x) {
            if (const unsigned cover = qAlpha(mask.pixel(x + m_reach, y + m_reach)); cover >= faintestCover)
                dabs.push_back({x, y, static_cast<std::ptrdiff_t>(y) * m_width + x, cover});
        }
    }
    return dabs;
}

void MarkStamper::stamp(double x, double y, int shape, bool hollow, QRgb colour, int opacity)
{
    if (x < -m_reach || y < -m_reach || x >= m_width + m_reach || y >= m_height + m_reach)
        return;
    const std::size_t kind = 2 * shape + (hollow ? 1 : 0);
    if (kind >= m_stamps.size())
        m_stamps.resize(kind + 1);
    if (m_stamps[kind].empty())
        m_stamps[kind] = dabsOf(shape, hollow);

    const auto column = static_cast<int>(x);
    const auto row = static_cast<int>(y);
    const bool inside = column >= m_reach && row >= m_reach && column < m_width - m_reach && row < m_height - m_reach;
    const std::ptrdiff_t centre = static_cast<std::ptrdiff_t>(row) * m_width + column;
    for (const Dab& dab : m_stamps[kind]) {
        if (inside || (column + dab.x >= 0 && row + dab.y >= 0 && column + dab.x < m_width && row + dab.y < m_height)) {
            QRgb& pixel = m_pixels[centre + dab.offset];
            pixel = mixed(pixel, colour, (dab.cover + 1) * opacity >> 8);
        }
    }
}

} // namespace tymbal
