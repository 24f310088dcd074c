"""Today's public names, each with its parameters. Run as a module, it prints them.

A parameter is `name` if it can be given by position, and `*name` if it is given by name alone.
One that may be left out ends in `?`.
"""

import inspect
from importlib import import_module
from typing import get_args, get_type_hints

import typer
from msgspec.inspect import is_struct_type

from frontends.cli.app import app
from frontends.common import Defense
from frontends.common.controller import Controller
from frontends.common.line import Line
from frontends.common.modes.feedback.effects import Effect
from frontends.common.modes.options import Setup
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.screens.end_screen import EndScreen
from frontends.common.presenters.screens.first_screen import FirstScreen
from td_rules import Game, Level
from td_rules.replay.checking.verify import Verdict
from td_rules.world import find_world, world_names

MODULES = (
    "td_rules",
    "td_rules.events",
    "td_rules.plugin",
    "td_rules.replay",
    *(f"td_rules.worlds.{world}" for world in ("island", "seaside", "farm")),
    "frontends.common",
    "frontends.common.plugin",
)
# A plug-in is handed these, and never makes one.
HANDED_OVER = {"Controller", "Defense", "Display", "Level", "Offer", "Table", "Wave", "Group"}
NOT_PROMISED = {
    *(
        "Table.finish",
        "Table.reserve",
        "Group.spawned_by",
        "Wave.timetable",
        "Wave.spawn_ticks",
        "Wave.next_spawn",
        "Level.first_steps",
    ),
    *("Level.file", "Level.file_stem", "Level.normal", "Level.released", "Level.bundled_namesake"),
    *("Level.ambience", "Level.star_limits", "Level.code", "Level.generated"),
    *("Level.keeps_first_steps", "FirstScreen.click_starts", "FirstScreen.has_best"),
    *("FirstScreen.difficulties", "FirstScreen.row"),
}
# Of these, a front end is promised only some fields.
PARTLY = {
    Effect: ("kind", "at", "subject", "amount", "age"),
    EndScreen: ("won", "summary", "remark", "stats", "stars", "next_star", "assists", "shared"),
    Verdict: ("ok",),
}
CONTROLLER = (
    "advance",
    "command",
    "cursor",
    "helping",
    "keys",
    "moving",
    "phase",
    "quitting",
    "subscribe",
    "view",
)


def public_names():
    return dict(sorted([*_python(), *_command_line(typer.main.get_command(app)), *_records()]))


def held_by(hint):
    """Yields each class that a value of this type can hold, itself included."""
    hint = getattr(hint, "__value__", hint)
    if is_struct_type(hint):
        yield hint
    for inner in get_type_hints(hint).values() if is_struct_type(hint) else get_args(hint):
        yield from held_by(inner)


def _python():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing, place = getattr(module, name), f"{module.__name__}.{name}"
            words = () if name in HANDED_OVER else _parameters(thing)
            yield place, words
            if inspect.isclass(thing) and thing is not Controller:
                yield from _members(thing, words)
    c = Controller(Setup(Level.bundled()))
    for instance in (Game(Level.bundled()), Defense(c)):
        for name in vars(instance):
            if not name.startswith("_"):
                yield f"{type(instance).__name__}.{name}", ()
    for name in CONTROLLER:
        yield f"Controller.{name}", _parameters(getattr(c, name))
    yield "Controller.cursor.cell", _parameters(c.cursor.cell)
    yield "Controller.keys.actions", _parameters(c.keys.actions)
    for result in (Button, FirstScreen, Line):
        yield from _members(result)
    for result, names in PARTLY.items():
        yield from ((f"{result.__name__}.{name}", ()) for name in names if hasattr(result, name))


def _members(kind, told=()):
    """Without the fields that its constructor has `told`."""
    fields = getattr(kind, "__struct_fields__", None) or getattr(kind, "__dataclass_fields__", ())
    for name in {*vars(kind), *fields} - {word.strip("*?") for word in told}:
        place = f"{kind.__name__}.{name}"
        if not name.startswith("_") and place not in NOT_PROMISED:
            yield place, () if name in fields else _parameters(getattr(kind, name))


def _parameters(thing):
    made = inspect.isclass(thing) and not issubclass(thing, Exception)
    if (
        getattr(thing, "_is_protocol", False)
        or not (made or inspect.isroutine(thing))
        or not callable(thing)
    ):
        return ()
    return tuple(
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "?" * (p.default is not p.empty)
        for p in inspect.signature(thing).parameters.values()
        if p.name != "self"
    )


def _command_line(command, place="polyhold"):
    words = []
    for p in command.params:
        names = [f"*{flag}" for flag in p.opts] if p.param_type_name == "option" else [p.metavar]
        words += [name + "?" * (not p.required) for name in names]
    yield place, tuple(words)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command_line(inner, f"{place} {name}")


def _records():
    """Both are JSON, so their fields have no order; and a script only reads an event's."""
    for world in map(find_world, world_names()):
        for kind in world.commands:
            fields = tuple(f"*{word}" for word in _parameters(kind))
            yield f"{world.name} command {kind.__struct_config__.tag}", fields
        for kind in world.events:
            fields = tuple(f"*{name}?" for name in kind.__struct_fields__)
            yield f"{world.name} event {kind.__struct_config__.tag}", fields


if __name__ == "__main__":
    for name, words in public_names().items():
        print(f"{name}:", *words)
