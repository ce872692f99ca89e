#pragma once

#include "Comparison.h"
#include "Drawing.h"

namespace tymbal {

/// The indices of the trials from the best down: by accuracy at `level`, then by macro F1.
std::vector<int> ranking(const Comparison& comparison, Level level);

/// Bars of accuracy and macro F1 against the baseline, best first, for as many trials as `size` has room to name.
Drawing drawScores(const Comparison& comparison, Level level, QSize size, const PlotStyle& style);
/// The same for a paper, with every trial and a caption.
Drawing scoreFigure(const Comparison& comparison, Level level, const PageOptions& page);

} // namespace tymbal
