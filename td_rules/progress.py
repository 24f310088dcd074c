"""Tells a caller how far long work has come. The engine has no clock, so it counts work."""

from collections.abc import Callable

type Progress = Callable[[int, int], None]  # It is given how much is done, and how much there is.

_WORK_PER_REPORT = 5000  # This takes some tens of milliseconds.


class ProgressMeter:
    """A unit of work is about what one quiet tick, one event or one line of a file costs."""

    def __init__(self, progress: Progress | None, total: int) -> None:
        self._progress = progress
        self._total = total
        self._work = 0

    def advance(self, done: int, work: int = 1) -> None:
        self._work += work
        if self._work >= _WORK_PER_REPORT and self._progress:
            self._work = 0
            self._progress(done, max(1, done, self._total))
