"""Bots that show the farm's balance. They see what a player sees, and no more."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise

from td_rules import Preview, View
from td_rules.plugin import Bot, Build, Cell, Command, PieceView, Route, Seat, centre, within
from td_rules.worlds.farm.bots.buyer import Shopper, Wishes
from td_rules.worlds.farm.bots.maze import Maze, tiles_in
from td_rules.worlds.farm.commands.expansion import Expand
from td_rules.worlds.farm.commands.repairs import RepairAll
from td_rules.worlds.farm.kinds import WALLS
from td_rules.worlds.farm.state import footprint
from td_rules.worlds.farm.systems.farmer import Send
from td_rules.worlds.farm.systems.hives import Feed

_WAVE_SECONDS = 7  # In which all its defences together should be able to deal a wave's HP.
_BREACH_SECONDS = 10  # The same, for the termites and the defences that reach their breach.
_BESIDE = 2300  # How near to a breach a post must be to be worth filling.
_CROP_PAYBACK = 5  # Waves that must be left for a better crop to pay for itself.
_FARM_PAYBACK = 8  # The same, for more farmland or a building that helps the harvest.
_SWATTABLE = 80  # The HP beyond which the farmer does more good by magic.
_TOO_NEAR = 700  # The progress at which a bug is worth freezing.


def idle(seat: Seat) -> None:
    return None


class Grower:
    """Plays well, but `without` some kinds of piece, or upgrades, repairs or farmer."""

    def __init__(self, without: Iterable[str] = (), expansions: int = 1) -> None:
        self._without, self._expansions = frozenset(without), expansions
        self._prepared_for: tuple[Seat, int] | None = None
        self._chores: Wishes = iter(())

    def __call__(self, seat: Seat) -> Command | None:
        view = seat.view()
        if view.phase == "build" and self._prepared_for != (seat, view.wave):
            self._prepared_for = seat, view.wave
            self._chores = _Chores(seat, self._without, self._expansions).all()
        wishes = self._chores if view.phase == "build" else self._watch(view)
        return next((wish for wish in wishes if isinstance(seat.preview(wish), Preview)), None)

    def _watch(self, view: View) -> Wishes:
        if "farmer" not in self._without and any(bug.progress > _TOO_NEAR for bug in view.enemies):
            yield _errand(view, "rune_stone")


class _Chores:
    """Before one wave: be safe for it, then grow the farm, then arm with all that is left."""

    def __init__(self, seat: Seat, without: frozenset[str], expansions: int) -> None:
        view = seat.view()
        self._shop, self._without = Shopper(seat, without), without
        self._maze, self._expansions = Maze.on(view.board), expansions
        self._coming, self._waves_left = view.forecast[view.wave - 1], view.waves - view.wave

    def all(self) -> Wishes:
        if "repairs" not in self._without:
            yield RepairAll()
        yield Feed()
        for step in self._shopping_list():
            yield from step
            yield Feed()
            if self._shop.saving:
                break
        yield from self._sow_wheat()
        if "farmer" not in self._without:
            yield from self._orders()

    def _shopping_list(self) -> Iterator[Wishes]:
        shop = self._shop
        yield from map(self._fill, list(self._maze.posts)[:2])
        yield shop.lay("fence", self._maze.inner_ring + self._maze.outer_ring)
        yield self._sow_wheat()
        yield self._meet_termites()
        for step in self._arms():
            if _can_deal(shop.view.pieces, _WAVE_SECONDS) >= self._hp():
                break
            yield step
        yield shop.lay("cobblestone", self._maze.outer_ring[:1])
        yield self._sow_better()
        if self._waves_left >= _FARM_PAYBACK:
            yield from map(self._put_up, ("greenhouse", "barn"))
        yield shop.lay("cobblestone", self._maze.inner_ring)
        if self._waves_left >= _FARM_PAYBACK and self._maze.expansions < self._expansions:
            yield shop.buy(Expand())
            self._maze = Maze.on(shop.view.board)
            yield shop.lay("cobblestone", self._maze.inner_ring)
            yield self._sow_better()
        yield shop.lay("cobblestone", self._maze.outer_ring)
        yield shop.lay("brick", self._maze.outer_ring[:1] + self._maze.inner_ring)
        yield from self._arms()
        yield shop.lay("brick", self._maze.outer_ring)

    def _arms(self) -> Iterator[Wishes]:
        """Roughly from the most harm for a coin to the least."""
        shop, gate, posts = self._shop, self._maze.gate, list(self._maze.posts)
        west, south, east, north = self._maze.lanes
        yield from map(self._fill, posts[:4])
        yield shop.lay("glue", [(gate, gate)])
        yield from self._upgrades("sprayer", 1, most=3)
        yield from map(self._fill, posts[:6])
        yield shop.lay("spikes", [north])
        yield shop.lay("glue", [west])
        yield from self._upgrades("sprayer", 2, most=3)
        for post in posts[:11]:
            yield self._fill(post)
            yield from self._upgrades("sprayer", 1)
        yield from self._upgrades("hive", 1)
        yield from self._upgrades("apiary", 1)
        yield from self._upgrades("sprayer", 2, most=8)
        yield shop.lay("glue", [south, east])
        yield self._put_up("windmill")
        yield shop.place("scarecrow", (gate[0] + 1, gate[1]))
        yield from self._upgrades("hive", 2)
        for post in posts:
            yield self._fill(post)
            yield from (shop.upgrade(shop.view.piece_at(post), tier) for tier in (1, 2))

    def _meet_termites(self) -> Wishes:
        shop = self._shop
        for tier in (2, 1, 0, 1):  # Upgrades are the better buy; 0 is a new defence.
            for post in self._maze.posts:
                if shop.saving or not (breach := self._breach()):
                    return
                near = (p for p in shop.view.pieces if _reaches(p.cell, breach, p.range))
                if _can_deal(near, _BREACH_SECONDS) >= self._hp("termite"):
                    return
                if _reaches(post, breach, _BESIDE):
                    piece = shop.view.piece_at(post)
                    yield from shop.upgrade(piece, tier) if tier else self._fill(post)

    def _orders(self) -> Wishes:
        """The first that the farmer can take. With none, he is kept for the rune stone."""
        breach, can_swat = self._breach(), min(bugs.hp for bugs in self._coming) < _SWATTABLE
        if breach and can_swat:
            yield Send(breach)
        if self._shop.owned("pumpkin") and self._waves_left > 1:
            yield _errand(self._shop.view, "rain_circle")
        if can_swat:
            yield Send(self._maze.gate)

    def _fill(self, post: Cell) -> Wishes:
        kind = self._maze.posts[post]
        if kind in self._without:
            yield from self._shop.place("hive" if kind == "sprayer" else "sprayer", post)
        elif kind != "apiary" or len(self._shop.owned("hive")) > 1:
            yield from self._shop.place(kind, post)

    def _upgrades(self, kind: str, tier: int, most: int | None = None) -> Iterator[Wishes]:
        return (self._shop.upgrade(piece, tier) for piece in self._shop.owned(kind)[:most])

    def _put_up(self, kind: str) -> Wishes:
        """Not where the farmer stands: the walls would be sold, and the building refused."""
        shop, plot = self._shop, self._maze.plots[kind]
        stood_on = {figure.at for figure in shop.view.figures}
        if not shop.owned(kind) and stood_on.isdisjoint(map(centre, footprint(kind, plot))):
            yield from shop.place(kind, plot)

    def _sow_wheat(self) -> Wishes:
        """Even while it saves, since each crop is a life."""
        beds = self._beds()
        yield Build("wheat", beds[0], beds[-1])
        kinds = self._shop.kinds()
        yield from (Build("wheat", bed) for bed in beds if bed not in kinds)

    def _sow_better(self) -> Wishes:
        """In a greenhouse a carrot pays nearly as well as a pumpkin, for half the price."""
        kind = "carrot" if self._shop.owned("greenhouse") else "pumpkin"
        kinds, board = self._shop.kinds(), self._shop.view.board
        for bed in reversed(self._beds()) if self._waves_left >= _CROP_PAYBACK else ():
            if kinds.get(bed, "wheat") == "wheat" and board[bed].name != "fallow":
                yield from self._shop.place(kind, bed)

    def _beds(self) -> list[Cell]:
        return tiles_in(self._shop.view.board, "farmland")

    def _hp(self, kind: str = "") -> int:
        return sum(bugs.count * bugs.hp for bugs in self._coming if kind in ("", bugs.kind))

    def _breach(self) -> Cell | None:
        """Where the termites will stand to chew their last wall."""
        kinds = self._shop.kinds()
        for road in self._shop.view.overlays:
            if isinstance(road, Route) and road.role == "breach":
                steps = pairwise(reversed(road.cells))
                return next((tile for ahead, tile in steps if kinds.get(ahead) in WALLS), None)
        return None


def _errand(view: View, landmark: str) -> Send:
    return Send(next(stop for stop in view.board.stops if view.board[stop].name == landmark))


def _reaches(post: Cell, tile: Cell, reach: int) -> bool:
    return within(centre(post), centre(tile), reach)


def _can_deal(pieces: Iterable[PieceView], seconds: int) -> float:
    """A hive seldom has a bug for every sting, so those after the first count as halves."""
    total = 0.0
    for piece in (piece for piece in pieces if piece.damage):
        stats = {stat.name: stat.value for stat in piece.stats}
        if reload := stats.get("Reload"):
            stings = (1 + int(stats.get("Stings", 1))) / 2
            total += piece.damage * stings * seconds / float(reload.removesuffix("s"))
    return total


# What each does without.
PLAYERS: Mapping[str, tuple[str, ...]] = {
    "open_field": WALLS,
    "wood": ("repairs", "upgrades", *WALLS[1:]),
    "good": (),
}


def _maker(without: tuple[str, ...]) -> Callable[[int], Bot]:
    return lambda seed: Grower(without)


BOTS: Mapping[str, Callable[[int], Bot]] = {
    "idle": lambda seed: idle,
    **{name: _maker(without) for name, without in PLAYERS.items()},
}
