#pragma once

#include "engine/core/data/Exclusions.h"
#include "engine/segment/Detector.h"

namespace tymbal {

/// For each of `spans`, which are in order, the pulses that `detector` hears in it: in order and apart. It listens in
/// the span's own band where it has one, and never beyond `band` or in what is `excluded`. Spans that lie close
/// together are heard in one pass, so a thousand labelled syllables cost no more than the stretch that holds them.
std::vector<std::vector<FrameRange>> pulsesIn(std::span<const Span> spans, AudioReader& audio, const Detector& detector,
                                              Band band, const Exclusions& excluded, const Progress& progress);

/// Makes one of `ranges`, which are in order, wherever fewer than `gap` frames part them.
void joinAcross(Frame gap, std::vector<FrameRange>& ranges);

/// The part of `band` that lies in `limits`; none where it has no width.
std::optional<Band> bandWithin(Band band, Band limits);

} // namespace tymbal
