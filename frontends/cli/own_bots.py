"""Loads a bot that `sim --bot` names by file or by module."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from runpy import run_path
from traceback import extract_tb
from typing import Any

from frontends.common.storage import files
from td_rules.bots.runner import find_bot
from td_rules.commands import Command, read_command
from td_rules.entry_points import described
from td_rules.errors import BadInput
from td_rules.text import name_of, plain, suggest
from td_rules.world import Bot, Seat, World

_OUR_FOLDERS = tuple(str(Path(__file__).parents[2] / name) for name in ("frontends", "td_rules"))


def make_bot(world: World, typed: str, seed: int) -> Bot:
    """A bot of the user's may give its commands in their JSON form."""
    if typed.lower().endswith(".py"):
        raise BadInput(f"name the bot's function too, as in `{plain(typed, 200)}:NAME`")
    if ":" not in typed:
        return find_bot(world, typed, seed)
    bot = _guarded(typed, _load(typed), seed)
    if not callable(bot):
        raise BadInput(f"the bot `{plain(typed, 200)}` must take a seed and return a function")

    def take_turn(seat: Seat) -> Command | None:
        given = _guarded(typed, bot, seat)
        if given is None or isinstance(given, Command):
            return given
        return _guarded(typed, read_command, given, world.commands)  # type: ignore[no-any-return]

    return take_turn


def bot_name(typed: str) -> str:
    """This is fit for the name of a file."""
    return name_of(typed.rpartition(":")[2])


@cache
def _load(typed: str) -> Callable[[int], Any]:
    source, _, name = typed.rpartition(":")
    is_file = source.lower().endswith(".py")
    if is_file:
        files.read_bytes(Path(source), 0)  # This names the reason if the file cannot be read.
    # As with `python FILE` and `python -m`, it can import what stands beside it.
    sys.path.append(str(Path(source).resolve().parent if is_file else Path.cwd()))
    names = (
        _guarded(typed, run_path, source)
        if is_file
        else vars(_guarded(typed, import_module, source))
    )
    makers = {key: value for key, value in names.items() if callable(value) and key[0] != "_"}
    if name not in makers:
        raise BadInput(
            f"{plain(source, 200)} has no function `{plain(name)}`; {suggest(name, makers)}"
        )
    maker: Callable[[int], Any] = makers[name]
    return maker


def _guarded(typed: str, function: Callable[..., Any], *arguments: object) -> Any:
    """A fault in the user's code is bad input and no bug of ours, so it is told with its line."""
    try:
        return function(*arguments)
    except (Exception, SystemExit) as error:
        frames = extract_tb(error.__traceback__)[1:]
        own = [f for f in frames if not f.filename.startswith(("<", *_OUR_FOLDERS))]
        place = f" ({plain(own[-1].filename, 200)}, line {own[-1].lineno})" if own else ""
        raise BadInput(f"the bot `{plain(typed, 200)}` failed{place}: {described(error)}") from None
