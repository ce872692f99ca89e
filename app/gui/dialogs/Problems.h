#pragma once

#include "engine/core/Error.h"
#include "widgets/common/Banner.h"

#include <vector>

namespace tymbal {

/// A notice of `text`. Where there are problems it is a warning, which names the first and has all in its details.
Notice withProblems(const QString& text, const std::vector<FileError>& problems);

} // namespace tymbal
