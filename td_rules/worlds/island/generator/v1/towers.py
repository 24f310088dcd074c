"""This version's towers. A level's leading trait gives the tower that answers it an edge.

Distances are thousandths of a tile, times are ticks, and shares are thousandths.
"""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from td_rules.plugin import MILLI, TICKS_PER_SECOND
from td_rules.worlds.island.generator.v1.enemies import ARMOUR, FROSTPROOF, HEALS, SPLITS

GOLD, LIVES, REFUND = 100, 20, 750
ARROW, CANNON, FROST = "arrow", "cannon", "frost"
ANSWERS = {ARMOUR: CANNON, SPLITS: CANNON, HEALS: FROST, FROSTPROOF: ARROW}
COSTS = {ARROW: (40, 60, 110), CANNON: (80, 100, 160), FROST: (50, 70, 110)}


class Tier(Struct, frozen=True):
    range: int
    damage: int = 0
    reload: int = 0
    shot_speed: int = 0  # This is in tiles a second.
    splash: int = 0
    slow: int = 0

    def data(self) -> dict[str, Any]:
        data = {"range": self.range / MILLI}
        if self.slow:
            return data | {"slow": self.slow / MILLI}
        reload = self.reload / TICKS_PER_SECOND
        data |= {"damage": self.damage, "reload": reload, "shot_speed": self.shot_speed}
        return data | {"splash": self.splash / MILLI} if self.splash else data


type Towers = Mapping[str, tuple[Tier, ...]]
type ByTier = tuple[int, int, int]


def _arrows(damage: ByTier = (6, 13, 22), reload: ByTier = (10, 10, 9)) -> tuple[Tier, ...]:
    tiers = zip((2500, 2700, 3000), damage, reload, strict=True)
    return tuple(Tier(*tier, shot_speed=10) for tier in tiers)


def _cannons(splash: ByTier = (1000, 1100, 1300)) -> tuple[Tier, ...]:
    tiers = zip((2300, 2500, 2700), (26, 58, 110), (36, 34, 32), splash, strict=True)
    return tuple(Tier(reach, damage, reload, 5, radius) for reach, damage, reload, radius in tiers)


def _frosts(reach: ByTier = (2000, 2400, 2800), slow: ByTier = (350, 450, 550)) -> tuple[Tier, ...]:
    return tuple(Tier(radius, slow=share) for radius, share in zip(reach, slow, strict=True))


_USUAL = {ARROW: _arrows(), CANNON: _cannons(), FROST: _frosts()}
TOWERS_BY_TRAIT: dict[str, Towers] = {
    ARMOUR: _USUAL | {ARROW: _arrows((6, 11, 16), (10, 8, 6))},  # Armour blunts light hits most.
    SPLITS: _USUAL | {CANNON: _cannons((1200, 1300, 1500))},
    HEALS: _USUAL | {FROST: _frosts(reach=(2400, 2900, 3400))},
    # Frost bites harder too, so that it is worth having for the other waves.
    FROSTPROOF: _USUAL | {ARROW: _arrows((6, 14, 25)), FROST: _frosts(slow=(450, 550, 650))},
}


def towers_data(towers: Towers) -> dict[str, Any]:
    return {
        kind: {"tiers": [{"cost": COSTS[kind][n], **tier.data()} for n, tier in enumerate(tiers)]}
        for kind, tiers in towers.items()
    }
