"""Short-lived feedback made from events. It ages only while play goes on."""

from dataclasses import dataclass
from typing import Literal

from td_rules import events as ev
from td_rules.grid import Point, centre
from td_rules.replay.ledger import Ledger
from td_rules.view import View

type Kind = Literal["flash", "hurt", "splash", "burst", "sparkle", "bounty", "leak"]

_SECONDS: dict[Kind, float] = {
    "flash": 0.1,
    "hurt": 0.07,
    "splash": 0.3,
    "burst": 0.3,
    "sparkle": 0.4,
    "bounty": 0.8,
    "leak": 0.9,
}
_CALM: tuple[Kind, ...] = ("splash", "bounty", "leak")  # These tell something, so they stay.
_MOST = 120


@dataclass
class Effect:
    kind: Kind
    at: Point
    subject: int = 0  # The id of the enemy or piece.
    amount: int = 0  # A radius, a bounty or the lives lost.
    age: float = 0.0  # From 0 to 1.


class Effects:
    def __init__(self, ledger: Ledger, reduced_motion: bool) -> None:
        self._ledger = ledger
        self._reduced_motion = reduced_motion
        self.live: list[Effect] = []

    def age(self, seconds: float) -> None:
        for effect in self.live:
            effect.age += seconds / _SECONDS[effect.kind]
        self.live = [effect for effect in self.live if effect.age < 1]

    def hear(self, events: list[ev.Event], before: View) -> None:
        places = {enemy.id: enemy.at for enemy in before.enemies}
        for event in events:
            if isinstance(event, ev.Kill):
                places[event.enemy] = (event.x, event.y)
            effect = self._effect(event, places)
            if effect and (effect.kind in _CALM or not self._reduced_motion):
                self.live.append(effect)
        del self.live[:-_MOST]

    def _effect(self, event: ev.Event, places: dict[int, Point]) -> Effect | None:
        match event:
            case ev.Shot():
                return Effect("flash", self._piece_at(event.tower), event.tower)
            case ev.Built() | ev.Upgraded() | ev.Sold():
                return Effect("sparkle", self._piece_at(event.tower), event.tower)
            case ev.Splash():
                return Effect("splash", (event.x, event.y), event.tower, event.radius)
            case ev.Hit() if event.enemy in places:
                return Effect("hurt", places[event.enemy], event.enemy)
            case ev.Kill():
                return Effect("burst", places[event.enemy], event.enemy)
            case ev.Bounty() if event.amount:
                return Effect("bounty", places[event.enemy], event.enemy, event.amount)
            case ev.Leak() if event.enemy in places:
                return Effect("leak", places[event.enemy], event.enemy, event.lives)
        return None

    def _piece_at(self, piece: int) -> Point:
        return centre(self._ledger.pieces[piece].cell)
