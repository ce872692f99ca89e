#pragma once

#include <cstddef>
#include <functional>

namespace tymbal {

/// How many threads parallelFor keeps busy in all; by default, one a core.
int threadCount();
void setThreadCount(int count);

/// Makes the calling thread, and from now on the workers of parallelFor, give way to others such as a window's.
void workInBackground();

/// Calls `body` for each index below `count`, started in rising order, on the calling thread and on any idle workers.
/// Loops may nest: all share one set of workers, so an inner loop spreads out only as outer ones run dry. BLAS runs
/// single-threaded from the first call on.
///
/// After an exception no more indices are started, and the one from the lowest index is rethrown. Results must not
/// depend on which thread ran an index: give each its own output and its own Random.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

} // namespace tymbal
