"""The farm: bugs take the shortest way to the crops, and the player's maze makes it long."""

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
from td_rules.worlds.farm.bots import novice
from td_rules.worlds.farm.bots.strategies import BOTS
from td_rules.worlds.farm.commands.expansion import Expand, Expanded
from td_rules.worlds.farm.commands.repairs import RepairAll, Unrepaired
from td_rules.worlds.farm.commands.unlocks import Unlock, Unlocked
from td_rules.worlds.farm.generator import version_1
from td_rules.worlds.farm.level import SCALING
from td_rules.worlds.farm.search_rules import FarmSearchRules
from td_rules.worlds.farm.state import COINS
from td_rules.worlds.farm.systems.farmer import Freeze, Rain, Send, Sent
from td_rules.worlds.farm.systems.hives import Fed, Feed

__all__ = [  # noqa: RUF022 (the commands, and then the events)
    "Expand", "Feed", "RepairAll", "Send", "Unlock",
    "Expanded", "Fed", "Freeze", "Rain", "Sent", "Unlocked", "Unrepaired",
]  # fmt: skip

_LEVELS = files(__name__) / "levels"
_OPENING = ("garden-gate", "woodyard", "lily-pond", "boulder-pass", "molehills")

WORLD = World(
    protocol=1,
    name="farm",
    revision=1,
    commands=(Build, Upgrade, Sell, StartWave, Unlock, Feed, RepairAll, Send, Expand),
    actions=(
        # A tile never offers both an unlock and an upgrade, so one key serves for the two.
        WorldAction("unlock", UPGRADE.keys, "", setting="upgrade"),
        UPGRADE,
        SELL,
        WorldAction("feed", ("e",), "feed the hives", "There is nothing to feed."),
        WorldAction("repair_all", ("r",), "repair all walls", "Nothing needs repair."),
        WorldAction("send", ("g",), "send the farmer here", "Nobody can be sent here."),
        WorldAction("expand", ("n",), "add farmland, eastward", "There is no room left to expand."),
    ),
    events=(
        *(kind for kind in ev.SHARED_EVENTS if kind is not ev.Splash),
        *(ev.Slow, ev.Strike, ev.Damaged, ev.Destroyed, ev.Repaired),
        *(ev.Lives, ev.Harvest, ev.Income),
        *(Unlocked, Fed, Unrepaired, Sent, Rain, Freeze, Expanded),
    ),
    bounty_currency=COINS,
    life=("crop", "crops"),
    lives_are_pieces=True,
    piece="piece",
    loss_texts=(("expansion", "A gap is left as rubble"),),
    level_files=(
        files(__name__) / "level.toml",
        *(_LEVELS / f"{stem}.toml" for stem in ("thorn-walk", "locust-year", *_OPENING)),
    ),
    campaign=(*_OPENING, "clover-hollow", "thorn-walk", "locust-year"),
    released_files=tuple(
        _LEVELS / "format1" / f"{stem}.toml" for stem in ("level", "thorn-walk", "locust-year")
    ),
    at_difficulty=SCALING,
    read_level=FarmSearchRules,
    generators=(version_1,),
    bots={**BOTS, "novice": partial(BetweenWaves, novice.turn)},
    manual=(
        "Crops are your lives and income. Bugs take the shortest way to eat one.",
        "Fence the yard into a long maze past sprayers. It can never be shut.",
        "Defences block like walls, but no two may touch, even at a corner.",
        "Termites (on the red road) and beetles break walls: repair, and upgrade.",
    ),
    first_steps=(
        (
            "build",
            "Press {choose:Sprayer} for a sprayer, and build it near the crops with {confirm}."
            "{mouse}Click {choose:Sprayer}, and then a tile near the crops.",
        ),
        (
            "start_wave",
            "Fences ({choose:Fence}) make the route longer. {start_wave} starts the wave."
            "{mouse}When you are ready, click {start_wave}. "
            "For a longer route, take {choose:Fence} and drag.",
        ),
    ),
    tips=(
        ("fence", "Ring the field with fence, and leave one gate, where your defences reach."),
        ("wheat", "Each crop is a life and pays coins: {choose:Wheat} plants more wheat."),
        ("pumpkin", "{page} turns the shop's page. Under Harvest, slower crops pay more."),
        (
            "",
            "{send} sends the farmer to the cursor, once a wave. He swats bugs there."
            "{mouse}Once a wave, click an empty tile and send the farmer there. He swats bugs.",
        ),
        ("hive", "Under Defences: a hive stings several bugs, if you feed it every wave."),
        ("glue", "Traps do not block the way: lay glue where your defences reach."),
        ("", "Send the farmer to the frog for rain, or to the wizard to freeze the bugs."),
        ("barn", "Big buildings help the whole farm, and no bug can break them."),
    ),
)
