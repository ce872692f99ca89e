#pragma once

#include "engine/core/Progress.h"
#include "engine/core/data/Recording.h"
#include "engine/core/numeric/MatrixForward.h"

#include <functional>

namespace tymbal {

/// How many frames mfccFrames() gives.
Frame mfccFrameCount(const AudioFormat& format);

/// The 40 MFCCs of every frame of a recording, as librosa.feature.mfcc(y, sr, n_mfcc=40) gives them for the mean of
/// its channels at its own rate: centred frames of 2,048 samples, 512 apart, and a floor 80 dB below the whole
/// recording's loudest mel band. `take` gets them in order, some columns at a time, on the calling thread.
///
/// No frame is known until the floor is, so the mel levels wait in a temporary file in `scratchFolder`, at 256 bytes a
/// frame; memory stays at a few megabytes for any length. Throws FileError and Cancelled.
void mfccFrames(const Recording& recording, const QString& scratchFolder,
                const std::function<void(const arma::fmat&)>& take, const Progress& progress);

} // namespace tymbal
