#pragma once

#include "engine/core/data/LabelTree.h"

#include <optional>

class QWidget;

/// Modal dialogs, which give nothing when cancelled.
namespace tymbal {

/// `label`, which need not be in `labels` yet, with the name, rank, parent, colour and key that the user gives it.
/// The name is not empty, but may be another label's.
std::optional<Label> askLabelDetails(QWidget* parent, const LabelTree& labels, Label label);

/// A label to merge `leaving` into, which is neither it nor below it.
std::optional<LabelId> askMergeTarget(QWidget* parent, const LabelTree& labels, LabelId leaving);

} // namespace tymbal
