#pragma once

#include "Units.h"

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

using Values = std::vector<float>;

/// Takes a row's values, family after family.
class RowWriter {
public:
    explicit RowWriter(std::span<float> row) : m_rest(row) {}
    /// What is not a number, as from samples of absurd size, is written as 0.
    RowWriter& operator<<(std::span<const float> values);

private:
    std::span<float> m_rest;
};

/// "f_family_00" and so on.
QStringList namesOf(const char* family, std::size_t count);

/// Corners for `count` triangles over `band`, evenly spaced in the square root of frequency: between the equal steps
/// that suit harmonics and the equal ratios that suit a wide band. They are in units of `unitHz`.
std::vector<double> frequencyCorners(std::size_t count, Band band, double unitHz);

/// Flat, with a quarter of its length spent in rising and falling.
Values tukeyWindow(std::size_t length);

/// The natural logarithm of each of `values` plus `floor`, which is above 0, to within 1e-5.
Values logsOf(Values values, float floor);
Values rootsOf(Values values);
Values powersOf(Values values, float exponent);
Values productsOf(std::span<const float> a, std::span<const float> b);
/// `values` times `factor`, plus `shift`.
Values scaled(Values values, float factor, float shift = 0);
/// Adds `values` times `factor` to `sums`.
void addTo(std::span<float> sums, std::span<const float> values, float factor = 1);
/// The mean of the products of `a` and as many of `b`.
float meanProduct(std::span<const float> a, std::span<const float> b);

} // namespace tymbal::song
