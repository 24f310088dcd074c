"""Short-lived feedback made from events. It ages only while play goes on."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from td_rules import events as ev
from td_rules.grid import Cell, Point, between, centre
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


class Effect(Struct, frozen=True):
    kind: Kind
    at: Point
    subject: int = 0  # The id of the enemy or piece.
    amount: int = 0  # A radius, a bounty or the lives lost.
    age: float = 0.0  # From 0 to 1; below 0 it has yet to begin.
    corners: tuple[Cell, Cell] = ((0, 0), (0, 0))  # These span a piece, a strike or a sweep.
    piece: PieceView | None = None  # This is the piece that crumbles.
    board: Board | None = None  # The board as it was before a sweep.

    def covered(self, calm: bool) -> float:
        """Says how much of its way a sweep covers, from 0 to 1. It runs in, and back out."""
        return 1.0 if calm else min(1.0, 2.4 * min(self.age, 1 - self.age))


class Effects:
    def __init__(self, reduced_motion: bool) -> None:
        self._reduced_motion = reduced_motion
        self.live: tuple[Effect, ...] = ()

    def age(self, seconds: float) -> None:
        older = (replace(e, age=e.age + seconds / _SECONDS[e.kind]) for e in self.live)
        self.live = tuple(effect for effect in older if effect.age < 1)

    def catch_up(self) -> None:
        """Drops what still shows the past, once the player acts on the present."""
        self.live = tuple(e for e in self.live if e.kind != "sweep" and e.age >= 0)

    def hear(self, events: list[ev.Event], before: View, after: View) -> None:
        places = {enemy.id: enemy.at for enemy in before.enemies}
        pieces = {piece.id: piece for piece in (*after.pieces, *before.pieces)}
        wait, live = 0.0, list(self.live)
        for event in events:
            if isinstance(event, ev.Kill):
                places[event.enemy] = (event.x, event.y)
            effect = _effect(event, places, pieces)
            if effect is None or (self._reduced_motion and effect.kind in _RESTLESS):
                continue
            if effect.kind == "sweep":
                effect, wait = replace(effect, board=before.board), 0.4 * _SECONDS["sweep"]
            elif effect.kind == "crumble":  # It stands until the sweep is upon it.
                effect = replace(effect, age=-wait / _SECONDS["crumble"])
            live.append(effect)
        self.live = tuple(live[-_MOST:])


def _effect(
    event: ev.Event, places: dict[int, Point], pieces: dict[int, PieceView]
) -> Effect | None:
    match event:
        case ev.Shot() | ev.Damaged():
            return _on_piece("flash", pieces[event.tower])
        case ev.Built() | ev.Upgraded() | ev.Sold() | ev.Repaired():
            return _on_piece("sparkle", pieces[event.tower])
        case ev.Destroyed():
            return replace(_on_piece("crumble", pieces[event.tower]), piece=pieces[event.tower])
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
    middle = between(centre(piece.cell), centre(far), 1, 2)
    return Effect(kind, middle, piece.id, corners=(piece.cell, far))
