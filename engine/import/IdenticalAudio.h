#pragma once

#include "engine/core/Progress.h"
#include "engine/core/data/Recording.h"

#include <span>
#include <vector>

namespace tymbal {

/// The sets, each of two or more indices into `recordings`, whose samples are the same, whatever their file formats.
/// Only files of equal length are opened, and only those that agree in a short probe are read whole. Files that cannot
/// be read are in no set.
std::vector<std::vector<std::size_t>> findIdenticalAudio(std::span<const Recording* const> recordings,
                                                         const Progress& progress);

} // namespace tymbal
