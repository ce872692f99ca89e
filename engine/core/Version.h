#pragma once

namespace tymbal {

/// The release number, such as "0.1.0".
const char* version();

} // namespace tymbal
