"""One rule of repetition for Tymbal and its peers."""

from collections.abc import Callable

MOST_RUNS = 3
ENOUGH_SECONDS = 5


def best_of(once: Callable[[], float]) -> float:
    """The least of up to three runs' seconds. It stops early once they have taken five seconds together."""
    times = [once()]
    while len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS:
        times.append(once())
    return min(times)
