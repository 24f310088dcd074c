"""Each bundled world has its looks in the window, in the module named after it."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from frontends.ursina_3d.art.defaults import PLAIN
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.art.plug_ins import from_table
from td_rules.world import find_world, world_names


@cache
def art_for(world: str) -> Art:
    module = f"{__name__}.{world}"
    art = getattr(import_module(module), "ART", None) if find_spec(module) else None
    if isinstance(art, Art):
        return art
    table = find_world(world).art if world in world_names() else None
    return from_table(table) if table else PLAIN
