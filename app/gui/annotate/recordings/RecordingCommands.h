#pragma once

#include "app/gui/annotate/AnnotateContext.h"

namespace tymbal {

class RecordingPane;

/// Fills `menu` with the commands that go between recordings and change the list of them.
void addRecordingCommands(const AnnotateContext& context, RecordingPane& pane, QMenu* menu);

} // namespace tymbal
