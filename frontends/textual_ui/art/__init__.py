"""Each bundled world has its looks in the terminal, in the module named after it."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from frontends.textual_ui.art.ambient_art import in_ambience
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.art.plug_ins import from_table
from frontends.textual_ui.colour_modes import ColourMode
from td_rules.levels.ambience import Ambience
from td_rules.world import find_world, world_names


@cache
def art_for(world: str) -> Art:
    module = f"{__name__}.{world}"
    art = getattr(import_module(module), "ART", None) if find_spec(module) else None
    if isinstance(art, Art):
        return art
    table = find_world(world).art if world in world_names() else None
    return from_table(table) if table else Art()


@cache
def ambient_art_for(world: str, ambience: Ambience, colour_mode: ColourMode) -> Art:
    art = art_for(world)
    return art if ambience == art.ambience else in_ambience(art, ambience, colour_mode)
