"""The seaside: critters walk up lanes, sand comes from digging, and digging invites the sea."""

from functools import partial
from importlib.resources import files

from td_rules import events as ev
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
from td_rules.worlds.seaside.bots import novice
from td_rules.worlds.seaside.bots.strategies import BOTS
from td_rules.worlds.seaside.commands.building import Aim, Aimed
from td_rules.worlds.seaside.commands.digging import Dig, Dug
from td_rules.worlds.seaside.generator import version_1
from td_rules.worlds.seaside.level import SCALING
from td_rules.worlds.seaside.search_rules import SeasideSearchRules
from td_rules.worlds.seaside.state import SHELLS
from td_rules.worlds.seaside.systems.critters import Collapse
from td_rules.worlds.seaside.systems.fish import Marked
from td_rules.worlds.seaside.systems.tide import Tide

__all__ = ["Aim", "Aimed", "Collapse", "Dig", "Dug", "Marked", "Tide"]

_LEVELS = files(__name__) / "levels"
_OPENING = ("bucket-bay", "rock-pools", "leaping-ledges", "shingle-bank", "storm-point")

WORLD = World(
    protocol=1,
    name="seaside",
    revision=1,
    commands=(Build, Upgrade, Sell, StartWave, Dig, Aim),
    actions=(
        WorldAction("dig", ("d",), "dig a rectangle"),
        UPGRADE,
        SELL,
        WorldAction("aim", ("t",), "aim", setting="target"),
    ),
    events=(
        *ev.SHARED_EVENTS,
        *(ev.Retreat, ev.Destroyed, ev.Loss, ev.Income, ev.Strike),
        *(Dug, Aimed, Collapse, Marked, Tide),
    ),
    hideable=(ev.Spawn, ev.Hit, ev.Kill, ev.Bounty, ev.Retreat),
    drop_hidden=SeasideSearchRules.drop_hidden,
    bounty_currency=SHELLS,
    life=("flag", "flags"),
    piece="castle",
    loss_texts=(
        ("critter", "A critter broke the {piece}"),
        ("collapse", "{piece} sank in a channel"),
        ("beam", "Your beam hit the {piece}"),
    ),
    level_files=(
        files(__name__) / "level.toml",
        *(_LEVELS / f"{stem}.toml" for stem in ("spring-tide", "ghost-sands", *_OPENING)),
    ),
    campaign=(*_OPENING, "shellmouth", "spring-tide", "ghost-sands"),
    released_files=tuple(
        _LEVELS / "format1" / f"{stem}.toml" for stem in ("level", "spring-tide", "ghost-sands")
    ),
    at_difficulty=SCALING,
    generators=(version_1,),
    read_level=SeasideSearchRules,
    bots={**BOTS, "novice": partial(BetweenWaves, novice.turn)},
    manual=(
        "Critters walk left, to your flags. One hit ends a critter or a castle.",
        "Dig wet sand for sand to build with. Kills pay shells, for upgrades.",
        "After a wave the tide floods to one column beyond the longest channel.",
        "A critter wades there, collapses the next tile into it, and leaves.",
    ),
    first_steps=(
        ("dig", "Castles cost sand, and sand comes from digging: press {dig}."),
        (
            "build",
            "The sea shows who comes. {choose:Punch} puts a throw-away punch at a channel's end."
            "{mouse}The sea shows who comes. "
            "Click {choose:Punch}, and put a throw-away punch at a channel's end.",
        ),
        (
            "start_wave",
            "Each critter let out of a channel brings the tide nearer. {start_wave} starts."
            "{mouse}Each critter let out of a channel brings the tide nearer. "
            "When you are ready, click {start_wave}.",
        ),
    ),
)
