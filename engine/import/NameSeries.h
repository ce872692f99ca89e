#pragma once

#include "engine/core/data/Recording.h"

#include <span>
#include <vector>

namespace tymbal {

/// Files that share a name but for a running number, such as Beetle01_001.wav and Beetle01_002.wav.
struct NameSeries {
    QString name;                     ///< the shared part, which can name their group
    std::vector<std::size_t> members; ///< two or more
    /// Whether the names and lengths say that these are cuts of one recording. If not, they may as well be separate
    /// recordings that were numbered, such as cricket_1.wav and cricket_2.wav.
    bool likelyCuts = false;
};

/// `classNames` holds each recording's label, or an empty name. Dates and times are not running numbers.
std::vector<NameSeries> findNameSeries(std::span<const Recording* const> recordings, const QStringList& classNames);

} // namespace tymbal
