"""The pieces that a farm may sell, and which of them this one does."""

from typing import Any

from td_rules.plugin import Rng
from td_rules.worlds.farm.generator.v1.chance import chance, shuffled

_SPRAYER = {"range": 2.3, "reload": 0.5}
_HIVE = {"range": 2.3, "reload": 1}
_PIECES: dict[str, dict[str, Any]] = {
    "fence": {"cost": 2, "hp": 120},
    "cobblestone": {"cost": 5, "hp": 480, "unlock": 20, "opens": 4},
    "brick": {"cost": 12, "hp": 1600, "unlock": 40, "opens": 8},
    "wheat": {"cost": 5, "ripens": 1, "harvest": 4},
    "carrot": {"cost": 10, "ripens": 2, "harvest": 13, "unlock": 15, "opens": 2},
    "pumpkin": {"cost": 16, "ripens": 3, "harvest": 27, "unlock": 20, "opens": 3},
    "spikes": {"cost": 12, "damage": 5},
    "glue": {"cost": 10, "slow": 0.5},
    "scarecrow": {"cost": 15, "slow": 0.5},
    "flowers": {"cost": 1},
    "lantern": {"cost": 2},
    "barn": {"cost": 70, "bonus": 0.3},
    "windmill": {"cost": 90, "range": 4.5, "bonus": 0.3},
    "sprayer": {
        "tiers": [
            {"cost": 25, "damage": 3, **_SPRAYER},
            {"cost": 50, "damage": 9, **_SPRAYER, "unlock": 30, "opens": 4},
            {"cost": 100, "damage": 22, **_SPRAYER, "unlock": 60, "opens": 8},
        ]
    },
    "hive": {
        "tiers": [
            {"cost": 50, "damage": 8, **_HIVE, "stings": 3, "feed": 6},
            {"cost": 100, "damage": 22, **_HIVE, "stings": 4, "feed": 14, "unlock": 50, "opens": 7},
        ]
    },
    "apiary": {"tiers": [{"cost": 30, "range": 4.5, "hives": 3}]},
}
_ALWAYS = ("fence", "cobblestone", "brick", "wheat", "flowers", "lantern", "sprayer")


def stock(rng: Rng, gift: str) -> dict[str, dict[str, Any]]:
    """No farm sells everything, so that no one shopping list serves for all."""
    kinds = [*_ALWAYS, gift or rng.pick(("barn", "windmill")), rng.pick(("carrot", "pumpkin"))]
    kinds += shuffled(rng, ("spikes", "glue", "scarecrow"))[:2]
    if chance(rng, 65):
        kinds += "hive", "apiary"
    return {kind: numbers for kind, numbers in _PIECES.items() if kind in kinds}
