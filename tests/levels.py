"""A small island with round numbers, and shorthand for playing on it.

The path is 10 tiles long. A walker does 50 thousandths of a tile a tick, so after tick t of its
life it stands at x = 50 t, and it leaks in tick 200. Shots are all but instant.
"""

import json

from td_rules import Game, Level, Refusal
from td_rules.levels.level import read_level

STRAIGHT = """
ooooooooooo
P#########H
ooooo.T^~oo
"""
ARROW = {"cost": 40, "damage": 6, "range": 2, "reload": 0.5, "shot_speed": 200}
CANNON = {"cost": 80, "damage": 20, "range": 2, "reload": 2, "splash": 1, "shot_speed": 200}
FROST = {"cost": 50, "range": 2, "slow": 0.5}
WALKER = {"hp": 100, "speed": 1, "bounty": 7, "leak": 1}


def group(enemy="walker", count=1, **rest):
    return {"enemy": enemy, "count": count, **rest}


def island_data(
    *groups, waves=1, map=STRAIGHT, gold=1000, lives=20, arrow=(), cannon=(), frost=(), **enemies
):
    """`arrow`, `cannon` and `frost` change the base tier; other keywords change or add enemies."""
    return {
        "format": 1,
        "world": "island",
        "name": "Test",
        "map": map,
        "start": {"gold": gold, "lives": lives},
        "towers": {
            "arrow": {
                "tiers": [
                    ARROW | dict(arrow),
                    ARROW | {"cost": 61, "damage": 11, "range": 3},
                    ARROW | {"cost": 100, "damage": 20, "range": 4, "reload": 0.25},
                ]
            },
            "cannon": {"tiers": [CANNON | dict(cannon)]},
            "frost": {"tiers": [FROST | dict(frost), FROST | {"slow": 0.8}]},
        },
        "enemies": {name: WALKER | stats for name, stats in {"walker": {}, **enemies}.items()},
        "waves": [{"groups": list(groups) or [group()]}] * waves,
    }


def island(*groups, **changes) -> Level:
    return read_level(island_data(*groups, **changes), "test")


def tiers_of(level):
    """How many tiers each kind of piece has, in a level of any bundled world."""
    kinds = next(level.data[key] for key in ("towers", "castles", "pieces") if key in level.data)
    return {kind: len(t.get("tiers", ())) or 1 + ("upgrade" in t) for kind, t in kinds.items()}


def to_toml(data) -> str:
    def value(v):
        if isinstance(v, dict):
            return "{" + ", ".join(f"{json.dumps(k)} = {value(x)}" for k, x in v.items()) + "}"
        if isinstance(v, list):
            return "[" + ", ".join(map(value, v)) + "]"
        return json.dumps(v).replace("NaN", "nan").replace("Infinity", "inf")

    return "".join(f"{key} = {value(v)}\n" for key, v in data.items())


def do(game: Game, verb, at=None, **fields):
    """Gives a command that must be accepted."""
    result = game.apply({"do": verb, **({"at": at} if at else {}), **fields})
    assert not isinstance(result, Refusal), result.reason
    return result


def build(game: Game, kind, at):
    return do(game, "build", at, kind=kind)[0].tower


def run(game: Game, ticks=100_000):
    """Starts the wave if need be, and gives the events of that many ticks or of the whole wave."""
    if game.phase == "build":
        do(game, "start_wave")
    events = []
    for _ in range(ticks):
        events += game.tick()
        if game.phase != "wave":
            break
    return events


def of(events, kind, *fields):
    """Those events' fields; one field is given bare."""
    found = [tuple(getattr(e, f) for f in fields) for e in events if e.type == kind]
    return [values[0] for values in found] if len(fields) == 1 else found
