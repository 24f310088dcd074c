"""What a world is written with. These names keep working for as long as the protocol is 1."""

from td_rules.actions import SELL, UPGRADE, WorldAction
from td_rules.art import Art, Look, Shape
from td_rules.bots.turns import BetweenWaves
from td_rules.commands import Build, Command, Sell, StartWave, Upgrade
from td_rules.events import SHARED_EVENTS, Built, Event, Hit, Kill, Leak, Shot, Spawn, Upgraded
from td_rules.explanations import Cause, Entry
from td_rules.grid import (
    Cell,
    Point,
    beside,
    between,
    centre,
    in_rectangle,
    rectangle,
    squared_distance,
    tile_of,
    within,
)
from td_rules.levels.difficulty import WaveScaling
from td_rules.levels.table import MAX_MAP_SIDE, Table
from td_rules.mechanics.purse import cannot_pay, pay_bounty, settle
from td_rules.mechanics.rng import Rng
from td_rules.mechanics.selling import plan_sale
from td_rules.mechanics.waves import MAX_ENEMIES, Group, Wave, arrivals, read_groups, read_waves
from td_rules.plans import Choice, Delta, Plan, deltas
from td_rules.run import Run
from td_rules.text import counted, plain, title_of
from td_rules.units import MILLI, TICKS_PER_SECOND, from_milli, from_ticks
from td_rules.view import (
    Area,
    Arrival,
    Badge,
    Board,
    Disc,
    Edge,
    EnemyDetails,
    EnemyView,
    FigureView,
    Link,
    Overlay,
    PieceView,
    Role,
    Route,
    ShotView,
    Stat,
    Terrain,
    Trait,
)
from td_rules.world import Bot, Draft, Explanations, Rules, Seat, Shortcuts, Tactics, World

__all__ = [  # noqa: RUF022 (by topic)
    "World", "Rules", "Run", "Rng", "WorldAction", "UPGRADE", "SELL", "Art", "Look", "Shape",
    "Bot", "Seat", "BetweenWaves", "Shortcuts", "Tactics", "Draft",
    "Explanations", "Entry", "Cause",
    "Table", "Wave", "Group", "read_waves", "read_groups", "arrivals", "WaveScaling",
    "MILLI", "TICKS_PER_SECOND", "MAX_MAP_SIDE", "MAX_ENEMIES",
    "Cell", "Point", "centre", "tile_of", "beside", "between", "rectangle", "in_rectangle",
    "squared_distance", "within",
    "Command", "Build", "Upgrade", "Sell", "StartWave", "Choice", "Plan", "Delta", "deltas",
    "plan_sale", "pay_bounty", "cannot_pay", "settle",
    "Event", "SHARED_EVENTS", "Built", "Upgraded", "Spawn", "Shot", "Hit", "Kill", "Leak",
    "Board", "Terrain", "PieceView", "Stat", "EnemyView", "EnemyDetails", "Trait", "FigureView",
    "ShotView", "Arrival",
    "Overlay", "Role", "Disc", "Link", "Route", "Area", "Edge", "Badge",
    "counted", "plain", "title_of", "from_milli", "from_ticks",
]  # fmt: skip
