#pragma once

#include "Comparison.h"

/// The words in which a comparison's tables and plots speak of it.
namespace tymbal {

/// "0.821".
QString scoreText(double score);
/// "Random forest", or "Random forest, MFCC" where the comparison has several recipes.
QString trialTitle(const Comparison& comparison, const Trial& trial);
/// "per recording" or "per instance".
QString levelText(Level level);
/// "3 recordings", "1 instance".
QString countText(qint64 count, Level level);
/// What a reader must know to judge a figure of these trials, as sentences that follow the one on what it shows.
QString methodCaption(const Comparison& comparison, const std::vector<int>& trials);

} // namespace tymbal
