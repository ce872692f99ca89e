#pragma once

class QMenu;

namespace tymbal {

struct AnnotateContext;

/// Adds the command that applies the project's model to the current recording, or to the highlighted part of it, in
/// the background. What it finds arrives as proposals, in one step of the history.
void addIdentifyCommand(const AnnotateContext& context, QMenu* menu);

} // namespace tymbal
