#include "widgets/timeline/painting/ColourMaps.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tymbal {
namespace {

/// A path through the Oklab colour space (Ottosson, 2020): lightness is a straight line, and chroma and hue (in
/// degrees) are Bézier curves.
struct Path {
    double firstLightness;
    double lastLightness;
    std::array<double, 5> chroma;
    std::array<double, 5> hue;
};

double bezier(std::array<double, 5> points, double share)
{
    for (std::size_t count = points.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i)
            points[i] = std::lerp(points[i], points[i + 1], share);
    }
    return points[0];
}

std::array<double, 3> linearRgb(double lightness, double chroma, double radians)
{
    const double a = chroma * std::cos(radians);
    const double b = chroma * std::sin(radians);
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    return {4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
            -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
            -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s};
}

int encoded(double linear)
{
    linear = std::clamp(linear, 0.0, 1.0);
    return qRound(255 * (linear < 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055));
}

ColourTable tableAlong(const Path& path)
{
    ColourTable table;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const double share = static_cast<double>(i) / (table.size() - 1);
        const double lightness = std::lerp(path.firstLightness, path.lastLightness, share);
        const double radians = bezier(path.hue, share) * std::numbers::pi / 180;
        // A colour that a screen cannot show gives up chroma, never lightness.
        double chroma = bezier(path.chroma, share);
        std::array<double, 3> rgb = linearRgb(lightness, chroma, radians);
        while (chroma > 0.001 && (std::ranges::min(rgb) < 0 || std::ranges::max(rgb) > 1)) {
            chroma *= 0.98;
            rgb = linearRgb(lightness, chroma, radians);
        }
        table[i] = qRgb(encoded(rgb[0]), encoded(rgb[1]), encoded(rgb[2]));
    }
    return table;
}

} // namespace

const ColourTable& colourTable(ColourMap map)
{
    static const std::array tables{tableAlong({0.14, 0.98, {0.025, 0.16, 0.21, 0.23, 0.06}, {270, 275, 365, 420, 465}}),
                                   tableAlong({0.15, 0.97, {0.035, 0.12, 0.06, 0.19, 0.12}, {275, 255, 200, 150, 105}}),
                                   tableAlong({1, 0.1, {}, {}}), tableAlong({0.1, 1, {}, {}})};
    return tables[static_cast<int>(map)];
}

QImage colourRamp(ColourMap map)
{
    const ColourTable& table = colourTable(map);
    return {reinterpret_cast<const uchar*>(table.data()), static_cast<int>(table.size()), 1, QImage::Format_RGB32};
}

QRgb inkOn(ColourMap map)
{
    return qGray(colourTable(map).front()) < 128 ? qRgb(255, 255, 255) : qRgb(0, 0, 0);
}

} // namespace tymbal
