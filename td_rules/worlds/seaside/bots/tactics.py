"""The larger moves that the seaside offers a search: dig, man each lane, and mend in a wave."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from td_rules.commands import Build, Command, Sell, Upgrade
from td_rules.grid import Cell, rectangle, tile_of
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.commands.building import Aim
from td_rules.worlds.seaside.commands.digging import Dig
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import (
    CHANNEL,
    DRY,
    SAND,
    SHELLS,
    WET,
    Critter,
    SeasideState,
)
from td_rules.worlds.seaside.systems import bursts, tide
from td_rules.worlds.seaside.systems.eyes import is_hidden

_FISH, _HIDER = "flying_fish", "sand_crab"
_NOTICE_TICKS = 6  # A critter is met in its last turn before it steps onto the next tile.

type Commands = Iterator[Command]


class Style(Struct, frozen=True):
    depth: int = 4  # It digs this many columns, counted from the sea.
    quiet_depth: int = 0  # It digs this many more in a lane that no walker takes.
    hard_depth: int = 0  # It digs this many more in a lane that fiddlers or snails take.
    post: int = 0  # Punches stand in this column; with 0, they stand where each channel ends.
    punches: int = 1  # Each busy lane gets this many, one behind the other.
    spacing: int = 1
    eyes: bool = True
    mortars: int = 3  # It expects at most this many fish in the air over one lane.
    bait: int = 3  # It puts this many cheap castles behind the mortars, for the fish to mark.
    beams: int = 2  # A lane gets a beam for this many fiddlers or snails; 0 is never.
    beam_back: int = 4
    archers: int = 0  # A lane gets an archer for each so many walkers; 0 is never.
    trebuchets: int = 0
    wide_punches: bool = False
    reserve: int = 15  # It keeps this much sand from all but the first castles, for mending.
    mend_with: str = "punch"  # In a wave, it puts this kind in a critter's way.
    # A critter is met once it is this near to the flags or a castle, or if it would cut a channel
    # that lets the tide this near to them.
    alarm: int = 2
    salvage: bool = True  # It sells the dear castles that the tide would take.


def styles(level: SeasideLevel) -> Sequence[Style]:
    deep, usual = level.columns - 2, min(level.wet, level.columns // 2)
    rear = 1 + level.columns // 4
    return (
        Style(depth=usual),
        Style(depth=deep, quiet_depth=1, beams=0, bait=0, mortars=0, reserve=0),
        Style(depth=usual, post=rear, punches=2, spacing=2, wide_punches=True),
        Style(depth=usual, archers=4, mend_with="wall"),
        Style(depth=deep - 1, quiet_depth=2, punches=2, bait=1, mortars=1),
        Style(depth=1, post=rear, wide_punches=True, archers=6),
        Style(depth=usual + 1, punches=2, beams=1),
    )


def options(level: SeasideLevel) -> Mapping[str, Sequence[object]]:
    def if_sold(kind: str, *values: object) -> Sequence[object]:
        return values if kind in level.castles else ()

    return {
        "depth": range(level.columns),
        "quiet_depth": (-level.columns, -1, 0, 1, 2, level.columns),
        "hard_depth": (-level.columns, -2, -1, 0, 0),
        "post": (0, 0, 0, *range(1, level.columns // 2 + 1)),
        "punches": if_sold("punch", 0, 1, 1, 2, 3),
        "spacing": if_sold("punch", 1, 2),
        "eyes": if_sold("eye", False, True),
        "mortars": if_sold("mortar", 0, 1, 2, 3, 4),
        "bait": (0, 1, 2, 3, 4) if _FISH in level.critters else (),
        "beams": if_sold("beam", 0, 1, 2, 4, 6),
        "beam_back": if_sold("beam", 2, 3, 4, 5, level.columns),
        "archers": if_sold("archer", 0, 0, 2, 4, 6, 10),
        "trebuchets": if_sold("trebuchet", 0, 0, 1, 2, 3),
        "wide_punches": if_sold("punch", False, True),
        "reserve": (0, 6, 15, 30, 60),
        "mend_with": ("", "wall", "punch", "punch"),
        "alarm": (1, 2, 3, level.columns),
        "salvage": (False, True),
    }


def moves(level: SeasideLevel, state: SeasideState, style: Style) -> Commands:
    if state.phase == "build":
        return _Preparation(level, state, style).commands()
    return _Mending(level, state, style).commands() if state.critters else iter(())


class _Beach:
    def __init__(self, level: SeasideLevel, state: SeasideState, style: Style) -> None:
        self.level, self.state, self.style = level, state, style
        self.reserve = 0

    def in_lane(self, lane: int, kind: str) -> list[Castle]:
        return [castle for castle in self.state.castles_in(lane) if castle.kind == kind]

    def around(self, lane: int) -> list[int]:
        return [y for y in (lane, lane - 1, lane + 1) if 0 <= y < self.level.lanes]

    def affords(self, kind: str) -> bool:
        sold = self.level.castles.get(kind)
        return sold is not None and sold.cost + self.reserve <= self.state.purse[SAND]

    def is_free(self, cell: Cell) -> bool:
        state = self.state
        on_sand = state.on_beach(cell) and state.ground_at(cell) in (DRY, WET)
        return on_sand and not state.castle_at(cell)

    def is_swept(self, cell: Cell) -> bool:
        return any(beam.cells[0][0] < cell[0] for beam in self.in_lane(cell[1], "beam"))

    def build(self, kind: str, spots: Iterable[Cell]) -> Commands:
        """Builds on the first of the spots that is free, and that no beam sweeps."""
        if not self.affords(kind):
            return
        width, height = self.level.castles[kind].size
        for x, y in spots:
            tiles = rectangle((x, y), (x + width - 1, y + height - 1))
            if all(self.is_free(tile) and not self.is_swept(tile) for tile in tiles):
                yield Build(kind, (x, y))
                return


class _Preparation(_Beach):
    """These are the moves before a wave, from the most needed to the least."""

    def __init__(self, level: SeasideLevel, state: SeasideState, style: Style) -> None:
        super().__init__(level, state, style)
        self.coming = [Counter[str]() for _ in range(level.lanes)]
        wave, unseen = level.waves[state.wave - 1], _HIDER if state.as_seen else ""
        for due in bursts.timetable(wave, state.wave, state.seed, level.lanes, unseen).after(0):
            self.coming[due.lane][due.kind] += 1
        self.walkers = [counts.total() - counts[_FISH] for counts in self.coming]
        self.hard = [counts["fiddler"] + counts["snail"] for counts in self.coming]
        lanes = [lane for lane in range(level.lanes) if self.walkers[lane]]
        self.busy = sorted(lanes, key=lambda lane: -self.walkers[lane])

    def commands(self) -> Commands:
        yield from self._dig()
        yield from self._salvage()
        yield from self._punches(0)
        yield from self._eyes()
        yield from self._mortars()
        self.reserve = self.style.reserve
        yield from self._beams()
        yield from self._bait()
        for row in range(1, self.style.punches):
            yield from self._punches(row)
        yield from self._trebuchets()
        yield from self._archers()
        yield from self._upgrades()

    def _front(self, lane: int) -> int:
        """Gives the first solid column that a critter comes to after it has waded."""
        ground = self.state.ground[lane]
        return ground.index(CHANNEL) - 1 if CHANNEL in ground else self.level.columns

    def _rear(self, lane: int) -> list[Cell]:
        return [(x, lane) for x in range(1, self._front(lane) + 1)]

    def _dig(self) -> Commands:
        """A channel in column 1 would let the tide take a flag, so none goes past column 2."""
        style, shore = self.style, self.level.columns

        def end(lane: int) -> int:
            more = style.hard_depth if self.hard[lane] else 0
            more = more if self.walkers[lane] else style.quiet_depth
            return max(2, shore + 1 - style.depth - more)

        for x, group in groupby(range(self.level.lanes), end):
            lanes = list(group)
            if any(WET in self.state.ground[lane][x:] for lane in lanes):
                yield Dig((x, lanes[0]), (shore, lanes[-1]))

    def _salvage(self) -> Commands:
        doomed = tide.doomed(self.state, tide.line(self.level, self.state))
        for castle in doomed if self.style.salvage else ():
            if castle.kind not in ("punch", "wall", "eye"):
                yield Sell(castle.cells[0])

    def _post(self, lane: int) -> int:
        return min(self._front(lane), self.style.post or self.level.columns)

    def _punches(self, row: int) -> Commands:
        for lane in self.busy if row < self.style.punches else ():
            yield from self.build("punch", [(self._post(lane) - row * self.style.spacing, lane)])

    def _eyes(self) -> Commands:
        """One eye serves all once it is upgraded. Until then, each punch needs one beside it."""
        state, lanes = self.state, [lane for lane in self.busy if self.coming[lane][_HIDER]]
        if not (lanes and self.style.eyes and "eye" in self.level.castles):
            return
        price = self.level.castles["eye"].upgrade
        if state.far_sight or (price is not None and price <= state.purse[SHELLS]):
            if all(eye.cells[0][0] >= self._post(eye.cells[0][1]) - 1 for eye in self._all("eye")):
                calm = min(range(self.level.lanes), key=lambda lane: self.coming[lane][_FISH])
                yield from self.build("eye", self._rear(calm))
            yield from (Upgrade(eye.cells[0]) for eye in self._all("eye")[:1] if not eye.tier)
        for lane in () if state.far_sight else sorted(lanes):
            x = self._post(lane)
            eyes = (eye.cells[0] for eye in self._all("eye"))
            if not any(abs(ex - x) <= 1 and abs(ey - lane) <= 1 for ex, ey in eyes):
                yield from self.build("eye", [(x - 1, y) for y in (lane + 1, lane, lane - 1)])

    def _all(self, kind: str) -> list[Castle]:
        return [castle for castle in self.state.castles if castle.kind == kind]

    def _mortars(self) -> Commands:
        first = self.style.bait + 1
        for lane, counts in enumerate(self.coming):
            near = sorted(self.around(lane), key=lambda y: -len(self.around(y)))
            have = sum(len(self.in_lane(y, "mortar")) for y in near)
            columns = (*range(first, self._front(lane)), *range(first - 1, 0, -1))
            for _ in range(min(counts[_FISH], self.style.mortars) - have):
                yield from self.build("mortar", ((x, y) for x in columns for y in near))

    def _bait(self) -> Commands:
        """Fish mark the rearmost castles, so cheap ones there shield all the rest."""
        for lane, counts in enumerate(self.coming):
            spots = self._rear(lane)[: self.style.bait]
            castles = (self.state.castle_at(spot) for spot in spots)
            have = sum(c is not None and c.kind not in ("wall", "mortar") for c in castles)
            for _ in range(min(counts[_FISH], self.style.bait) - have):
                yield from self.build("punch", spots)

    def _beams(self) -> Commands:
        for lane in sorted(self.busy, key=lambda lane: -self.hard[lane]):
            threat = self.hard[lane] if any(self.hard) else self.walkers[lane]
            if 0 < self.style.beams <= threat and not self.in_lane(lane, "beam"):
                x = max(1, self._post(lane) - self.style.beam_back)
                yield from self.build("beam", [(x, lane), (x + 1, lane), (x - 1, lane)])

    def _unbeamed(self) -> list[int]:
        return [lane for lane in self.busy if not self.in_lane(lane, "beam")]

    def _trebuchets(self) -> Commands:
        """They are aimed into the channel, where a burst is bunched up."""
        corners = [(x, y) for x in (1, 2, 3) for y in range(self.level.lanes)]
        for _ in range(self.style.trebuchets - len(self._all("trebuchet"))):
            yield from self.build("trebuchet", corners)
        lanes = sorted(self._unbeamed() or self.busy, key=lambda lane: -self.hard[lane])
        for n, castle in enumerate(self._all("trebuchet") if lanes else ()):
            lane = lanes[n % len(lanes)]
            goal = min(self.level.columns, self._post(lane) + 2 + n // len(lanes)), lane
            if castle.aim != goal:
                yield Aim(castle.cells[0], goal)

    def _archers(self) -> Commands:
        each = self.style.archers
        for have in range(max(self.walkers) // each if each else 0):
            for lane in self._unbeamed():
                if len(self.in_lane(lane, "archer")) == have < self.walkers[lane] // each:
                    yield from self.build("archer", self._rear(lane))

    def _upgrades(self) -> Commands:
        """Shells go to the eye first, if one is wanted."""
        eyes = self._all("eye")
        if eyes and not self.state.far_sight and self.level.castles["eye"].upgrade is not None:
            return
        punches = self._all("punch") if self.style.wide_punches else []
        punches.sort(key=lambda c: (-c.cells[0][0], -self.walkers[c.cells[0][1]]))
        for castle in (*self._all("beam"), *punches):
            price = self.level.castles[castle.kind].upgrade
            if not castle.tier and price is not None and price <= self.state.purse[SHELLS]:
                yield Upgrade(castle.cells[0])


class _Mending(_Beach):
    """These are the moves in a wave. A new punch is ready at once, and a wall needs no sight."""

    def commands(self) -> Commands:
        for critter in list(self.state.critters):
            if critter.leaps_at:
                if not critter.step and self.affords("mortar"):
                    yield from self._meet_fish(critter)
            elif self.style.mend_with:
                x, lane = critter.cell
                if tile_of(critter.x - critter.step * _NOTICE_TICKS) != x:
                    yield from self._meet_walker(critter, (x - 1, lane))

    def _meet_walker(self, critter: Critter, ahead: Cell) -> Commands:
        if not self.is_free(ahead) or not self._is_alarming(critter, ahead):
            return
        sighted = self.state.far_sight or not is_hidden(self.state, critter)
        in_time = tile_of(critter.x - critter.step) == critter.cell[0]
        punch = self.style.mend_with == "punch" and sighted and in_time and self.affords("punch")
        if punch or self.affords("wall"):
            yield Build("punch" if punch else "wall", ahead)

    def _is_alarming(self, critter: Critter, ahead: Cell) -> bool:
        state, (x, lane), alarm = self.state, ahead, self.style.alarm
        if state.ground_at(critter.cell) == CHANNEL:
            lasting = (c.cells[-1][0] for c in state.castles if c.kind not in ("wall", "punch"))
            near = max((column for column in lasting if column < x), default=0)
            return critter.kind == "snail" or x - near <= alarm + 1
        behind = (state.castle_at((column, lane)) for column in range(x - 1, 0, -1))
        guard = next((castle for castle in behind if castle), None)
        if guard is None:
            return x <= alarm
        will_stop = guard.kind == "wall" or (guard.kind == "punch" and guard.ready_at <= state.tick)
        return not will_stop and x - guard.cells[-1][0] < alarm

    def _meet_fish(self, fish: Critter) -> Commands:
        """A fish that is after the flags, or a dear castle, gets a mortar in its way."""
        state, prey = self.state, self.state.castle(fish.mark)
        if fish.mark and (prey is None or prey.spent <= self.level.castles["mortar"].cost):
            return
        first, lanes = prey.cells[-1][0] + 1 if prey else 1, self.around(fish.lane)
        mortars = sum(m.cells[0][0] >= first for y in lanes for m in self.in_lane(y, "mortar"))
        if mortars < sum(c.leaps_at > 0 and c.lane == fish.lane for c in state.critters):
            columns = range(first, self.level.columns + 1)
            yield from self.build("mortar", ((x, y) for x in columns for y in lanes))
