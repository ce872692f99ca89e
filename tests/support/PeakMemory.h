#pragma once

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <psapi.h>
#else
#include <sys/resource.h>
#endif

namespace tymbal::test {

/// The most memory that this process has held.
inline int peakMegabytes()
{
#ifdef Q_OS_WIN
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<int>(counters.PeakWorkingSetSize >> 20);
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<int>(usage.ru_maxrss >> 10);
#endif
}

} // namespace tymbal::test
