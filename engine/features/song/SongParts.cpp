#include "engine/features/song/SongParts.h"

#include <QObject>

#include <numbers>

namespace tymbal::song {

FeatureWriter& FeatureWriter::operator<<(std::span<const float> values)
{
    Q_ASSERT(values.size() <= m_rest.size());
    std::ranges::transform(values, m_rest.begin(), [](float value) { return std::isfinite(value) ? value : 0; });
    m_rest = m_rest.subspan(values.size());
    return *this;
}

QStringList namesOf(const char* family, std::size_t count)
{
    QStringList names;
    for (std::size_t i = 0; i < count; ++i)
        names << QString::asprintf("f_%s_%02zu", family, i);
    return names;
}

std::vector<double> frequencyCorners(std::size_t count, Band band, double unitHz)
{
    std::vector<double> corners(count + 2);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double root =
            std::lerp(std::sqrt(band.lowHz), std::sqrt(band.highHz), static_cast<double>(i) / (count + 1));
        corners[i] = root * root / unitHz;
    }
    return corners;
}

std::vector<double> middlesOf(std::span<const double> corners, std::size_t count)
{
    std::vector<double> middles;
    for (std::size_t i = 0; i < count; ++i) {
        const double place = (i + 0.5) * (corners.size() - 2) / count + 0.5;
        const auto below = static_cast<std::size_t>(place);
        middles.push_back(std::lerp(corners[below], corners[below + 1], place - below));
    }
    return middles;
}

QString rateText(double hz)
{
    return QObject::tr("%L1 Hz").arg(hz, 0, 'f', hz < 10 ? 1 : 0);
}

Values tukeyWindow(std::size_t length)
{
    Values window(length, 1);
    const std::size_t slope = length / 8;
    for (std::size_t i = 0; i < slope; ++i)
        window[i] = window[length - 1 - i] = 0.5F - 0.5F * std::cos(std::numbers::pi_v<float> * (i + 0.5F) / slope);
    return window;
}

} // namespace tymbal::song
