#pragma once

#include "app/cli/Console.h"

#include <QStringList>

namespace tymbal::cli {

/// Does what `tymbal-cli ARGUMENTS` does.
ExitStatus run(const QStringList& arguments, Console& console);

} // namespace tymbal::cli
