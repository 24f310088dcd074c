"""Why a wave cost what it did: worked out from its events, and then by its world."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from td_rules import events as ev
from td_rules.explanations import Cause
from td_rules.game import Game, causes_by_world
from td_rules.grid import Cell
from td_rules.replay.recording import Bookmark, RecordedGame
from td_rules.text import counted, counted_kind, listed, plural
from td_rules.view import View

_LOSSES = ev.Leak, ev.Loss, ev.Destroyed


class Explained(Struct, frozen=True):
    """A cause, with what it took in words and where."""

    cause: Cause
    cost: str  # This is a phrase such as "2 flags and 3 punches".
    cells: tuple[Cell, ...]

    @property
    def reason(self) -> str:
        return self.cause.who + self.cause.why


class WaveReport(Struct, frozen=True):
    wave: int
    start: Bookmark  # This is the moment before the wave was started.
    explained: tuple[Explained, ...]  # The worst is first.

    @property
    def losses(self) -> tuple[Explained, ...]:
        return tuple(each for each in self.explained if not each.cause.expected)


def explain(start: Game, events: Sequence[ev.Event]) -> tuple[Explained, ...]:
    """Explains every loss among the events that followed `start`."""
    if not any(isinstance(event, _LOSSES) for event in events):
        return ()
    view, world = start.view(), start.level.world
    general = _general_causes(view, events, world.lives_are_pieces)
    causes = [c for c in causes_by_world(start, events, general) if c.lives or c.pieces]
    causes.sort(key=lambda cause: (cause.expected, -cause.lives, -len(cause.pieces), cause.tick))
    pieces = {piece.id: (piece.kind, piece.cell) for piece in view.pieces}
    pieces |= {e.tower: (e.kind, (e.x, e.y)) for e in events if isinstance(e, ev.Built)}

    def explained(cause: Cause) -> Explained:
        kinds = {pieces[piece][0] for piece in cause.pieces}
        kind = kinds.pop() if len(kinds) == 1 else world.piece
        lives = [counted(cause.lives, *world.life)] if cause.lives else []
        fallen = [counted_kind(len(cause.pieces), kind)] if cause.pieces else []
        cells = (*cause.cells, *(pieces[piece][1] for piece in cause.pieces))
        return Explained(cause, listed(lives + fallen), cells)

    return tuple(map(explained, causes))


def wave_reports(game: RecordedGame) -> Iterator[WaveReport]:
    """Yields a report for each wave that has ended, the last one first."""
    later, running = game, game.phase == "wave"
    while mark := later.before_wave():
        start = game_at(mark, game)
        if not running:
            events = game.events[mark.events : len(later.events)]
            ends = (n for n, e in enumerate(events, 1) if isinstance(e, ev.WaveEnd | ev.Defeat))
            yield WaveReport(start.view().wave, mark, explain(start, events[: next(ends)]))
        later, running = start, False


def game_at(mark: Bookmark, game: RecordedGame) -> RecordedGame:
    """Gives another game, which stands where this one stood at the mark."""
    earlier = RecordedGame(game.level, game.seed, game.assists)
    earlier.go_to(mark, game)
    return earlier


def _general_causes(view: View, events: Sequence[ev.Event], lives_are_pieces: bool) -> list[Cause]:
    """Gives a cause for each kind that got in, and for each that the other losses name."""
    kinds = {enemy.id: enemy.kind for enemy in view.enemies}
    kinds |= {event.enemy: event.kind for event in events if isinstance(event, ev.Spawn)}
    bred = {arrival.kind for wave in view.forecast for arrival in wave}
    cells = {piece.id: piece.cell for piece in view.pieces}
    found: dict[tuple[str, bool], Cause] = {}

    def cause_for(kind: str, tick: int, *, leaks: bool = False) -> Cause:
        name = kind.replace("_", " ")
        who = plural(view.enemy_title(kind).lower()) if kind in bred else f"the {name}"
        return found.get((kind, leaks)) or Cause(who=who, kind=kind, tick=tick)

    for before, event in zip((None, *events), events, strict=False):
        match event:
            case ev.Leak():
                cause = cause_for(kinds[event.enemy], event.tick, leaks=True)
                enemies = (*cause.enemies, event.enemy)
                cause = replace(cause, lives=cause.lives + event.lives, enemies=enemies)
            case ev.Destroyed() if lives_are_pieces and isinstance(before, ev.Leak):
                cause = found[kinds[before.enemy], True]
                eaten = [cells[event.tower]] if event.tower in cells else []
                cause = replace(cause, cells=(*cause.cells, *eaten))
            case ev.Destroyed():
                cause = cause_for(event.cause, event.tick)
                cause = replace(cause, pieces=(*cause.pieces, event.tower))
            case ev.Loss():
                cause = cause_for(event.cause, event.tick)
                cause = replace(cause, lives=cause.lives + event.lives)
            case _:
                continue
        found[cause.kind, bool(cause.enemies)] = cause
    return [_about_leaks(view, events, c) if c.enemies else c for c in found.values()]


def _about_leaks(view: View, events: Sequence[ev.Event], cause: Cause) -> Cause:
    """Says how near the player came to stopping those that got in."""
    count, title, leaked = len(cause.enemies), view.enemy_title(cause.kind), set(cause.enemies)
    named = any(
        a.kind == cause.kind and a.boss and a.details.name for w in view.forecast for a in w
    )
    who = title if named and count == 1 else counted_kind(count, title.lower())
    shares: dict[int, tuple[int, int]] = {}  # Each has the HP that it had at first, and at last.
    for event in events:
        if isinstance(event, ev.Hit | ev.Healed) and event.enemy in leaked:
            first = event.hp + getattr(event, "damage", 0)
            shares[event.enemy] = shares.get(event.enemy, (first,))[0], event.hp
    if not shares:
        return replace(cause, who=who, why=", which nothing hit")
    percents = [100 * last // max(1, first) for first, last in shares.values()]
    left = (sum(percents) + 100 * (count - len(shares))) // count
    return replace(cause, who=who, why=f" with {max(1, left)}% HP left")
