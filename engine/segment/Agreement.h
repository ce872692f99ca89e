#pragma once

#include "engine/core/Units.h"

#include <span>

namespace tymbal {

/// How well the ranges that a detector found agree with the true ones. Scores run from 0 to 1.
struct Agreement {
    std::size_t truths = 0;
    std::size_t found = 0;
    std::size_t matched = 0;

    double precision() const { return found == 0 ? 0 : static_cast<double>(matched) / found; }
    double recall() const { return truths == 0 ? 0 : static_cast<double>(matched) / truths; }
    double f1() const { return matched == 0 ? 0 : 2.0 * matched / (truths + found); }
    Agreement& operator+=(const Agreement& other);
};

/// Pairs each true range with at most one found range, whose start lies within a third of the true length of the true
/// start, and whose end lies within `endShare` of that length of the true end. Both lists are sorted by start.
Agreement agreementOf(std::span<const FrameRange> found, std::span<const FrameRange> truth, double endShare = HUGE_VAL);

} // namespace tymbal
