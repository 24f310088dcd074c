"""Shows on stderr how far long work on a replay has come. Quick work shows nothing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from frontends.cli.output import warn
from td_rules.progress import Progress
from td_rules.units import MAX_TICKS

_TERMINAL_DELAY, _TERMINAL_INTERVAL = 0.5, 0.1
_LOG_DELAY, _LOG_INTERVAL = 3.0, 5.0  # A log keeps every line, so it is given few.


@contextmanager
def showing_progress(source: str, verb: str, unit: str = "tick") -> Iterator[Progress]:
    """A terminal gets one line, which is rewritten and at last erased, without escape codes."""
    terminal = sys.stderr.isatty()
    due, width = perf_counter() + (_TERMINAL_DELAY if terminal else _LOG_DELAY), 0

    def show(done: int, total: int) -> None:
        nonlocal due, width
        if (now := perf_counter()) < due:
            return
        due = now + (_TERMINAL_INTERVAL if terminal else _LOG_INTERVAL)
        # A typed replay does not say how long it is, and its total is only the limit.
        text = f"{verb}, {unit} {done:,}" + ("" if total == MAX_TICKS else f" of {total:,}")
        if terminal:
            width = max(width, len(text))
            print(f"\r{text:{width}}", end="", file=sys.stderr, flush=True)
        else:
            warn(f"{source}: {text}")

    try:
        yield show
    finally:
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
