#pragma once

#include "app/gui/annotate/AnnotateContext.h"

namespace tymbal {

struct MergePlan;

/// Shows the plan's differences, and makes those that the user takes one step of the history. Call it in a turn, with a
/// plan of the project as it is. With `addAll`, the user may choose that instead.
void reviewMerge(const AnnotateContext& context, MergePlan plan, const QString& source,
                 const std::function<void()>& addAll = {});

/// Has each project remember who changed it last, so that a colleague who merges it sees by whom.
void signEdits(const AnnotateContext& context);

/// Asks for a folder, and writes the project's deposit into it as a job.
void askToDeposit(const AnnotateContext& context);

} // namespace tymbal
