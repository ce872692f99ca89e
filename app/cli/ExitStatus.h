#pragma once

namespace tymbal::cli {

enum class ExitStatus { Done = 0, InputFailed = 1, WrongUsage = 2 };

} // namespace tymbal::cli
