"""Puts events, commands and differences into words, and makes a file's own text plain."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from frontends.cli.output import standing
from td_rules.replay.checking.compare import Setting
from td_rules.replay.checking.verify import Divergence
from td_rules.replay.file.reader import Replay
from td_rules.replay.file.records import Order, row_to_json
from td_rules.replay.results.standing import Standing
from td_rules.text import plain

type Entry = tuple[str, str]  # An entry is a label, and what is said under it.

_FEW = 6


def entries(labelled: Iterable[Entry]) -> list[str]:
    """Indents and aligns the entries. A label is not repeated from one line to the next."""
    lines, last = [], ""
    for label, text in labelled:
        lines.append(f"  {'' if label == last else label:10}{text}")
        last = label
    return lines


def a_few(label: str, texts: Sequence[str]) -> list[Entry]:
    rest = [f"and {len(texts) - _FEW + 1} more"] if len(texts) > _FEW else texts[_FEW - 1 :]
    return [(label, text) for text in (*texts[: _FEW - 1], *rest)]


def value(data: object) -> str:
    return plain(data if isinstance(data, str) else json.dumps(data), 40)


def event(data: Mapping[str, Any] | None, tick_width: int = 0) -> str:
    if data is None:
        return "nothing more"
    values = (f"{plain(k)}={value(v)}" for k, v in data.items() if k not in ("type", "tick"))
    return " ".join((value(data["tick"]).rjust(tick_width), value(data["type"]), *values))


def order_json(order: Order) -> dict[str, Any]:
    return ({} if order.after is None else {"after": order.after}) | order.command.to_json()


def order(given: Order | None) -> str:
    return f"line {given.line}: {json.dumps(order_json(given))}" if given else "nothing more"


def setting(change: Setting) -> str:
    a, b = ("unset" if side is None else value(side) for side in (change.a, change.b))
    return f"{plain(change.name)}: {a} -> {b}"


def ending(end: Standing) -> str:
    return f"{standing(end)}, at tick {end.tick}"


def parting(replay: Replay, fault: Divergence, labels: tuple[str, str]) -> list[Entry]:
    """Describes what led up to a divergence, its two sides, and what tells them apart."""
    one, other = fault.expected, fault.actual
    width = max(len(value(side["tick"])) for side in (one, other) if side)
    said = [("before", event(earlier, width)) for earlier in fault.before]
    said += [(labels[0], event(one, width)), (labels[1], event(other, width))]
    if one and other and one["type"] == other["type"]:
        changed = (Setting(name, one.get(name), other.get(name)) for name in {**one, **other})
        said.append(("differs", ", ".join(setting(c) for c in changed if c.a != c.b)))
    return said + [("where", who) for who in _who(replay, [e for e in (one, other) if e])]


def _who(replay: Replay, events: list[dict[str, Any]]) -> Iterator[str]:
    """Says what the ids in these events stand for, as far as the file says."""
    for row in replay.rows:
        if row[1] in ("built", "spawn"):
            origin = row_to_json(row, replay.header.fields or {})
            role = "tower" if row[1] == "built" else "enemy"
            named = any(e.get(role) == origin.get(role) and e["type"] != row[1] for e in events)
            if named and {role, "kind"} <= origin.keys():
                x, y = value(origin.get("x", "?")), value(origin.get("y", "?"))
                how = f"built at ({x}, {y})" if role == "tower" else f"spawned in tick {row[0]}"
                yield f"{role} {value(origin[role])} is the {value(origin['kind'])} {how}"
