#pragma once

#include "engine/features/Recipe.h"

namespace tymbal {

/// A rough power spectrum of the material, up to its own Nyquist frequency, from `probes` short windows spread over its
/// spans; what lies outside a span's box is left out. Empty where the file cannot be read, which is reported when its
/// features are extracted.
std::vector<double> probeSpectrum(const Material& material, int probes);

} // namespace tymbal
