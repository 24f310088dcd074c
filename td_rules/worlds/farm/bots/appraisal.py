"""Estimates what each defence or trap would add to the damage that the coming wave takes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from td_rules.plugin import MILLI, Cell, centre, within
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.paths import route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.board.zones import Land, centres_of
from td_rules.worlds.farm.bots.style import Style
from td_rules.worlds.farm.commands import unlocks
from td_rules.worlds.farm.level import FarmLevel, Version
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems import termites

_FEEDS = 4  # A hive's price is taken to include this many feeds.


class Stream(NamedTuple):
    """A stream is the bugs of one wave that take the same ways."""

    hp: float
    ticks: dict[int, float]  # One of them spends this long on each tile, if nothing slows it.
    visits: dict[int, float]  # This many of them cross each tile.


class Purchase(NamedTuple):
    worth: float  # This is for each coin.
    price: int
    kind: str
    tier: int
    cell: Cell


@lru_cache(maxsize=1024)
def tiles_within(land: Land, cell: Cell, reach: int) -> tuple[int, ...]:
    middle = centre(cell)
    return tuple(tile for tile, at in enumerate(centres_of(land)) if within(at, middle, reach))


def streams(level: FarmLevel, state: FarmState) -> list[Stream]:
    """Each kind of wall breaker is a stream, and all other bugs are one."""
    farm, starts = survey(level, state), places(level, state, state.wave)
    groups = defaultdict(list)
    for group in level.waves[state.wave - 1].groups:
        groups[group.enemy if level.bugs[group.enemy].wood else ""].append(group)
    found = []
    for kind, members in groups.items():
        count = sum(group.count for group in members)
        pace = sum(group.count / level.bugs[group.enemy].speed for group in members) / count
        field = farm.smashing(level.bugs[kind]) if kind else farm.field
        tolls = farm.tolls(level.bugs[kind]) if kind else None
        ways = [route(level.land, field, start) for start in starts]
        if kind == "termite":
            ways = [termites.road(level, state)]
        ticks, visits = defaultdict[int, float](float), defaultdict[int, float](float)
        for way in ways:
            for tile, ahead in pairwise(way):
                chewing = (tolls[ahead] - MILLI) / count if tolls else 0  # They share the work.
                ticks[tile] += (MILLI + chewing) * pace / len(ways)
                visits[tile] += count / len(ways)
        hp = sum(group.count * level.hp_of(group, state.wave) for group in members)
        found.append(Stream(hp, dict(ticks), dict(visits)))
    return found


class Appraisal:
    """Damage to a stream is worth the more, the less of its HP the farm can deal already."""

    def __init__(self, level: FarmLevel, state: FarmState, style: Style, coming: list[Stream]):
        self._level, self._state, self._style = level, state, style
        self._farm, size = survey(level, state), level.land.width * level.land.height
        self._fire, thorns, slows = [0.0] * size, [0] * size, self._farm.slows
        for piece in state.pieces:
            version = level.version(piece)
            if version.reload:
                rate = _rate(version)
                for tile in tiles_within(level.land, piece.cell, version.range):
                    self._fire[tile] += rate
            elif version.damage:
                thorns[level.land.tile(piece.cell)] = version.damage
        self.heat, self._visits = [0.0] * size, [0.0] * size
        self.safety, total = float("inf"), sum(stream.hp for stream in coming)
        for stream in coming:
            stays = {t: ticks * MILLI / (MILLI - slows[t]) for t, ticks in stream.ticks.items()}
            dealt = sum(self._fire[t] * stays[t] + thorns[t] * stream.visits[t] for t in stays)
            # The other streams draw some of the fire.
            share = dealt / (stream.hp + (total - stream.hp) / 4)
            self.safety, weight = min(self.safety, share), 1 / ((share + 0.3) * (share + 0.3))
            for tile, stay in stays.items():
                self.heat[tile] += weight * stay
                self._visits[tile] += weight * stream.visits[tile]

    def purchases(self, posts: Iterable[Cell], floor: Iterable[Cell]) -> Iterator[Purchase]:
        """Defences may stand on the `posts`, and traps on the `floor`."""
        level, style = self._level, self._style
        scales = {"sprayer": 1, "hive": style.hives, "spikes": style.spikes, "glue": style.glue}
        for kind in (kind for kind in scales if kind in level.pieces and scales[kind]):
            version = level.pieces[kind][0]
            for cell in posts if version.reload else floor:
                gain = scales[kind] * self._gain(version, cell)
                price = version.cost + version.feed
                yield Purchase(gain / (1 + price + _FEEDS * version.feed), price, kind, 0, cell)
        for piece in self._state.pieces:
            if piece.kind in scales and piece.tier + 1 < len(level.pieces[piece.kind]):
                yield from self._upgrade(piece, scales[piece.kind] * style.upgrades)

    def scarecrow_gain(self, bed: Cell) -> float:
        """Slows never add up, so only the tiles that nothing slows yet count."""
        land = self._level.land
        tiles = (tile for tile in map(land.tile, land.around(bed)) if not self._farm.slows[tile])
        return sum(self.heat[tile] * self._fire[tile] for tile in tiles)

    def _upgrade(self, piece: Piece, scale: float) -> Iterator[Purchase]:
        now, then = self._level.pieces[piece.kind][piece.tier : piece.tier + 2]
        unlock = 0
        if unlocks.locked(self._level, self._state, piece.kind, piece.tier + 1):
            if then.opens > self._state.wave:
                return
            unlock = then.unlock or 0
        gain = self._gain(then, piece.cell) - self._gain(now, piece.cell)
        # An unlock serves all later upgrades too, so only a part of it counts against this one.
        outlay = 1 + then.cost + unlock / 4 + _FEEDS * (then.feed - now.feed)
        price = then.cost + unlock
        yield Purchase(scale * gain / outlay, price, piece.kind, piece.tier + 1, piece.cell)

    def _gain(self, version: Version, cell: Cell) -> float:
        land = self._level.land
        if version.reload:
            tiles = tiles_within(land, cell, version.range)
            return _rate(version) * sum(map(self.heat.__getitem__, tiles))
        tile = land.tile(cell)
        longer = version.slow / (MILLI - version.slow)
        return version.damage * self._visits[tile] + longer * self.heat[tile] * self._fire[tile]


def _rate(version: Version) -> float:
    """A hive seldom has a bug for every sting, so those after the first count as halves."""
    return version.damage * (1 + version.targets) / 2 / version.reload
