"""A caterpillar that is far tougher than the rest of its wave is shown as a giant.

No rule knows of giants: this only tells the player what `hp_scale` would hide.
"""

from td_rules.plugin import EnemyDetails, Trait, counted
from td_rules.worlds.farm.level import FarmLevel

GIANT = EnemyDetails("Giant caterpillar", "giant_caterpillar")
_TIMES = 2  # Its group's `hp_scale` is more than this many times the wave's least.
_NOTE = "It is far tougher than the others, and eats one crop as they do."


def giants_in(level: FarmLevel, wave: int) -> dict[int, int]:
    """Counts the wave's giants by their HP."""
    groups, found = level.waves[wave - 1].groups, dict[int, int]()
    least = min(group.hp_scale for group in groups)
    for group in groups:
        if group.enemy == "caterpillar" and group.hp_scale > _TIMES * least:
            hp = level.hp_of(group, wave)
            found[hp] = found.get(hp, 0) + group.count
    return found


def in_forecast(level: FarmLevel, wave: int, kind: str) -> EnemyDetails:
    count = sum(giants_in(level, wave).values()) if kind == "caterpillar" else 0
    if not count:
        return EnemyDetails()
    return EnemyDetails(traits=(Trait("giant", counted(count, "giant"), "sprayer", _NOTE),))
