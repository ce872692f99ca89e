#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>
#include <vector>

namespace tymbal {

/// Each class's probability in each of some predictions, in steps of 1/10,000 that add up to 1. A run can have a
/// thousand of these, mostly of zeros, so they are held compressed.
struct Probabilities {
    static constexpr int steps = 10'000;

    QByteArray packed;

    /// Adds one prediction's probabilities to `table`.
    static void append(std::vector<std::uint16_t>& table, std::span<const double> probabilities);
    static Probabilities pack(std::span<const std::uint16_t> table);
    /// Prediction after prediction. Empty unless it holds `count` numbers.
    std::vector<std::uint16_t> unpack(std::size_t count) const;
};

} // namespace tymbal
