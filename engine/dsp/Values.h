#pragma once

#include <span>
#include <vector>

namespace tymbal {

/// A run of samples or levels, with arithmetic on all of them at once.
using Values = std::vector<float>;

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

} // namespace tymbal
