"""The larger moves that the seaside offers a search: dig, man each lane, and mend in a wave."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from td_rules.plugin import Build, Cell, Command, Sell, Upgrade, rectangle, tile_of
from td_rules.worlds.seaside.bots.style import Style
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.commands.building import Aim
from td_rules.worlds.seaside.commands.digging import Dig
from td_rules.worlds.seaside.ground import (
    BUILDABLE,
    CHANNEL,
    POOL,
    WET,
)
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import SAND, SHELLS, Critter, SeasideState
from td_rules.worlds.seaside.systems import bursts, tide
from td_rules.worlds.seaside.systems.eyes import is_hidden

_FISH, _HIDER = "flying_fish", "sand_crab"
_NOTICE_TICKS = 6  # A critter is met in its last turn before it steps onto the next tile.

type Commands = Iterator[Command]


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
        """Lists the lanes from which a mortar covers this one, the nearest first."""
        spread = mortar.spread if (mortar := self.level.castles.get("mortar")) else 1
        lanes = range(max(0, lane - spread), min(self.level.lanes, lane + spread + 1))
        return sorted(lanes, key=lambda y: abs(y - lane))

    def affords(self, kind: str) -> bool:
        sold = self.level.castles.get(kind)
        return sold is not None and sold.cost + self.reserve <= self.state.purse[SAND]

    def is_free(self, cell: Cell) -> bool:
        state = self.state
        on_sand = state.on_beach(cell) and state.ground_at(cell) in BUILDABLE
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
        if self.style.fish_first:
            yield from self._sell_idle()
            yield from self._mortars()
        for lane in self.busy if self.style.beams_first else ():
            if not self.in_lane(lane, "beam"):
                yield from self.build("beam", [(1, lane), (2, lane)])
        yield from self._punches(0)
        yield from self._eyes()
        yield from self._mortars()
        yield from self._trebuchets([lane for lane in self.busy if not self._front(lane)], 0)
        yield from self._walls()
        self.reserve = self.style.reserve
        yield from self._beams()
        yield from self._bait()
        for row in range(1, self.style.punches):
            yield from self._punches(row)
        yield from self._trebuchets(self._unbeamed() or self.busy, self.style.trebuchets)
        yield from self._archers()
        yield from self._upgrades()

    def _front(self, lane: int) -> int:
        """Gives the first column past the channel that can be built on, or 0 if none can."""
        ground = self.state.ground[lane]
        end = ground.index(CHANNEL) - 1 if CHANNEL in ground else self.level.columns
        return self._firm(lane, end)

    def _firm(self, lane: int, column: int) -> int:
        return next((x for x in range(column, 0, -1) if self.state.ground[lane][x] in BUILDABLE), 0)

    def _rear(self, lane: int) -> list[Cell]:
        return [(x, lane) for x in range(1, self._front(lane) + 1)]

    def _dig(self) -> Commands:
        """A channel in column 1 would let the tide take a flag, so none goes past column 2."""
        style, shore = self.style, self.level.columns

        surge = self.level.surges[self.state.wave - 1]

        def end(lane: int) -> int:
            more = style.hard_depth if self.hard[lane] else 0
            more = more if self.walkers[lane] else style.quiet_depth
            return max(2 + surge, shore + 1 - style.depth - more + surge)

        for x, group in groupby(range(self.level.lanes), end):
            lanes = list(group)
            if any(WET in self.state.ground[lane][x:] for lane in lanes):
                yield Dig((x, lanes[0]), (shore, lanes[-1]))

    def _salvage(self) -> Commands:
        doomed = tide.doomed(self.state, tide.line(self.level, self.state))
        for castle in doomed if self.style.salvage else ():
            if castle.kind not in ("punch", "wall", "eye"):
                yield Sell(castle.cells[0])

    def _sell_idle(self) -> Commands:
        """Until it can pay for the mortars that it wants, it sells what this wave leaves idle."""
        lanes = range(self.level.lanes)
        for castle in self.state.castles.copy() if "mortar" in self.level.castles else ():
            wanted = max(min(self._unmet_fish(y), self.style.mortars) for y in lanes)
            if self.state.purse[SAND] >= wanted * self.level.castles["mortar"].cost:
                return
            if self._is_idle(castle):
                yield Sell(castle.cells[0])

    def _is_idle(self, castle: Castle) -> bool:
        lane = castle.cells[0][1]
        if castle.kind == "mortar":
            return not any(self.coming[y][_FISH] for y in self.around(lane))
        return castle.kind in ("wall", "punch", "archer", "beam") and not self.coming[lane]

    def _post(self, lane: int) -> int:
        pool = self.state.ground[lane].find(POOL) if self.style.at_pools else -1
        wanted = pool - 1 if pool > 1 else self.style.post or self.level.columns
        return self._firm(lane, min(self._front(lane), wanted))

    def _walls(self) -> Commands:
        for lane in self.busy:
            spots = self._rear(lane)[::-1]
            for _ in range(
                min(self.hard[lane], self.style.walls) - len(self.in_lane(lane, "wall"))
            ):
                yield from self.build("wall", spots)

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
        """Each goes to the lane from which it covers the most fish that are still unanswered."""
        lanes, first = range(self.level.lanes), self.style.bait + 1
        for _ in range(len(lanes) * self.style.mortars):
            unmet = [self._unmet_fish(lane) for lane in lanes]
            worth = [sum(unmet[lane] for lane in self.around(y)) for y in lanes]
            spots = (
                (x, y)
                for y in sorted(filter(worth.__getitem__, lanes), key=lambda y: -worth[y])
                for x in (*range(first, self._front(y)), *range(first - 1, 0, -1))
            )
            if (build := next(self.build("mortar", spots), None)) is None:
                return
            yield build

    def _unmet_fish(self, lane: int) -> int:
        fish = self.coming[lane][_FISH]
        have = sum(len(self.in_lane(y, "mortar")) for y in self.around(lane)) if fish else 0
        return fish - have if have < min(fish, self.style.mortars) else 0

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

    def _trebuchets(self, lanes: list[int], more: int) -> Commands:
        """They are aimed into the channel, where a burst is bunched up.

        A lane in which nothing can be built comes first, and gets one besides the `more`.
        """
        bare = [lane for lane in self.busy if not self._front(lane)]
        corners = [(x, y) for x in (1, 2, 3) for y in range(self.level.lanes)]
        for _ in range(len(bare) + more - len(self._all("trebuchet"))):
            yield from self.build("trebuchet", corners)
        lanes = sorted(lanes, key=lambda lane: (lane not in bare, -self.hard[lane]))
        for n, castle in enumerate(self._all("trebuchet") if lanes else ()):
            lane = lanes[n % len(lanes)]
            first = self._post(lane) + 2 if lane not in bare else self._wading_end(lane)
            goal = min(self.level.columns, first + n // len(lanes)), lane
            if castle.aim != goal:
                yield Aim(castle.cells[0], goal)

    def _wading_end(self, lane: int) -> int:
        pool = self.state.ground[lane].find(POOL)
        return pool if pool > 0 else self.level.columns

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
        walls = self._all("wall")[::-1] if self.style.shell_walls else []
        for castle in (*self._all("beam"), *walls, *punches):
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
            if not punch and self.style.shell_walls and self._is_followed(critter):
                yield Upgrade(ahead)

    def _is_followed(self, critter: Critter) -> bool:
        reach = self.level.castles["wall"].range
        others = (c for c in self.state.critters if c.lane == critter.lane and c is not critter)
        return any(0 <= other.x - critter.x < reach and not other.leaps_at for other in others)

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
