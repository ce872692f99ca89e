#pragma once

#include "engine/core/Units.h"

#include <functional>
#include <span>

namespace tymbal {

/// Puts steady noise in place of all that lies outside `kept`, as if its singer sang alone. A model knows songs in
/// noise, and would not know one with nothing at all around it. `density` gives the noise's mean square per Hz at a
/// frequency. The same sound always gives the same result.
void makeSolo(std::span<float> samples, int sampleRate, Band kept, const std::function<double(double)>& density);

} // namespace tymbal
