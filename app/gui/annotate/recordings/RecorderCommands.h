#pragma once

#include "app/gui/annotate/AnnotateContext.h"

namespace tymbal {

class RecordingPane;

/// Adds to `menu` the commands that supply what a recorder did not note: temperatures and time expansion.
void addRecorderCommands(const AnnotateContext& context, RecordingPane& pane, QMenu* menu);

} // namespace tymbal
