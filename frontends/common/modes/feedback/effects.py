"""Short-lived feedback made from events. It ages only while play goes on."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.modes.feedback.moments import Moments
from frontends.common.modes.feedback.places import middle_of, place_of_leak
from td_rules import events as ev
from td_rules.grid import Cell, Point, centre
from td_rules.view import Board, PieceView, View

type Kind = Literal[
    "flash",
    "hurt",
    "splash",
    "burst",
    "retreat",
    "sparkle",
    "bounty",
    "leak",
    "strike",
    "crumble",
    "sweep",
]

_SECONDS: dict[Kind, float] = {
    "flash": 0.1,
    "hurt": 0.07,
    "splash": 0.3,
    "burst": 0.3,
    "retreat": 0.9,
    "sparkle": 0.4,
    "bounty": 0.8,
    "leak": 0.9,
    "strike": 0.25,
    "crumble": 0.6,
    "sweep": 2.0,
}
# Reduced motion leaves these out. The rest tell something.
_RESTLESS: tuple[Kind, ...] = ("flash", "hurt", "burst", "retreat", "sparkle")
_MOST = 200
# A sweep that takes pieces is slower, and they fall one by one between two of its ages.
_SECONDS_A_PIECE, _LONGEST_SWEEP, _SWEPT_SECONDS = 0.4, 3.6, 1.2
_FIRST_FALL, _LAST_FALL = 0.36, 0.66


class Effect(Struct, frozen=True):
    kind: Kind
    at: Point
    subject: int = 0  # The id of the enemy or piece.
    amount: int = 0  # A radius, a bounty or the lives lost.
    age: float = 0.0  # From 0 to 1; below 0 it has yet to begin.
    corners: tuple[Cell, Cell] = ((0, 0), (0, 0))  # These span a piece, a strike or a sweep.
    piece: PieceView | None = None  # This is the piece that crumbles.
    board: Board | None = None  # The board as it was before a sweep.
    seconds: float = 0  # It lasts so long, if not as long as others of its kind.
    swept: bool = False  # A sweep takes the piece.

    def covered(self, calm: bool) -> float:
        """Says how much of its way a sweep covers, from 0 to 1. It runs in, and back out."""
        return 1.0 if calm else min(1.0, 2.4 * min(self.age, 1 - self.age))


class Effects:
    def __init__(self, reduced_motion: bool) -> None:
        self._reduced_motion = reduced_motion
        self.live: tuple[Effect, ...] = ()
        self.moments = Moments()

    @property
    def showing(self) -> bool:
        return bool(self.live or self.moments.live)

    def age(self, seconds: float) -> None:
        older = (
            replace(e, age=e.age + seconds / (e.seconds or _SECONDS[e.kind])) for e in self.live
        )
        self.live = tuple(effect for effect in older if effect.age < 1)
        self.moments.age(seconds)

    def catch_up(self) -> None:
        """Drops what still shows the past, once the player acts on the present."""
        self.live = tuple(e for e in self.live if e.kind != "sweep" and e.age >= 0)
        self.moments.catch_up()

    def hear(self, events: list[ev.Event], before: View, after: View) -> None:
        places = {enemy.id: enemy.at for enemy in before.enemies}
        pieces = {piece.id: piece for piece in (*after.pieces, *before.pieces)}
        live, swept = list(self.live), set[int]()
        for n, event in enumerate(events):
            if isinstance(event, ev.Kill):
                places[event.enemy] = (event.x, event.y)
            elif isinstance(event, ev.Leak) and (place := place_of_leak(event, events, before)):
                places[event.enemy] = place
            effect = _effect(event, places, pieces)
            if effect is None or (self._reduced_motion and effect.kind in _RESTLESS):
                continue
            if isinstance(event, ev.Sweep) and effect.kind == "sweep":
                later = (e for e in events[n:] if isinstance(e, ev.Destroyed))
                swept = {e.tower for e in later if e.cause == event.type}
                taken = [pieces[piece] for piece in sorted(swept)]
                live += self._sweep(event, replace(effect, board=before.board), taken)
            elif not (effect.kind == "crumble" and effect.subject in swept):
                live.append(effect)
        # However busy the fight, a sweep and all that it takes are kept.
        kept = (e for e in live[:-_MOST] if e.swept or e.kind == "sweep")
        self.live = (*kept, *live[-_MOST:])
        self.moments.hear(events, before, after)

    def _sweep(self, event: ev.Sweep, sweep: Effect, taken: list[PieceView]) -> list[Effect]:
        """Each piece stands until its turn. The one nearest the second corner is first."""
        seconds = min(_LONGEST_SWEEP, _SECONDS["sweep"] + _SECONDS_A_PIECE * len(taken))
        taken = sorted(taken, key=lambda piece: (abs(piece.cell[0] - event.x2), piece.cell[1]))
        gap = (_LAST_FALL - _FIRST_FALL) / max(2, len(taken) - 1)
        waits = [(piece, seconds * (_FIRST_FALL + gap * n)) for n, piece in enumerate(taken)]
        self.moments.hear_sweep(event, waits)
        falls = (
            replace(_crumble(piece), age=-wait / _SWEPT_SECONDS, seconds=_SWEPT_SECONDS, swept=True)
            for piece, wait in waits
        )
        return [replace(sweep, seconds=seconds), *falls]


def _effect(
    event: ev.Event, places: dict[int, Point], pieces: dict[int, PieceView]
) -> Effect | None:
    match event:
        case ev.Shot() | ev.Damaged():
            return _on_piece("flash", pieces[event.tower])
        case ev.Built() | ev.Upgraded() | ev.Sold() | ev.Repaired():
            return _on_piece("sparkle", pieces[event.tower])
        case ev.Destroyed():
            return _crumble(pieces[event.tower])
        case ev.Harvest():
            return replace(_on_piece("bounty", pieces[event.tower]), amount=event.amount)
        case ev.Sweep():
            corners = (event.x, event.y), (event.x2, event.y2)
            if isinstance(event, ev.Strike):
                return Effect("strike", centre(corners[0]), event.tower, corners=corners)
            return Effect("sweep", centre(corners[0]), corners=corners)
        case ev.Splash():
            return Effect("splash", (event.x, event.y), event.tower, event.radius)
        case ev.Hit() if event.enemy in places:
            return Effect("hurt", places[event.enemy], event.enemy)
        case ev.Healed() if event.enemy in places:
            return Effect("sparkle", places[event.enemy], event.enemy)
        case ev.Kill():
            return Effect("burst", places[event.enemy], event.enemy)
        case ev.Retreat() if event.enemy in places:
            return Effect("retreat", places[event.enemy], event.enemy)
        case ev.Bounty() if event.amount:
            return Effect("bounty", places[event.enemy], event.enemy, event.amount)
        case ev.Leak() if event.enemy in places:
            return Effect("leak", places[event.enemy], event.enemy, event.lives)
    return None


def _on_piece(kind: Kind, piece: PieceView) -> Effect:
    (x, y), (width, height) = piece.cell, piece.size
    far = x + width - 1, y + height - 1
    return Effect(kind, middle_of(piece), piece.id, corners=(piece.cell, far))


def _crumble(piece: PieceView) -> Effect:
    return replace(_on_piece("crumble", piece), piece=piece)
