"""A beginner at the seaside, who does what the first steps and the critters' notes say.

This bot is the yardstick of difficulty, so it is never tuned to give a level some win rate.
"""

from collections.abc import Iterable, Iterator
from itertools import cycle

from td_rules import Preview
from td_rules.plugin import Build, Cell, Command, Rng, Seat, Upgrade
from td_rules.worlds.seaside.bots.lanes import FISH, Survey
from td_rules.worlds.seaside.commands.building import Aim
from td_rules.worlds.seaside.commands.digging import Dig

_DEPTHS = (3, 4, 5)  # It means to dig about as many columns as start wet on most beaches.
_EXTRAS = ("archer", "archer", "punch", "beam", "trebuchet")

type Wishes = Iterator[Command]


def turn(seat: Seat, rng: Rng) -> Wishes:
    yield from _dig(seat, rng)
    beach = Survey(seat.view())
    lanes = beach.busiest()
    yield from (Build("punch", (beach.fronts[lane], lane)) for lane in lanes)
    yield from _reach_bare_lanes(seat, rng, [lane for lane in lanes if not beach.fronts[lane]])
    for lane in lanes[1::2] if beach.unseen else ():
        yield from _build(seat, "eye", [(beach.fronts[lane] - 1, lane)])
    for lane in beach.lanes:
        yield from _answer_notes(seat, rng, lane)
    for lane in lanes:  # What is left goes on whatever takes its fancy, far from the tide.
        kind = rng.pick(_EXTRAS)
        yield from _build(seat, kind, _behind_tide(seat, lane, rng))
    while upgrades := [c for c in seat.legal_commands() if isinstance(c, Upgrade)]:
        yield rng.pick(upgrades)


def _dig(seat: Seat, rng: Rng) -> Wishes:
    """It digs less if the preview warns of a loss, but digs one column whatever it says."""
    beach = Survey(seat.view())
    for depth in range(min(rng.pick(_DEPTHS), beach.shore), 0, -1):
        dig = Dig((beach.shore + 1 - depth, 0), (beach.shore, beach.lanes[-1]))
        preview = seat.preview(dig)
        if isinstance(preview, Preview) and (depth == 1 or not preview.warning):
            yield dig
            return


def _reach_bare_lanes(seat: Seat, rng: Rng, lanes: list[int]) -> Wishes:
    """Nothing can be built in these lanes, so it aims a trebuchet at each, as the screen says."""
    beach = Survey(seat.view())
    for _ in range(len(lanes) - len(beach.all_of("trebuchet"))):
        spots = (spot for lane in beach.lanes for spot in _behind_tide(seat, lane, rng))
        yield from _build(seat, "trebuchet", spots)
    for piece, lane in zip(Survey(seat.view()).all_of("trebuchet"), cycle(lanes), strict=False):
        yield Aim(piece.cell, (beach.shore, lane))


def _answer_notes(seat: Seat, rng: Rng, lane: int) -> Wishes:
    beach = Survey(seat.view())
    coming, front = beach.coming[lane], beach.fronts[lane]
    if coming[FISH] and not beach.in_lane(lane, "mortar"):
        yield from _build(seat, "mortar", ((x, lane) for x in range(beach.tide - 1, 0, -1)))
    for _ in range(coming["snail"] - len(beach.in_lane(lane, "wall"))):
        yield from _build(seat, "wall", ((x, lane) for x in range(front, 0, -1)))
    if coming["fiddler"] and not beach.in_lane(lane, "archer", "beam"):
        yield from _build(seat, "archer", _behind_tide(seat, lane, rng))


def _behind_tide(seat: Seat, lane: int, rng: Rng) -> list[Cell]:
    """Gives the lane's tiles in its safer half, starting from any of them."""
    tiles = [(x, lane) for x in range(1, 2 + Survey(seat.view()).tide // 2)]
    first = rng.below(len(tiles))
    return tiles[first:] + tiles[:first]


def _build(seat: Seat, kind: str, spots: Iterable[Cell]) -> Wishes:
    """Builds on the first spot that is allowed, unless the preview warns about a beam."""
    for spot in spots:
        preview = seat.preview(Build(kind, spot))
        if isinstance(preview, Preview) and not _mentions_a_beam(kind, preview):
            yield Build(kind, spot)
            return


def _mentions_a_beam(kind: str, preview: Preview) -> bool:
    return "beam" in preview.warning or (kind == "beam" and bool(preview.warning))
