#pragma once

#include "widgets/jobs/Runner.h"

class QWidget;

namespace tymbal {

/// Runs `write`, which must own all that it uses, while `dialog` takes no input. The runner belongs to the dialog.
void saveWhileDisabled(QWidget& dialog, Runner& runner, const std::function<void()>& write,
                       const std::function<void()>& saved, const Runner::Failure& failed);

} // namespace tymbal
