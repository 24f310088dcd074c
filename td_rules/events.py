"""What happened. Every enemy ends in exactly one event, and so does every change of a currency.

Positions and radii are thousandths of a tile, except where a tile is said to be meant.
"""

from typing import Any, ClassVar

import msgspec

__all__ = [  # noqa: RUF022 (by topic)
    "Event", "SHARED_EVENTS", "WaveStart", "WaveEnd", "Victory", "Defeat",
    "Spawn", "Slow", "Healed", "Split", "Hit", "Kill", "Leak", "Retreat",
    "Shot", "Splash", "Sweep", "Strike",
    "Built", "Upgraded", "Targeted", "Sold", "Damaged", "Destroyed", "Repaired",
    "Bounty", "Spend", "Refund", "Income", "Harvest", "Loss", "Lives",
]  # fmt: skip


class _Hideable(msgspec.Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    hidden: bool = False  # It is about something that the player cannot see.


class Event(_Hideable, frozen=True, tag_field="type"):
    tick: int
    news: ClassVar[str] = ""  # A warning for the log, from an event that only its world knows.

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def to_json(self) -> dict[str, Any]:
        return without_false_hidden({"type": self.type, **msgspec.structs.asdict(self)})


def without_false_hidden(event: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in event.items() if name != "hidden" or value}


class WaveStart(Event, frozen=True, tag="wave_start"):
    wave: int


class WaveEnd(Event, frozen=True, tag="wave_end"):
    """The wave was survived."""

    wave: int


class Victory(Event, frozen=True, tag="victory"):
    lives: int


class Defeat(Event, frozen=True, tag="defeat"):
    wave: int


class Spawn(Event, frozen=True, tag="spawn"):
    enemy: int
    kind: str


class Slow(Event, frozen=True, tag="slow"):
    """The slow in force on an enemy changed; 0 is full speed, 350 is 35% slower."""

    enemy: int
    amount: int


class Healed(Event, frozen=True, tag="healed"):
    enemy: int
    healer: int
    amount: int
    hp: int


class Split(Event, frozen=True, tag="split"):
    """The enemy was just killed, and the next `count` spawns are its parts."""

    enemy: int
    count: int


class Leak(Event, frozen=True, tag="leak"):
    enemy: int
    lives: int


class Shot(Event, frozen=True, tag="shot"):
    tower: int
    enemy: int


class Splash(Event, frozen=True, tag="splash"):
    tower: int
    x: int
    y: int
    radius: int


class Hit(Event, frozen=True, tag="hit"):
    enemy: int
    tower: int
    damage: int
    hp: int


class Kill(Event, frozen=True, tag="kill"):
    enemy: int
    tower: int
    x: int
    y: int


class Bounty(Event, frozen=True, tag="bounty"):
    enemy: int
    amount: int


class Spend(Event, frozen=True, tag="spend"):
    currency: str
    amount: int


class Refund(Event, frozen=True, tag="refund"):
    currency: str
    amount: int


class Built(Event, frozen=True, tag="built"):
    """The piece stands on the tile (x, y)."""

    tower: int
    kind: str
    x: int
    y: int


class Upgraded(Event, frozen=True, tag="upgraded"):
    tower: int
    tier: int


class Targeted(Event, frozen=True, tag="targeted"):
    """The piece now picks its enemy by another rule."""

    tower: int
    mode: str


class Sold(Event, frozen=True, tag="sold"):
    tower: int


class Destroyed(Event, frozen=True, tag="destroyed"):
    tower: int
    cause: str


class Retreat(Event, frozen=True, tag="retreat"):
    """The enemy is gone, and pays nothing."""

    enemy: int


class Loss(Event, frozen=True, tag="loss"):
    """Lives were lost, and not to a leak."""

    lives: int
    cause: str


class Lives(Event, frozen=True, tag="lives"):
    """The player's own command added lives, or gave some up."""

    change: int


class Damaged(Event, frozen=True, tag="damaged"):
    tower: int
    enemy: int
    damage: int
    hp: int


class Repaired(Event, frozen=True, tag="repaired"):
    """The piece is whole again, even if it had been destroyed."""

    tower: int


class Harvest(Event, frozen=True, tag="harvest"):
    """The amount is this piece's share of the `income` that follows."""

    tower: int
    amount: int


class Income(Event, frozen=True, tag="income"):
    currency: str
    amount: int


class Sweep(Event, frozen=True, tag="sweep"):
    """Something passes over the tiles from (x, y) to (x2, y2)."""

    x: int
    y: int
    x2: int
    y2: int


class Strike(Sweep, frozen=True, tag="strike"):
    tower: int


SHARED_EVENTS: tuple[type[Event], ...] = (
    *(WaveStart, WaveEnd, Victory, Defeat),
    *(Spawn, Leak, Shot, Splash, Hit, Kill),
    *(Bounty, Spend, Refund, Built, Upgraded, Sold),
)
