"""Each world has a table of its looks in the window, in the module named after it."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from frontends.ursina_3d.art.defaults import PLAIN
from frontends.ursina_3d.art.looks import Art


@cache
def art_for(world: str) -> Art:
    module = f"{__name__}.{world}"
    art = getattr(import_module(module), "ART", None) if find_spec(module) else None
    return art if isinstance(art, Art) else PLAIN
