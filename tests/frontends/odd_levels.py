"""Levels that both front ends must show without harm."""

import tomllib

from td_rules.levels.level import read_level
from tests.fuzz import FROZEN
from tests.levels import group, island_data

ODD = "[/b]{0}<red>\x01x\x01\x1b[2J\u202e"
SHOWN = "[/b]{0}<red>x[2J"


def odd_words():
    return read_level(island_data(walker={"note": ODD}) | {"name": ODD, "hint": ODD}, "odd")


def unannounced():
    """Its one wave is all sand crabs, so there is nothing to forecast."""
    data = tomllib.loads((FROZEN / "seaside.toml").read_text())
    return read_level(data | {"waves": [{"groups": [group("sand_crab")]}]}, "unannounced")
