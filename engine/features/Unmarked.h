#pragma once

#include "engine/features/Extraction.h"

/// Labelled sound as a new recording would present it: with no boxes, no chosen channel and no drawn edges. The marks
/// say only which of the recording's instances are of the class. Every test and every calibration uses these.
namespace tymbal {

/// The equal parts, of at most 30 s, in which a new recording is cut and classified.
std::vector<FrameRange> piecesOf(const AudioFormat& format);
/// The instances of one stretch of a new recording.
std::vector<Span> cutWhole(const Recipe& recipe, const QString& path, const AudioFormat& format, const Span& stretch,
                           const Analysis& analysis, const Progress& progress, const Exclusions& excluded = {});

/// At least one instance, in order: those whose middle lies in one of the class's bouts or, for a bout with none, the
/// nearest. A bout is a run of spans less than a second apart, so a song counts alike on whichever tier it was marked.
/// Throws FileError.
std::vector<Span> cutUnmarked(const Recipe& recipe, const Material& material, const Analysis& analysis,
                              const Progress& progress);
/// As extract(), for any of the spans that cutUnmarked() gave. No row depends on which others are asked for.
Instances extractUnmarked(const Recipe& recipe, AudioReader& audio, std::vector<Span> spans, const Analysis& analysis,
                          const Progress& progress, std::span<const Variant> variants, std::uint64_t seed,
                          const Exclusions& excluded = {});

} // namespace tymbal
