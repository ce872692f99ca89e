#pragma once

#include <QStringList>

#include <array>
#include <span>
#include <vector>

namespace tymbal {

/// The first coefficients of the cosine transform of a spectrum's levels.
using Cepstrum = std::array<float, 40>;

/// The orthonormal DCT-II. Safe on several threads at once.
class CosineTransform {
public:
    explicit CosineTransform(std::size_t levels);

    /// `levels` are as many as it was made for.
    Cepstrum operator()(std::span<const float> levels) const;

private:
    std::vector<Cepstrum> m_cosines; ///< for each level, what it adds to each coefficient
};

/// Powers are kept between these, so that every level is finite.
inline constexpr float leastPower = 1e-10F;
inline constexpr float mostPower = 1e30F;

/// Turns powers into decibels, to within 0.0001, several times as fast as std::log10. NaN counts as mostPower.
void toDecibels(std::span<float> powers);

/// "f_mfcc_00" and so on, for the coefficients from `first` to `last`.
QStringList coefficientNames(const QString& kind, std::size_t first, std::size_t last);

} // namespace tymbal
