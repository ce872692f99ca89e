#pragma once

#include "engine/compare/report/ComparisonText.h"

/// The words that only a comparison's figures and views need.
namespace tymbal {

/// "3 recordings", "1 instance".
QString countText(qint64 count, Level level);
/// Whether these trials are alike in `facet`.
bool isShared(const Comparison& comparison, const std::vector<int>& trials, Facet facet);
/// The recordings, their validation and the band that each of these trials really used, as a sentence.
QString dataCaption(const Comparison& comparison, const std::vector<int>& trials);
/// What a reader must know to judge a figure of these trials, as sentences that follow the one on what it shows.
QString methodCaption(const Comparison& comparison, const std::vector<int>& trials);

} // namespace tymbal
