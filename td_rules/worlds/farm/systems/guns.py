"""Which defences can shoot, at which tiles, and when. All of it follows from the state."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from td_rules.plugin import MILLI, Point, between, centre, within
from td_rules.worlds.farm.board.layout import Survey, survey
from td_rules.worlds.farm.board.zones import Land, centres_of
from td_rules.worlds.farm.level import FarmLevel, Version
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems.hives import hungry

ANY_GUN = -1  # Every bit of it is set.


class Reload(NamedTuple):
    """A gun fires `shots` times in `ticks`, which keeps a windmill's bonus exact."""

    ticks: int
    shots: int = 1


class Gun(NamedTuple):
    piece: Piece
    version: Version
    muzzle: Point
    reload: Reload


class Cover:
    """This tells which guns may reach a bug on each tile, with one bit for each gun."""

    def __init__(self, land: Land, reaches: tuple[tuple[Point, int], ...]) -> None:
        self._centres = centres_of(land)
        # A bug is half a tile from the middle of its tile at most.
        self._discs = [(x, y, (reach + MILLI // 2) ** 2) for (x, y), reach in reaches]
        self.bits = [ANY_GUN] * len(self._centres)  # A tile is worked out when a bug is on it.

    def work_out(self, tile: int) -> int:
        x, y = self._centres[tile]
        self.bits[tile] = sum(
            1 << number
            for number, (gun_x, gun_y, squared) in enumerate(self._discs)
            if (x - gun_x) * (x - gun_x) + (y - gun_y) * (y - gun_y) <= squared
        )
        return self.bits[tile]


_shared_cover = lru_cache(maxsize=16)(Cover)  # Most changes of the board move no gun.


class Guns:
    """`all` is in order of id. A set of guns is a number, with a bit for each place in `all`."""

    def __init__(self, level: FarmLevel, state: FarmState) -> None:
        farm, idle = survey(level, state), {hive.id for hive in hungry(level, state)}
        self.all = [
            Gun(piece, level.version(piece), centre(piece.cell), reload_of(level, farm, piece))
            for piece in farm.of_kind("sprayer", "hive")
            if piece.id not in idle
        ]
        self.cover = _shared_cover(level.land, tuple((g.muzzle, g.version.range) for g in self.all))
        self.ready = 0
        self.reloading = defaultdict[int, int](int)  # By the tick in which they are ready.
        for number, gun in enumerate(self.all):
            self.reloading[max(state.tick, gun.piece.ready_at)] |= 1 << number


def middle(piece: Piece) -> Point:
    return between(centre(piece.cell), centre(piece.cells[-1]), 1, 2)


def reload_of(level: FarmLevel, farm: Survey, piece: Piece) -> Reload:
    reload = level.version(piece).reload
    for mill in farm.all_of("windmill") if piece.kind == "sprayer" else ():
        wind = level.version(mill)
        if within(middle(mill), centre(piece.cell), wind.range):
            if level.ruleset.exact_bonuses:
                return Reload(reload * MILLI, MILLI + wind.bonus)
            return Reload(max(1, reload * MILLI // (MILLI + wind.bonus)))
    return Reload(reload)
