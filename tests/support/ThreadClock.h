#pragma once

#include <ctime>

namespace tymbal::test {

/// The calling thread's processor time, which other load on the machine disturbs less than it does wall time.
inline double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

} // namespace tymbal::test
