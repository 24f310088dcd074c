"""Finds where two recordings part. Nothing is played."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from td_rules.errors import BadInput
from td_rules.replay.checking.verify import LEAD_UP, Divergence
from td_rules.replay.file.reader import Replay
from td_rules.replay.file.records import Fields, Order, row_to_json
from td_rules.replay.results.standing import Standing, recorded_standing


@dataclass(frozen=True)
class Setting:
    """This part of the headers differs. None stands for a key that one level lacks."""

    name: str
    a: Any
    b: Any


@dataclass(frozen=True)
class Comparison:
    settings: tuple[Setting, ...]
    orders: tuple[Order | None, Order | None] | None  # The first two that differ.
    events: Divergence | None  # `expected` is the first recording's.
    ends: tuple[Standing, Standing]
    uncompared: tuple[str, ...]  # Only one file records these: `type` or `type.field`.

    @property
    def differs(self) -> bool:
        """Settings do not count: another seed or level may well give the same run."""
        # The standing is worked out from events, which one file may record less of.
        return bool(self.orders or self.events) or self.ends[0].tick != self.ends[1].tick


def compare(a: Replay, b: Replay) -> Comparison:
    worlds = a.header.level.world.name, b.header.level.world.name
    if worlds[0] != worlds[1]:
        raise BadInput(f"{a.source} is a run of the {worlds[0]}, and {b.source} of the {worlds[1]}")
    ours, theirs = a.header.fields or {}, b.header.fields or {}
    shared = {
        tag: tuple(name for name in names if name in theirs[tag])
        for tag, names in ours.items()
        if tag in theirs
    }
    return Comparison(
        tuple(_settings("", _set_up(a), _set_up(b))),
        _first_orders(a, b),
        _first_events(a, b, shared),
        (recorded_standing(a), recorded_standing(b)),
        (*_beyond(ours, shared), *_beyond(theirs, shared)),
    )


def _set_up(replay: Replay) -> dict[str, Any]:
    return {"rules": replay.header.rules, "seed": replay.header.seed, **replay.header.level.data}


def _settings(name: str, a: Any, b: Any) -> Iterator[Setting]:
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        for key in {**a, **b}:
            yield from _settings(f"{name}.{key}" if name else key, a.get(key), b.get(key))
    elif isinstance(a, list) and isinstance(b, list):
        for n, pair in enumerate(zip_longest(a, b), 1):
            yield from _settings(f"{name}[{n}]", *pair)
    elif a != b:
        yield Setting(name, a, b)


def _beyond(fields: Fields, shared: Fields) -> Iterator[str]:
    for tag, names in fields.items():
        if tag in shared:
            yield from (f"{tag}.{name}" for name in names if name not in shared[tag])
        else:
            yield tag


def _first_orders(a: Replay, b: Replay) -> tuple[Order | None, Order | None] | None:
    for one, other in zip_longest(a.orders, b.orders):
        if not (one and other) or (one.command, one.after) != (other.command, other.after):
            return one, other
    return None


def _first_events(a: Replay, b: Replay, shared: Fields) -> Divergence | None:
    agreed: list[dict[str, Any]] = []
    pairs = zip_longest(_events(a, shared), _events(b, shared), fillvalue=(None, None))
    for (place, one), (_, other) in pairs:
        if one is None or one != other:
            tick = min(event["tick"] for event in (one, other) if event)
            wave = recorded_standing(a, place).wave
            return Divergence(tick, wave, one, other, tuple(agreed[-LEAD_UP:]))
        agreed.append(one)
    return None


def _events(replay: Replay, shared: Fields) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yields the shared events, with their places among the file's events."""
    for place, row in enumerate(replay.rows):
        if row[1] in shared:
            data = row_to_json(row, replay.header.fields or {})
            values = {name: data[name] for name in shared[row[1]] if name in data}
            yield place, values | {"type": row[1], "tick": row[0]}
