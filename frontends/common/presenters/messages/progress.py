"""Tells how far slow loading has come, such as that of a long run. A quick one shows nothing."""

from collections.abc import Callable
from time import perf_counter

from td_rules.progress import Progress

_QUIET_SECONDS, _SECONDS_BETWEEN = 0.4, 0.2


def loading_progress(show: Callable[[str], None]) -> Progress:
    due, last_done = 0.0, None

    def tell(done: int, total: int) -> None:
        nonlocal due, last_done
        now = perf_counter()
        if last_done is None or done < last_done:  # Another load has begun.
            due = now + _QUIET_SECONDS
        last_done = done
        if now >= due:
            due = now + _SECONDS_BETWEEN
            show(f"Loading: {min(99, 100 * done // max(1, total))}%")

    return tell
