"""Each world has a table of its looks in the terminal, in the module named after it."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from frontends.textual_ui.art.ambient_art import in_ambience
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.colour_modes import ColourMode
from td_rules.levels.ambience import Ambience


@cache
def art_for(world: str) -> Art:
    module = f"{__name__}.{world}"
    art = getattr(import_module(module), "ART", None) if find_spec(module) else None
    return art if isinstance(art, Art) else Art()


@cache
def ambient_art_for(world: str, ambience: Ambience, colour_mode: ColourMode) -> Art:
    art = art_for(world)
    return art if ambience == art.ambience else in_ambience(art, ambience, colour_mode)
