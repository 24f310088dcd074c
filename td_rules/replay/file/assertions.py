"""Reads and checks the lines of a replay that assert something."""

from collections.abc import Mapping
from typing import Any, get_args

import msgspec
from msgspec import Struct

from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.replay.file.records import Assertion, MustRefuse
from td_rules.run import Phase
from td_rules.text import name_of, plain, suggest
from td_rules.view import View

_PHASES: tuple[str, ...] = get_args(Phase.__value__)
_TYPES = {"phase": str, "speed": float, "paused": bool, "meters": dict[str, int]}
_KINDS = {"phase": "a name in quotes", "speed": "a number", "paused": "true or false"}


class Failed(Struct, frozen=True):
    assertion: Assertion
    reason: str
    tick: int
    wave: int


def state_of(view: View) -> dict[str, Any]:
    """This is the hook's state. A replay has no pace, so that is as a new run has it."""
    return {
        "phase": view.phase,
        "gold": next(iter(view.meters.values())),
        "lives": view.lives,
        "wave": view.wave,
        "waves": view.waves,
        "speed": 1,
        "paused": False,
        "tick": view.tick,
        "meters": {**view.meters, "lives": view.lives},
    }


def read_expected(values: object, start: Mapping[str, Any]) -> dict[str, Any]:
    """`start` is the state of a new game, which shows the keys that there are."""
    if not isinstance(values, dict) or not values:
        raise BadInput('`expect` must hold the values to compare, such as {"lives": 20}')
    read = {key: _read_value(key, value, start) for key, value in values.items()}
    for meter in read.get("meters", ()):
        if meter not in start["meters"]:
            raise BadInput(f"unknown meter `{plain(meter)}`; {suggest(meter, start['meters'])}")
    if "phase" in read and name_of(phase := read["phase"]) not in _PHASES:
        raise BadInput(f"unknown phase `{plain(phase)}`; {suggest(phase, _PHASES)}")
    return values


def starting_state(level: Level) -> dict[str, Any]:
    return state_of(Game(level).view())


def check(assertion: Assertion, game: Game) -> Failed | None:
    """The game is left as it is, so a command that should have been refused is not carried out."""
    if isinstance(assertion, MustRefuse):
        accepted = game.accepts(assertion.command)
        reason = "it must be refused, and would be accepted" if accepted else ""
    else:
        reason = "; ".join(_differences(assertion.values, state_of(game.view())))
    return Failed(assertion, reason, game.ticks, game.view().wave) if reason else None


def _read_value(key: str, value: object, start: Mapping[str, Any]) -> Any:
    if key not in start:
        raise BadInput(f"unknown key `{plain(key)}` in `expect`; {suggest(key, start)}")
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    try:
        return msgspec.convert(whole, _TYPES.get(key, int))
    except msgspec.ValidationError:
        kind = (
            "an object of whole numbers" if key == "meters" else _KINDS.get(key, "a whole number")
        )
        shown = plain(msgspec.json.encode(value).decode(), 30)
        raise BadInput(f"`{key}` in `expect` must be {kind}, not {shown}") from None


def _differences(expected: Mapping[str, Any], actual: Mapping[str, Any]) -> list[str]:
    found = []
    for key, value in expected.items():
        if isinstance(value, dict):
            found += _differences(value, actual[key])
        elif (name_of(value) if isinstance(value, str) else value) != actual[key]:
            found.append(f"{key} is {actual[key]}, not {plain(value, 30)}")
    return found
