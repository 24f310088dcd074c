"""Reach decides which pegs are joined, and where a thread crosses a lane."""

from collections.abc import Iterable

from polyhold_example.attic.level import AtticLevel
from polyhold_example.attic.state import Peg
from td_rules.plugin import MILLI, Link


def threads_from(level: AtticLevel, peg: Peg, others: Iterable[Peg]) -> tuple[Link, ...]:
    def joined(other: Peg) -> bool:
        reach = max(level.peg_kinds[peg.kind].reach, level.peg_kinds[other.kind].reach)
        dx, dy = peg.cell[0] - other.cell[0], peg.cell[1] - other.cell[1]
        return dy != 0 and (dx * dx + dy * dy) * MILLI**2 <= reach**2

    return tuple(Link("link", peg.cell, other.cell) for other in others if joined(other))


def all_threads(level: AtticLevel, pegs: list[Peg]) -> list[tuple[Peg, Link]]:
    """Lists each thread once, with its younger peg, which gets the credit for its catches."""
    return [
        (peg, link) for n, peg in enumerate(pegs) for link in threads_from(level, peg, pegs[:n])
    ]


def crossing(thread: Link, lane: int) -> int | None:
    (x, y), (x2, y2) = thread.start, thread.end
    if not min(y, y2) < lane < max(y, y2):
        return None
    return x * MILLI + (x2 - x) * MILLI * (lane - y) // (y2 - y)
