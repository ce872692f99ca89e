#pragma once

#include <vector>

namespace tymbal {

/// The tapers of a spectrogram's windows (Harris, 1978). The numbers are stored in settings.
enum class WindowShape { Hann = 0, Hamming = 1, BlackmanHarris = 2, Rectangular = 3 };

/// The periodic window, scaled so that a full-scale sine has a power of 1 in its FFT bin.
std::vector<float> calibratedWindow(WindowShape shape, int size);

/// How many bins' worth of noise each bin collects.
double noiseBandwidth(WindowShape shape);

} // namespace tymbal
