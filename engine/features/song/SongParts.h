#pragma once

#include "engine/core/Units.h"
#include "engine/dsp/Values.h"

#include <QStringList>

#include <span>
#include <vector>

/// What the parts of the `song` recipe share.
namespace tymbal::song {

/// What its tables are built for.
struct Scope {
    int sampleRate = 0;
    Band band;
    double windowSeconds = 0;

    bool operator==(const Scope&) const = default;
};

/// Takes an instance's features, family after family.
class FeatureWriter {
public:
    explicit FeatureWriter(std::span<float> out) : m_rest(out) {}
    /// What is not a number, as from samples of absurd size, is written as 0.
    FeatureWriter& operator<<(std::span<const float> values);

private:
    std::span<float> m_rest;
};

/// "f_family_00" and so on.
QStringList namesOf(const char* family, std::size_t count);

/// Corners for `count` triangles over `band`, evenly spaced in the square root of frequency: between the equal steps
/// that suit harmonics and the equal ratios that suit a wide band. They are in units of `unitHz`.
std::vector<double> frequencyCorners(std::size_t count, Band band, double unitHz);

/// Where `count` of TriangleBank::smoothing()'s means lie, when they cover the triangles between `corners`.
std::vector<double> middlesOf(std::span<const double> corners, std::size_t count);
/// "2.5 Hz", "31 Hz".
QString rateText(double hz);

/// Flat, with a quarter of its length spent in rising and falling.
Values tukeyWindow(std::size_t length);

} // namespace tymbal::song
