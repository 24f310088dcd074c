"""The island: enemies walk a fixed path from a portal to the heart, past towers on pads."""

from functools import partial
from importlib.resources import files

from td_rules.events import SHARED_EVENTS, Healed, Slow, Split, Targeted
from td_rules.plugin import (
    SELL,
    UPGRADE,
    BetweenWaves,
    Build,
    Sell,
    StartWave,
    Upgrade,
    World,
    WorldAction,
)
from td_rules.worlds.island.bots import novice
from td_rules.worlds.island.bots.strategies import BOTS
from td_rules.worlds.island.generator import version_1
from td_rules.worlds.island.level import SCALING
from td_rules.worlds.island.search_rules import IslandSearchRules
from td_rules.worlds.island.state import GOLD
from td_rules.worlds.island.systems.targeting import Target

__all__ = ["Target"]

_LEVELS = files(__name__) / "levels"
_ADDED = ("ironback-pass", "slime-fen", "pilgrim-spiral", "frostfire", "seven-stones")

WORLD = World(
    protocol=1,
    name="island",
    revision=1,
    commands=(Build, Upgrade, Sell, StartWave, Target),
    actions=(UPGRADE, SELL, WorldAction("target", ("t",), "change target")),
    events=(*SHARED_EVENTS, Slow, Targeted, Healed, Split),
    bounty_currency=GOLD,
    level_files=(
        files(__name__) / "level.toml",
        *(_LEVELS / f"{stem}.toml" for stem in ("caravan", "stalking-horse", *_ADDED)),
    ),
    campaign=("skyheart", *_ADDED[:-1], "stalking-horse", "caravan", _ADDED[-1]),
    released_files=tuple(
        _LEVELS / "format1" / f"{stem}.toml" for stem in ("level", "caravan", "stalking-horse")
    ),
    at_difficulty=SCALING,
    uses_seed=False,
    generators=(version_1,),
    read_level=IslandSearchRules,
    bots={**BOTS, "novice": partial(BetweenWaves, novice.turn)},
    manual=(
        "Enemies walk from the portal to the heart, where each one costs lives.",
        "Towers go on pads. Kills pay gold, and you can build during a wave.",
        "Pads inside a bend reach the most path. Upgrade, and mix your towers.",
    ),
    first_steps=(
        (
            "build",
            "Press {choose_1} to choose a tower, then {confirm} to build it."
            "{mouse}Click a pad, and then choose a tower for it.",
        ),
        (
            "start_wave",
            "{next} goes to the next pad. When you are ready, {start_wave} starts the wave."
            "{mouse}Build on more pads if you can. When you are ready, click {start_wave}.",
        ),
    ),
)
