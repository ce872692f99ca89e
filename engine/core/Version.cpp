#include "engine/core/Version.h"

namespace tymbal {

const char* version()
{
    return TYMBAL_VERSION;
}

} // namespace tymbal
