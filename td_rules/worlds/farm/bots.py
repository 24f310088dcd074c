"""Bots that show the farm's balance. They see what a player sees, and no more."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby, pairwise

from td_rules.commands import Build, Command, Sell, Upgrade
from td_rules.grid import Cell, centre, rectangle, within
from td_rules.plans import Preview
from td_rules.view import PieceView, Route, View
from td_rules.world import Bot, Seat
from td_rules.worlds.farm.expansion import Expand
from td_rules.worlds.farm.farmer import Send
from td_rules.worlds.farm.hives import Feed
from td_rules.worlds.farm.kinds import CROPS, WALLS
from td_rules.worlds.farm.maze import Line, Maze, tiles_in
from td_rules.worlds.farm.repairs import RepairAll
from td_rules.worlds.farm.state import COINS
from td_rules.worlds.farm.unlocks import Unlock

SKILLS = (
    *("walls", "stone", "repairs", "upgrades", "hives", "apiaries"),
    *("traps", "farmer", "slow_crops", "buildings", "expansion"),
)
_SECONDS = 8
_CHEWING = 10
_HIVE_POSTS = (2, 5, 8)  # By their places in the maze's list.
_APIARY_POST = 10
_PAYBACK = 5  # Waves that must be left for a dear crop to be worth planting.

type Wishes = Iterator[Command]


def idle(seat: Seat) -> None:
    return None


class Grower:
    """Goes down one shopping list before each wave, and saves for the first thing too dear."""

    def __init__(self, without: Iterable[str] = ()) -> None:
        self._skills = set(SKILLS).difference(without)
        self._wave = 0
        self._wishes: Wishes = iter(())
        self._saving = False
        self._prices: dict[str, int] = {}
        self._locks: dict[Command, str] = {}

    def __call__(self, seat: Seat) -> Command | None:
        self._seat, view = seat, seat.view()
        if view.phase == "build" and view.wave != self._wave:
            self._wave, self._wishes = view.wave, self._prepare()
        wishes = self._wishes if view.phase == "build" else self._watch()
        return next((wish for wish in wishes if isinstance(seat.preview(wish), Preview)), None)

    @property
    def _view(self) -> View:
        return self._seat.view()

    @property
    def _maze(self) -> Maze:
        return Maze.on(self._view.board)

    def _prepare(self) -> Wishes:
        offers, self._saving = self._seat.offers(), False
        self._locks = {o.command: o.lock for o in offers if isinstance(o.command, Unlock)}
        self._prices = {
            o.command.kind: o.preview.price for o in offers if isinstance(o.command, Build)
        }
        if "repairs" in self._skills:
            yield RepairAll()
        yield Feed()
        for wish in self._shopping():
            if self._saving:
                break
            yield wish
        yield Feed()
        yield from self._plant("wheat")
        if "farmer" in self._skills:
            yield from self._order()

    def _shopping(self) -> Wishes:
        yield from self._defend(2)
        yield from self._wall("fence", self._maze.inner_ring + self._maze.outer_ring)
        yield from self._plant("wheat")
        yield from self._meet_termites()
        yield from self._arms(until=self._is_safe)
        yield from self._wall("cobblestone", self._maze.outer_ring[:1])
        yield from self._plant("pumpkin")
        yield from self._put_up("greenhouse")
        yield from self._put_up("barn")
        yield from self._wall("cobblestone", self._maze.inner_ring)
        yield from self._expand()
        yield from self._plant("pumpkin")
        yield from self._wall("cobblestone", self._maze.outer_ring)
        yield from self._wall("brick", self._maze.outer_ring[:1] + self._maze.inner_ring)
        yield from self._arms(until=lambda: False)

    def _arms(self, until: Callable[[], bool]) -> Wishes:
        """The most harm for a coin comes first."""
        maze = self._maze
        for step in (
            *map(self._defend, range(3, 5)),
            self._trap("glue", [(maze.gate, maze.gate)]),
            *(self._upgrade("sprayer", 1, n) for n in range(1, 4)),
            *map(self._defend, range(5, 7)),
            self._trap("glue", maze.lanes[:1]),
            *(self._upgrade("sprayer", 2, n) for n in range(1, 4)),
            *(
                step
                for n in range(7, 12)
                for step in (self._defend(n), self._upgrade("sprayer", 1))
            ),
            *(self._upgrade("hive", 1, n) for n in range(1, 4)),
            *(self._upgrade("sprayer", 2, n) for n in range(4, 9)),
            self._upgrade("apiary", 1),
            self._put_up("windmill"),
            self._trap("glue", maze.lanes[1:3]),
            self._trap("spikes", maze.lanes[3:]),
            *(
                step
                for n in range(12, len(maze.posts) + 1)
                for step in (self._defend(n), *(self._upgrade("sprayer", t) for t in (1, 2)))
            ),
        ):
            if self._saving or until():
                return
            yield from step

    def _breach(self) -> Cell | None:
        """Where the termites will stand to chew their last wall."""
        view, kinds = self._view, self._kinds()
        roads = (o.cells for o in view.overlays if isinstance(o, Route) and o.role == "breach")
        stands = [
            tile for road in roads for tile, ahead in pairwise(road) if kinds.get(ahead) in WALLS
        ]
        return stands[-1] if stands else None

    def _meet_termites(self) -> Wishes:
        view = self._view
        threat = sum(b.count * b.hp for b in view.forecast[view.wave - 1] if b.kind == "termite")
        for step in (
            partial(self._raise, tier=2),
            partial(self._raise, tier=1),
            self._man,
            partial(self._raise, tier=1),
        ):
            for post in self._maze.posts:
                if not (breach := self._breach()) or self._saving:
                    return
                near = [
                    p for p in self._view.pieces if within(centre(p.cell), centre(breach), p.range)
                ]
                if _CHEWING * sum(map(_firepower, near)) >= threat:
                    return
                if within(centre(post), centre(breach), 2300):
                    yield from step(post)

    def _is_safe(self) -> bool:
        view = self._view
        threat = sum(bugs.count * bugs.hp for bugs in view.forecast[view.wave - 1])
        return _SECONDS * sum(map(_firepower, view.pieces)) >= threat

    def _affords(self, price: int) -> bool:
        self._saving |= price > self._view.meters[COINS]
        return not self._saving

    def _buy(self, wish: Command) -> Wishes:
        answer = self._seat.preview(wish)
        if self._affords((answer if isinstance(answer, Preview) else answer.preview).price):
            yield wish

    def _opens(self, kind: str, tier: int) -> Iterator[Command]:
        if self._locks.get(Unlock(kind, tier)) == "unlock":
            yield from self._buy(Unlock(kind, tier))

    def _is_early_for(self, kind: str, tier: int) -> bool:
        return self._locks.get(Unlock(kind, tier), "unlock") != "unlock"

    def _kinds(self) -> dict[Cell, str]:
        return {cell: piece.kind for piece in self._view.pieces for cell in _cells(piece)}

    def _owned(self, kind: str) -> list[PieceView]:
        return [piece for piece in self._view.pieces if piece.kind == kind]

    def _replace(self, kind: str, at: Cell, size: int = 1) -> Wishes:
        if self._saving or kind not in self._prices or not self._affords(self._prices[kind]):
            return
        for cell in rectangle(at, (at[0] + size - 1, at[1] + size - 1)):
            if self._kinds().get(cell) in (*WALLS, *CROPS):
                yield Sell(cell)
        yield Build(kind, at)

    def _defend(self, count: int) -> Wishes:
        for post in self._maze.posts[:count]:
            yield from self._man(post)

    def _man(self, post: Cell) -> Wishes:
        if self._kinds().get(post) in (None, "rubble", *WALLS):
            kind, n = "sprayer", self._maze.posts.index(post)
            if "hives" in self._skills:
                if n in _HIVE_POSTS:
                    kind = "hive"
                elif n == _APIARY_POST and "apiaries" in self._skills:
                    kind = "apiary"
            yield from self._replace(kind, post)

    def _upgrade(self, kind: str, tier: int, count: int | None = None) -> Wishes:
        for piece in self._owned(kind)[:count]:
            yield from self._raise(piece.cell, tier)

    def _raise(self, post: Cell, tier: int) -> Wishes:
        piece = self._view.piece_at(post)
        if (
            "upgrades" in self._skills
            and piece
            and piece.tier + 1 == tier < piece.tiers
            and not self._is_early_for(piece.kind, tier)
        ):
            yield from self._opens(piece.kind, tier)
            yield from self._buy(Upgrade(post))

    def _lay(self, kind: str, lines: list[Line], over: tuple[str | None, ...]) -> Wishes:
        kinds = self._kinds()
        for line in lines:
            for bare, run in groupby(rectangle(*line), lambda cell: kinds.get(cell) in over):
                if bare:
                    first, *rest = run
                    yield from self._buy(Build(kind, first, rest[-1] if rest else None))

    def _wall(self, kind: str, lines: list[Line]) -> Wishes:
        if ("walls" if kind == "fence" else "stone") in self._skills and not self._is_early_for(
            kind, 0
        ):
            yield from self._opens(kind, 0)
            yield from self._lay(kind, lines, (None, *WALLS[: WALLS.index(kind)]))

    def _trap(self, kind: str, lines: list[Line]) -> Wishes:
        if "traps" in self._skills:
            yield from self._lay(kind, lines, (None,))

    def _plant(self, kind: str, count: int | None = None) -> Wishes:
        view = self._view
        if kind != "wheat" and (
            "slow_crops" not in self._skills or view.waves - view.wave < _PAYBACK
        ):
            return
        kinds = self._kinds()
        for bed in tiles_in(view.board, "farmland")[::-1][:count]:
            if view.board[bed].name != "fallow" and kinds.get(bed) in (
                None,
                *CROPS[: CROPS.index(kind)],
            ):
                if kind == "wheat":
                    yield Build(kind, bed)
                else:
                    yield from self._replace(kind, bed)

    def _put_up(self, kind: str) -> Wishes:
        if "buildings" in self._skills and not self._owned(kind):
            yield from self._replace(kind, self._maze.plots[kind], 2)

    def _expand(self) -> Wishes:
        if "expansion" in self._skills and self._view.waves - self._view.wave >= 8:
            yield from self._buy(Expand())

    def _order(self) -> Wishes:
        view = self._view
        if breach := self._breach():
            yield Send(breach)
        if self._owned("pumpkin") and view.wave < view.waves - 2:
            yield from (Send(c) for c in view.board.stops if view.board[c].name == "rain_circle")
        yield Send(self._maze.gate)

    def _watch(self) -> Wishes:
        yield from ()


def _firepower(piece: PieceView) -> float:
    stats = {stat.name: stat.value for stat in piece.stats}
    if "Reload" not in stats:
        return 0
    return (
        piece.damage * (1 + int(stats.get("Stings", 1))) / 2 / float(stats["Reload"].rstrip("s "))
    )


def _cells(piece: PieceView) -> list[Cell]:
    (x, y), (width, height) = piece.cell, piece.size
    return rectangle((x, y), (x + width - 1, y + height - 1))


LACKS = {"open_field": ("walls", "stone"), "wood": ("repairs", "stone", "upgrades"), "good": ()}
BOTS: Mapping[str, Callable[[int], Bot]] = {
    "idle": lambda seed: idle,
    "open_field": lambda seed: Grower(LACKS["open_field"]),
    "wood": lambda seed: Grower(LACKS["wood"]),
    "good": lambda seed: Grower(),
}
