"""The larger moves that the farm offers a search: lay a maze, arm it, plant, send the farmer."""

from collections.abc import Iterable, Iterator

from td_rules.plugin import MILLI, Build, Cell, Command, Sell, Upgrade, squared_distance
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.board.zones import cells_of
from td_rules.worlds.farm.bots import apiaries, buildings, sites
from td_rules.worlds.farm.bots.appraisal import Appraisal, Purchase, streams
from td_rules.worlds.farm.bots.barriers import best_barrier
from td_rules.worlds.farm.bots.spiral import Line, spiral
from td_rules.worlds.farm.bots.style import Style, options, styles
from td_rules.worlds.farm.commands import placement, repairs, unlocks
from td_rules.worlds.farm.commands.expansion import Expand
from td_rules.worlds.farm.kinds import CROPS, WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece, footprint
from td_rules.worlds.farm.systems import crops, hives
from td_rules.worlds.farm.systems.farmer import Send, resting_until

__all__ = ["Style", "moves", "options", "styles"]

_PAYBACK = 7  # More farmland needs this many waves to pay.
_SWATS = 10  # The farmer guards against bugs that he kills with this many blows.

type Commands = Iterator[Command]


def moves(level: FarmLevel, state: FarmState, style: Style) -> Commands:
    if state.phase == "build":
        yield from _Preparation(level, state, style).commands()
    elif not state.farmer.ordered and not resting_until(state, "rune_stone"):
        field = survey(level, state).field
        if any(field[bug.to] <= style.alarm for bug in state.bugs):
            yield Send(level.land.rune_stone)


class _Preparation:
    """Before a wave it first makes the farm safe, then grows it, and arms with what is left."""

    def __init__(self, level: FarmLevel, state: FarmState, style: Style) -> None:
        self._level, self._state, self._style, self._land = level, state, style, level.land
        self._waves_left = len(level.waves) - state.wave
        self._groups = level.waves[state.wave - 1].groups

    def commands(self) -> Commands:
        state, style = self._state, self._style
        if repairs.damaged(self._level, state):
            yield repairs.RepairAll()
        yield from self._add_apiary()
        yield from self._feed()
        yield from self._plant_fodder()
        if state.wave == 1:  # A maze alone stops nobody, so it may not take the whole purse.
            yield from self._lay("fence", min(1, style.rings))
            yield from self._lay_barriers()
            yield from self._arm(min(style.safety, 0.5), most=1)
        yield from self._lay("fence", style.rings)
        yield from self._lay_barriers()
        if style.buildings_first:
            yield from self._boost_harvest()
            yield from self._put_up("windmill")
        yield from self._add_scarecrows()
        yield from self._arm(style.safety)
        if style.walls_first:
            yield from self._strengthen()
        yield from self._grow()
        yield from self._strengthen()
        yield from self._arm(style.arms)
        yield from self._put_up("windmill")
        yield from self._add_scarecrows()
        yield from self._order_farmer()

    def _affords(self, price: int) -> bool:
        return price <= self._state.purse[COINS]

    def _price(self, kind: str) -> int:
        """The first of a locked kind costs its unlock too."""
        version = self._level.pieces[kind][0]
        locked = unlocks.locked(self._level, self._state, kind, 0)
        return version.cost + (version.unlock or 0) if locked else version.cost

    def _piece_at(self, cell: Cell) -> Piece | None:
        return survey(self._level, self._state).piece_at(cell)

    def _owned(self, kind: str) -> list[Piece]:
        return survey(self._level, self._state).of_kind(kind)

    def _is_open(self, kind: str, tier: int = 0) -> bool:
        versions = self._level.pieces.get(kind)
        return versions is not None and versions[tier].opens <= self._state.wave

    def _unlock(self, kind: str, tier: int = 0) -> Commands:
        if unlocks.locked(self._level, self._state, kind, tier):
            yield unlocks.Unlock(kind, tier)

    def _feed(self) -> Commands:
        if hives.hungry(self._level, self._state):
            yield hives.Feed()

    def _place(self, kind: str, at: Cell) -> Commands:
        """Sells the walls, traps or crops that stand in the way."""
        if self._is_open(kind) and self._affords(self._price(kind)):
            yield from self._unlock(kind)
            yield from (Sell(cell) for cell in footprint(kind, at) if self._piece_at(cell))
            yield Build(kind, at)

    def _lay(self, kind: str, rings: int) -> Commands:
        for ring in spiral(self._land, self._state.expanded, self._style.gate).rings[:rings]:
            for line in ring:
                yield from self._lay_line(kind, line)

    def _lay_line(self, kind: str, line: Line) -> Commands:
        """Lays each unbroken stretch in one stroke, or else as much of it as it can."""
        weaker = WALLS[: WALLS.index(kind)]
        stretches: list[list[Cell]] = []
        for cell in (cell for cell in line if cell not in self._level.map.features):
            if (there := self._piece_at(cell)) is None or there.kind in weaker:
                if not stretches or squared_distance(stretches[-1][-1], cell) > 1:
                    stretches.append([])
                stretches[-1].append(cell)
        price = self._level.pieces[kind][0].cost
        for first, *rest in stretches:
            last_id = self._state.last_id
            if self._affords(price * (1 + len(rest))):
                yield from self._unlock(kind)
                yield Build(kind, first, rest[-1] if rest else None)
                if rest and self._state.last_id == last_id:
                    yield from (Build(kind, cell) for cell in (first, *rest))

    def _strengthen(self) -> Commands:
        waves = self._level.waves[self._state.wave - 1 :]
        if any(self._level.bugs[group.enemy].wood for wave in waves for group in wave.groups):
            for kind in [kind for kind in WALLS[1:] if self._is_open(kind)][-1:]:
                yield from self._lay(kind, min(self._style.rings, self._style.strong_rings))
                yield from self._patch(kind)

    def _lay_barriers(self) -> Commands:
        for _ in range(self._style.barriers):
            last_id = self._state.last_id
            if ends := best_barrier(self._level, self._state):
                yield Build("fence", *ends)
            if self._state.last_id == last_id:
                return

    def _patch(self, kind: str) -> Commands:
        """Each stronger wall may send the bugs to another, so it looks again after each."""
        level, state, weaker = self._level, self._state, WALLS[: WALLS.index(kind)]
        for _ in range(self._style.patches):
            crossed = (tile for stream in streams(level, state) for tile in stream.ticks)
            pieces = map(survey(level, state).at.get, crossed)
            wall = next((p for p in pieces if p and p.kind in weaker), None)
            if not wall or not self._affords(self._price(kind)):
                return
            yield from self._unlock(kind)
            yield Build(kind, wall.cell)

    def _posts(self) -> list[Cell]:
        return sites.posts(self._level, self._state, self._style)

    def _arm(self, safety: float, most: int = 200) -> Commands:
        level, state, land = self._level, self._state, self._land
        if not safety:
            return
        coming, posts, tried = streams(level, state), self._posts(), set[tuple[str, int, Cell]]()
        yard = set(cells_of(land, "yard", state.expanded)).difference(level.map.features)
        walked = sorted({land.cell(tile) for stream in coming for tile in stream.ticks} & yard)
        rings = spiral(land, state.expanded, self._style.gate).rings[: self._style.rings]
        walls = {cell for ring in rings for line in ring for cell in line}
        for _ in range(most):
            appraisal = Appraisal(level, state, self._style, coming)
            if appraisal.safety >= safety:
                return
            floor = [cell for cell in walked if cell not in walls and not self._piece_at(cell)]
            wanted = [
                p for p in appraisal.purchases(posts, floor) if p.worth and p[2:] not in tried
            ]
            least = self._style.patience * max((p.worth for p in wanted), default=0)
            wanted = [p for p in wanted if p.worth >= least and self._affords(p.price)]
            if not wanted:
                return
            best = max(wanted)
            tried.add(best[2:])
            yield from self._buy(best)
            if best.cell in posts and not best.tier:
                posts = [cell for cell in posts if cell not in land.around(best.cell)]

    def _buy(self, purchase: Purchase) -> Commands:
        if purchase.tier:
            yield from self._unlock(purchase.kind, purchase.tier)
            yield Upgrade(purchase.cell)
        else:
            yield from self._place(purchase.kind, purchase.cell)
        if purchase.kind == "hive":
            yield from self._add_apiary()
        yield from self._feed()

    def _beds(self) -> list[Cell]:
        """Gives the farmland from the middle out. Of two alike, the one far from the bugs leads."""
        beds = cells_of(self._land, "farmland", self._state.expanded)
        (west, north), (east, south) = beds[0], beds[-1]

        def shelter(bed: Cell) -> tuple[int, int]:
            x, y = bed
            return min(x - west, east - x, y - north, south - y), self._way_from_bugs(bed)

        features = self._level.map.features
        return sorted((bed for bed in beds if bed not in features), key=shelter, reverse=True)

    def _way_from_bugs(self, bed: Cell) -> int:
        starts = map(self._land.cell, places(self._level, self._state, self._state.wave))
        return min(abs(bed[0] - x) + abs(bed[1] - y) for x, y in starts)

    def _rich_beds(self) -> list[Cell]:
        return self._beds()[: round(self._style.rich * len(self._beds()))]

    def _bare_beds(self) -> list[Cell]:
        """Those nearest to the bugs lead, so that cheap crops there shield the dear ones."""
        level, state, rich = self._level, self._state, set(self._rich_beds())
        bare = [bed for bed in self._beds() if not placement.needless(level, state, "wheat", bed)]
        return sorted(bare, key=lambda bed: (bed in rich, self._way_from_bugs(bed)))

    def _plant_up_to(self, lives: int) -> Commands:
        for bed in self._bare_beds()[: max(0, lives - self._state.lives)]:
            yield from self._place("wheat", bed)

    def _plant_fodder(self) -> Commands:
        if self._style.fodder:
            lives = 1 + round(self._style.fodder * sum(group.count for group in self._groups))
            if self._state.lives + len(self._bare_beds()) < lives:
                yield from self._expand(len(self._land.expansions))
            yield from self._plant_up_to(lives)

    def _expand(self, most: int) -> Commands:
        expanded = self._state.expanded
        if expanded < most and self._affords(self._land.expansions[expanded]):
            yield Expand()

    def _profit(self, kind: str) -> int:
        """Gives what one crop would pay in the waves whose harvest can still be spent."""
        level, state = self._level, self._state
        harvests = self._waves_left // crops.ripens_in(level, state, kind)
        return harvests * crops.worth(level, state, kind) // MILLI

    def _grow(self) -> Commands:
        style = self._style
        if style.rich >= 1:  # Cheap crops pay soonest, and can be replaced later.
            yield from self._plant_up_to(round(style.fill * len(self._beds())))
        yield from self._plant_rich()
        yield from self._boost_harvest()
        if self._waves_left >= _PAYBACK:
            yield from self._expand(min(style.expansions, len(self._land.expansions)))
        yield from self._plant_up_to(round(style.fill * len(self._beds())))

    def _plant_rich(self) -> Commands:
        level, state = self._level, self._state
        sold = [kind for kind in CROPS if self._is_open(kind)]
        profits = {kind: self._profit(kind) - level.pieces[kind][0].cost for kind in sold}
        kind = self._style.crop if self._style.crop in sold else max(sold, key=profits.__getitem__)
        for bed in self._rich_beds():
            if there := self._piece_at(bed):
                cheaper = there.kind in CROPS[: CROPS.index(kind)]
                if cheaper and profits[kind] > self._profit(there.kind) and state.lives > 1:
                    yield from self._place(kind, bed)
            elif profits[kind] > 0 and not placement.needless(level, state, kind, bed):
                yield from self._place(kind, bed)

    def _put_up(self, kind: str) -> Commands:
        level, state, style = self._level, self._state, self._style
        if not style.buildings or kind not in level.pieces or self._owned(kind):
            return
        price = self._price(kind)
        wanted = self._affords(price) and buildings.gain(level, state, kind) > price
        if wanted and (at := sites.plot(level, state, style, kind)):
            yield from self._place(kind, at)

    def _boost_harvest(self) -> Commands:
        yield from self._put_up("greenhouse")
        yield from self._put_up("barn")

    def _add_scarecrows(self) -> Commands:
        level, state, style = self._level, self._state, self._style
        for _ in range(style.scarecrows - len(self._owned("scarecrow"))):
            if self._is_open("scarecrow") and state.lives > 1:
                appraisal = Appraisal(level, state, style, streams(level, state))
                gain, bed = max((appraisal.scarecrow_gain(bed), bed) for bed in self._beds())
                if gain:
                    yield from self._place("scarecrow", bed)

    def _add_apiary(self) -> Commands:
        """It comes before the feeding, which it may save."""
        level, state = self._level, self._state
        if self._owned("apiary") and (apiary := apiaries.worth_upgrading(level, state)):
            yield from self._unlock("apiary", apiary.tier + 1)
            yield Upgrade(apiary.cell)
        wanted = len(self._owned("apiary")) < self._style.apiaries and self._is_open("apiary")
        if wanted and (post := apiaries.best_post(level, state, self._posts())):
            yield from self._place("apiary", post)

    def _order_farmer(self) -> Commands:
        """With no order now, he is kept for the rune stone."""
        level, state, order = self._level, self._state, self._style.farmer
        frailest = min(level.hp_of(group, state.wave) for group in self._groups)
        swats = frailest <= _SWATS * level.farmer.damage
        slow_crops = any(piece.kind in CROPS[1:] for piece in state.pieces)
        wants_rain = order == "rain" or (order == "any" and slow_crops and not swats)
        if wants_rain and self._waves_left and not resting_until(state, "rain_circle"):
            yield Send(self._land.rain_circle)
        elif order in ("guard", "rain") or (order == "any" and swats):
            yield Send(self._busiest(cells_of(self._land, "yard", state.expanded)))

    def _busiest(self, cells: Iterable[Cell]) -> Cell:
        """Of the tiles that bugs walk on, gives the one with most of them around it."""
        level, state, land = self._level, self._state, self._land
        heat = Appraisal(level, state, self._style, streams(level, state)).heat
        walked = [cell for cell in cells if heat[land.tile(cell)]] or [(0, 0)]
        return max(walked, key=lambda cell: sum(heat[land.tile(c)] for c in land.around(cell)))
