#pragma once

#include "engine/store/project/Project.h"

#include <span>

namespace tymbal {

/// Gives `label` to whatever made `spans` of a recording train as the class `className`: the confirmed segments there
/// with that label or one below it, or where the recording has no labelled segments, the recording as a whole.
/// `spans` are in order. Empty where nothing has that label now. Throws FileError.
Delta relabelSound(const Project& project, const Recording& recording, std::span<const Span> spans,
                   const QString& className, LabelId label);

} // namespace tymbal
