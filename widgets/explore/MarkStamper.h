#pragma once

#include <QImage>

#include <vector>

namespace tymbal {

/// Stamps a map's marks straight into an image, many times as fast as QPainter draws them. Each shape is smoothed once,
/// and marks lie on whole pixels.
class MarkStamper {
public:
    /// `image` is in Format_RGB32, and must outlive this. `diameter` is in its pixels.
    MarkStamper(QImage& image, double diameter);

    /// `opacity` is from 0 to 256. What lies outside the image is cut off.
    void stamp(double x, double y, int shape, bool hollow, QRgb colour, int opacity);

private:
    struct Dab {
        int x = 0;
        int y = 0;
        std::ptrdiff_t offset = 0; ///< in the image's pixels
        unsigned cover = 0;        ///< 0 to 255
    };

    std::vector<Dab> dabsOf(int shape, bool hollow) const;

    QRgb* m_pixels;
    int m_width;
    int m_height;
    double m_diameter;
    int m_reach;
    std::vector<std::vector<Dab>> m_stamps; ///< for each shape, solid and then hollow; made when first needed
};

} // namespace tymbal
