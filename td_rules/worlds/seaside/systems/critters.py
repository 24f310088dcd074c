"""How crabs, snails and fiddlers walk, and what they do to the tile that they come to."""

from collections.abc import Iterator
from typing import ClassVar

from td_rules.events import Event
from td_rules.plugin import MILLI, Cell, beside, tile_of
from td_rules.worlds.seaside.ground import (
    CHANNEL,
    DRY,
    FLAGS,
    SHALLOW,
    SOFT,
)
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import Critter, SeasideState
from td_rules.worlds.seaside.systems import deaths, fish, walls

_HALF = MILLI // 2


class Collapse(Event, frozen=True, tag="collapse"):
    """A critter turned the tile (x, y) into channel."""

    x: int
    y: int
    news: ClassVar[str] = "A channel grows longer"


def move(level: SeasideLevel, state: SeasideState, events: list[Event]) -> None:
    """Much of a tick is spent here, so a step is spelt out.

    A wall may fall on critters that have yet to move, and those come to no new tile.
    """
    ground, breeds = state.ground, level.critters
    for critter in state.critters.copy():
        if critter.leaps_at:
            fish.leap(level, state, critter, events)
            continue
        x, step = critter.x, breeds[critter.kind].speed
        column = (x + _HALF) // MILLI
        if (under := ground[critter.lane][column]) in SHALLOW:
            step = _wading(step)
        critter.step = step
        if (x - step + _HALF) // MILLI != column and state.has_critter(critter):
            events.extend(_come_to(level, state, critter, (column - 1, critter.lane), under))
        critter.x = x - step


def _wading(speed: int) -> int:
    return speed // 2 or 1


def _come_to(
    level: SeasideLevel, state: SeasideState, critter: Critter, cell: Cell, under: str
) -> Iterator[Event]:
    ground, castle = state.ground_at(cell), state.castle_at(cell)
    if ground == FLAGS:
        yield deaths.take_flag(state, critter)
        return
    if castle and castle.kind == "wall":
        yield from walls.fall(level, state, castle, critter)
        return
    collapses = under == CHANNEL and ground in SOFT
    if castle:
        yield deaths.crumble(state, castle, "collapse" if collapses else "critter")
    if collapses or (castle and critter.kind == "fiddler" and ground in SOFT):
        yield from _collapse(state, cell, spreads=critter.kind == "fiddler")
    if (castle or collapses) and critter.kind != "snail":
        yield deaths.retreat(level, state, critter)


def _collapse(state: SeasideState, cell: Cell, spreads: bool) -> Iterator[Event]:
    sides = [side for side in beside(cell) if spreads and state.on_beach(side)]
    loose = [side for side in sides if state.ground_at(side) == DRY and not state.castle_at(side)]
    for tile in (cell, *loose):
        state.make_channel(tile)
        yield Collapse(state.tick, *tile)


def column_after(level: SeasideLevel, state: SeasideState, critter: Critter, ticks: int) -> int:
    """Returns where the critter will be if nothing else happens, or -1 if it will be gone."""
    x, lane, trench = critter.x, critter.lane, False
    speed = level.critters[critter.kind].speed
    while ticks:
        column = tile_of(x)
        under = CHANNEL if trench else state.ground[lane][column]
        step = _wading(speed) if under in SHALLOW else speed
        steps = min(ticks, (x + _HALF) % MILLI // step + 1)  # It stops at the next tile.
        x, ticks = x - steps * step, ticks - steps
        if tile_of(x) != column:
            cell = (column - 1, lane)
            castle, ground = state.castle_at(cell), state.ground_at(cell)
            trench = under == CHANNEL and ground in SOFT
            stopped = (castle or trench) and critter.kind != "snail"
            if stopped or ground == FLAGS or (castle and castle.kind == "wall"):
                return -1
    return tile_of(x)
