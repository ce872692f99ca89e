#pragma once

#include <optional>

namespace tymbal {

/// How a span of sound is made fit to hear. The steps apply in this order: band, heterodyne, slowdown, gain.
struct AuditionOptions {
    static constexpr int mostSlowdown = 20;

    bool loop = false;
    bool bandOnly = false; ///< only the span's band, where it has one
    int slowdown = 1;      ///< 1 to mostSlowdown; lowers the pitch by the same factor
    bool heterodyne = false;
    /// The frequency that heterodyning moves to 0 Hz. Without one, it is set just below the sound's peak in its band.
    std::optional<double> heterodyneHz;
    double gainDb = 0;

    bool operator==(const AuditionOptions&) const = default;
};

} // namespace tymbal
