"""Whom a tower shoots at. Every tie goes to the lowest id."""

from collections.abc import Callable, Iterable
from typing import Literal, Protocol

from td_rules.plugin import Cell, Command, Point, squared_distance

type Mode = Literal["first", "last", "strong", "close"]

MODES: dict[Mode, str] = {
    "first": "the enemy with the least way left to walk",
    "last": "the enemy with the most way left to walk",
    "strong": "the enemy with the most HP left",
    "close": "the nearest enemy",
}


class Target(Command, frozen=True, tag="target"):
    at: Cell
    mode: Mode


class Targetable(Protocol):
    id: int
    hp: int
    left: int  # The way left to walk.


def next_mode(mode: Mode) -> Mode:
    modes = list(MODES)
    return modes[(modes.index(mode) + 1) % len(modes)]


def pick[T: Targetable](
    in_range: Iterable[T], mode: Mode, tower: Point, position: Callable[[int], Point]
) -> T:
    """`position` gives the place with that much way left."""
    match mode:
        case "first":
            return min(in_range, key=lambda e: (e.left, e.id))
        case "last":
            return min(in_range, key=lambda e: (-e.left, e.id))
        case "strong":
            return min(in_range, key=lambda e: (-e.hp, e.id))
        case "close":
            return min(in_range, key=lambda e: (squared_distance(position(e.left), tower), e.id))
