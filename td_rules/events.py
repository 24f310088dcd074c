"""What happened. Every enemy ends in exactly one event, and so does every change of a currency.

Positions and radii are thousandths of a tile, except that a piece's `x` and `y` are its tile.
"""

from typing import Any

import msgspec


class Event(msgspec.Struct, frozen=True, tag_field="type"):
    tick: int

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **msgspec.structs.asdict(self)}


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
    tower: int
    kind: str
    x: int
    y: int


class Upgraded(Event, frozen=True, tag="upgraded"):
    tower: int
    tier: int


class Sold(Event, frozen=True, tag="sold"):
    tower: int


SHARED_EVENTS: tuple[type[Event], ...] = (
    *(WaveStart, WaveEnd, Victory, Defeat),
    *(Spawn, Slow, Leak, Shot, Splash, Hit, Kill),
    *(Bounty, Spend, Refund, Built, Upgraded, Sold),
)
