"""What a world is written with. These names keep working for as long as the protocol is 1."""

from td_rules.commands import Build, Command, Sell, StartWave, Upgrade
from td_rules.events import (
    SHARED_EVENTS,
    Built,
    Event,
    Hit,
    Kill,
    Leak,
    Shot,
    Spawn,
    Upgraded,
)
from td_rules.grid import Cell
from td_rules.levels.table import Table
from td_rules.mechanics.purse import pay_bounty
from td_rules.mechanics.rng import Rng
from td_rules.mechanics.selling import plan_sale
from td_rules.mechanics.waves import Group, Wave, arrivals, read_waves
from td_rules.plans import Choice, Delta, Plan
from td_rules.run import Run
from td_rules.units import MILLI
from td_rules.view import (
    Arrival,
    Board,
    Disc,
    EnemyDetails,
    EnemyView,
    Link,
    PieceView,
    Route,
    ShotView,
    Stat,
    Terrain,
    Trait,
)
from td_rules.world import Bot, Draft, Rules, Seat, Shortcuts, Tactics, World

__all__ = [  # noqa: RUF022 (by topic)
    "World", "Rules", "Shortcuts", "Tactics", "Draft", "Run", "Rng", "Bot", "Seat", "Cell", "MILLI",
    "Table", "Wave", "Group", "read_waves", "arrivals",
    "Command", "Build", "Upgrade", "Sell", "StartWave", "Choice", "Plan", "Delta", "plan_sale",
    "Event", "SHARED_EVENTS", "Built", "Upgraded", "Spawn", "Shot", "Hit", "Kill", "Leak",
    "pay_bounty",
    "Board", "Terrain", "PieceView", "Stat", "EnemyView", "ShotView", "Arrival",
    "EnemyDetails", "Trait", "Disc", "Link", "Route",
]  # fmt: skip
