"""Bots that show the seaside's balance. They see what a player sees, and no more."""

from collections.abc import Callable, Iterable, Iterator

from td_rules import Preview
from td_rules.plugin import Area, Bot, Build, Cell, Command, Seat, Sell, Upgrade, rectangle, tile_of
from td_rules.worlds.seaside.bots.lanes import FISH, Survey
from td_rules.worlds.seaside.commands.building import Aim
from td_rules.worlds.seaside.commands.digging import Dig

KINDS = frozenset(("wall", "punch", "archer", "trebuchet", "eye", "beam", "mortar"))
_DEPTH = 4  # Columns to dig: those beyond pay little, and cost room.
_SCHOOL = 4  # The most fish to expect in the air at once.
_REPAIRS = 15  # Sand held back for what breaks during a wave.
_PER_ARCHER = 2  # Walkers that it stops in a wave.
_BEAM_BACK = 4  # From the front; any farther, and it would fire only after a collapse.

type Wishes = Iterator[Command | None]


def idle(seat: Seat) -> None:
    return None


class Builder:
    """Digs `depth` columns, or all it can, and defends with the kinds that it is given.

    It keeps no plan, so it can take over any game. Each call grants its first wish that the
    rules allow, which repairs the beach during a wave in the same way that it was built.
    """

    def __init__(self, kinds: Iterable[str] = KINDS, depth: int | None = _DEPTH) -> None:
        self._kinds = frozenset(kinds)
        self._depth = depth
        self._has_looked = False

    def __call__(self, seat: Seat) -> Command | None:
        if not self._has_looked:
            offered = {o.command.kind for o in seat.offers() if isinstance(o.command, Build)}
            self._kinds, self._has_looked = self._kinds & offered, True
        beach = Survey(seat.view())
        sand = beach.view.meters["sand"]
        for wishes, kept in ((self._needs(beach), 0), (self._comforts(beach), _REPAIRS)):
            for wish in filter(None, wishes):
                preview = seat.preview(wish)
                if isinstance(preview, Preview) and (
                    not isinstance(wish, Build) or sand - preview.price >= kept
                ):
                    return wish
        return None

    def _needs(self, beach: Survey) -> Wishes:
        if beach.view.phase == "build":
            depth = beach.shore if self._depth is None else min(self._depth, (beach.shore + 1) // 2)
            yield Dig((beach.shore + 1 - depth, 0), (beach.shore, beach.lanes[-1]))
            yield from _salvage(beach)
            yield from _aim(beach)
        yield from self._eyes(beach)
        yield from self._front(beach)
        yield from self._against_fish(beach)
        yield from self._walls(beach)

    def _comforts(self, beach: Survey) -> Wishes:
        yield from self._beams(beach)
        if beach.view.phase == "build":
            yield from self._bait(beach)
            yield from self._trebuchets(beach)
            yield from self._archers(beach)
            yield from _upgrades(beach)

    def _build(self, kind: str, cell: Cell | None) -> Build | None:
        return Build(kind, cell) if cell and kind in self._kinds else None

    def _front(self, beach: Survey) -> Wishes:
        """A punch where each channel ends: crabs wade too slowly to pass between its blows."""
        if beach.unseen and "eye" not in self._kinds and "archer" in self._kinds:
            return  # Unseen, a sand crab takes any punch there; archers at the back last.
        for lane in beach.busiest():
            cell = (beach.fronts[lane], lane)
            if beach.is_free(cell):
                yield self._build("punch", cell)

    def _eyes(self, beach: Survey) -> Wishes:
        eyes = beach.all_of("eye")
        if eyes and not eyes[0].tier:
            yield Upgrade(eyes[0].cell)
        if not beach.unseen or "eye" not in self._kinds:
            return
        if all(eye.cell[0] >= beach.tide - 1 for eye in eyes):
            # One that outlasts the tide, for the upgrade to work through.
            calm = min(beach.lanes, key=lambda lane: beach.coming[lane][FISH])
            yield self._build("eye", _rear(beach, calm))
        if _has_far_sight(beach) or "punch" not in self._kinds:
            return
        for lane in beach.lanes:
            x = beach.fronts[lane]
            if not any(abs(e.cell[0] - x) <= 1 and abs(e.cell[1] - lane) <= 1 for e in eyes):
                spots = ((x - 1, y) for y in (lane + 1, lane, lane - 1))
                yield self._build("eye", beach.first_free(spots))

    def _against_fish(self, beach: Survey) -> Wishes:
        for lane in beach.lanes:
            school = min(beach.coming[lane][FISH], _SCHOOL)
            if not school:
                continue
            if "mortar" in self._kinds:
                near = beach.around(lane)
                if sum(len(beach.in_lane(y, "mortar")) for y in near) < school:
                    near.sort(key=lambda y: -len(beach.around(y)))
                    # Just in front of the bait if there is room; anywhere still saves the flags.
                    columns = (_SCHOOL + 1, _SCHOOL, *range(_SCHOOL + 2, beach.tide), 3, 2, 1)
                    spots = ((x, y) for x in columns if x < beach.tide for y in near)
                    yield self._build("mortar", beach.first_free(spots))
            elif len(beach.prey(lane)) < school:
                # With no mortars, a castle for each fish to take at least saves the flags.
                for kind in ("punch", "archer"):
                    yield self._build(kind, _rear(beach, lane))

    def _bait(self, beach: Survey) -> Wishes:
        """Fish mark the rearmost castles, so cheap ones behind the mortars shield all the rest."""
        for lane in beach.lanes:
            rear = [piece for piece in beach.prey(lane) if piece.cell[0] <= _SCHOOL]
            if len(rear) < min(beach.coming[lane][FISH], _SCHOOL):
                yield self._build("punch", _rear(beach, lane, _SCHOOL))

    def _walls(self, beach: Survey) -> Wishes:
        """A wall for each walker that is about to do harm."""
        for enemy in sorted(beach.view.enemies, key=lambda enemy: enemy.at):
            x, lane = tile_of(enemy.at[0]), tile_of(enemy.at[1])
            front = min(beach.fronts[lane], x - 1)
            if enemy.kind == FISH or x - front > 2 or beach.in_lane(lane, "beam"):
                continue
            ahead = [e for e in beach.view.enemies if e.at[1] == enemy.at[1] and e.at <= enemy.at]
            # Crabs may collapse sand for free, as long as the tide then takes nothing.
            spare = beach.fronts[lane] - beach.walkers(lane) - _foremost(beach)
            guard = beach.pieces.get((front, lane))
            if (guard and guard.kind == "punch") or (enemy.kind != "snail" and spare > 1):
                continue
            if len(beach.in_lane(lane, "wall")) < len(ahead):
                yield self._build("wall", beach.first_free((x, lane) for x in range(front, 0, -1)))

    def _beams(self, beach: Survey) -> Wishes:
        """Where fiddlers come: they outrun a punch."""
        if beach.unseen and "eye" in self._kinds and not _has_far_sight(beach):
            return
        for lane in sorted(beach.lanes, key=lambda lane: -beach.coming[lane]["fiddler"]):
            x = beach.fronts[lane] - _BEAM_BACK
            wanted = beach.coming[lane]["fiddler"] > 1 and not beach.in_lane(lane, "beam")
            if wanted and x + 1 < beach.tide and beach.is_free((x + 1, lane)):
                yield self._build("beam", beach.first_free([(x, lane)]))

    def _trebuchets(self, beach: Survey) -> Wishes:
        if len(beach.all_of("trebuchet")) < len(_hard_lanes(beach)):
            for corner in ((x, y) for x in (1, 2) for y in beach.lanes):
                tiles = rectangle(corner, (corner[0] + 1, corner[1] + 1))
                if tiles[-1][0] < beach.tide and all(map(beach.is_free, tiles)):
                    yield self._build("trebuchet", corner)

    def _archers(self, beach: Survey) -> Wishes:
        """Dear, so only for lanes with nothing better."""

        def short(lane: int) -> int:
            return beach.walkers(lane) - _PER_ARCHER * len(beach.in_lane(lane, "archer"))

        for lane in sorted(_hard_lanes(beach), key=lambda lane: -short(lane)):
            if short(lane) > 0 and (beach.fronts[lane], lane) not in beach.pieces:
                yield self._build("archer", _rear(beach, lane))


def _foremost(beach: Survey) -> int:
    return max((p.cell[0] for p in beach.view.pieces if p.kind != "wall"), default=0)


def _has_far_sight(beach: Survey) -> bool:
    return any(eye.tier for eye in beach.all_of("eye"))


def _rear(beach: Survey, lane: int, farthest: int | None = None) -> Cell | None:
    """The free tile nearest the flags, if it is well clear of the tide."""
    columns = range(1, beach.tide - 1)[:farthest]
    return beach.first_free((x, lane) for x in columns)


def _hard_lanes(beach: Survey) -> list[int]:
    """Those with walkers that neither a beam nor a punch is sure to stop."""
    return [
        lane
        for lane in beach.busiest()
        if beach.walkers(lane)
        and not beach.in_lane(lane, "beam")
        and (beach.coming[lane]["fiddler"] > 1 or (beach.fronts[lane], lane) not in beach.pieces)
    ]


def _salvage(beach: Survey) -> Wishes:
    """Sells what the tide will take, but for the kinds that are built there on purpose."""
    for piece in beach.view.pieces:
        doomed = piece.cell[0] + piece.size[0] > beach.tide
        if doomed and piece.kind not in ("punch", "wall", "eye"):
            yield Sell(piece.cell)


def _aim(beach: Survey) -> Wishes:
    """Into the channel, where a burst is bunched up and has yet to do harm."""
    lanes = _hard_lanes(beach) or beach.busiest()
    for n, piece in enumerate(beach.all_of("trebuchet") if lanes else ()):
        lane = lanes[n % len(lanes)]
        goal = (min(beach.shore, beach.fronts[lane] + 2 + n // len(lanes)), lane)
        if Area("aim", (goal,)) not in piece.overlays:
            yield Aim(piece.cell, goal)


def _upgrades(beach: Survey) -> Wishes:
    """Shells go to the eye first."""
    if _has_far_sight(beach) or not beach.all_of("eye"):
        yield from (Upgrade(beam.cell) for beam in beach.all_of("beam") if not beam.tier)


# The castles that each builds, and how many columns it digs.
PLAYERS: dict[str, tuple[frozenset[str], int | None]] = {
    "moat": (frozenset(), 1),  # With nothing to buy, it leaves the most sand to collapse.
    "walls": (frozenset({"wall"}), _DEPTH),
    "archers": (frozenset({"archer"}), _DEPTH),
    "greedy": (KINDS, None),
    "good": (KINDS, _DEPTH),
    "no_eye": (KINDS - {"eye"}, _DEPTH),
    "no_mortar": (KINDS - {"mortar"}, _DEPTH),
}


def _maker(name: str) -> Callable[[int], Bot]:
    return lambda seed: Builder(*PLAYERS[name])


BOTS: dict[str, Callable[[int], Bot]] = {
    "idle": lambda seed: idle,
    **{name: _maker(name) for name in PLAYERS},
}
