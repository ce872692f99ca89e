#include "engine/features/cepstra/Cepstrum.h"

#include "engine/core/numeric/Vectorised.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace tymbal {
namespace {

constexpr Vectorised weighedSum = [](std::span<const float> levels, const Cepstrum* cosines) -> Cepstrum {
    Cepstrum sums{};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        for (std::size_t k = 0; k < sums.size(); ++k)
            sums[k] += levels[i] * cosines[i][k];
    }
    return sums;
};

/// Splits each power into a power of two and a factor near 1, whose logarithm is a short series.
constexpr Vectorised takeLogarithms = [](std::span<float> powers) {
    constexpr auto rootOfHalf = std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2);
    constexpr int mantissaBits = 23;
    for (float& power : powers) {
        const auto bits = std::bit_cast<std::int32_t>(power < mostPower ? std::max(power, leastPower) : mostPower);
        const std::int32_t octaves = (bits - rootOfHalf) >> mantissaBits;
        const auto factor = std::bit_cast<float>(bits - (octaves << mantissaBits));
        const float z = (factor - 1) / (factor + 1);
        const float logarithm = z * (2 + z * z * (2.0F / 3 + z * z * (2.0F / 5)));
        power = (octaves * std::numbers::ln2_v<float> + logarithm) * (10 / std::numbers::ln10_v<float>);
    }
};

} // namespace

CosineTransform::CosineTransform(std::size_t levels) : m_cosines(levels)
{
    for (std::size_t i = 0; i < levels; ++i) {
        for (std::size_t k = 0; k < m_cosines[i].size(); ++k) {
            m_cosines[i][k] = static_cast<float>(std::sqrt((k == 0 ? 1.0 : 2.0) / levels) *
                                                 std::cos(std::numbers::pi * k * (i + 0.5) / levels));
        }
    }
}

Cepstrum CosineTransform::operator()(std::span<const float> levels) const
{
    return weighedSum(levels, m_cosines.data());
}

void toDecibels(std::span<float> powers)
{
    takeLogarithms(powers);
}

QStringList coefficientNames(const QString& kind, std::size_t first, std::size_t last)
{
    QStringList names;
    for (std::size_t k = first; k <= last; ++k)
        names << QString("f_%1_%2").arg(kind).arg(k, 2, 10, QChar('0'));
    return names;
}

} // namespace tymbal
