"""This version's beginner, whose losses say how hard a wave is. It buys only between waves."""

from collections.abc import Sequence

from td_rules.plugin import Cell, Rng
from td_rules.worlds.island.generator.v1.enemies import KINDS
from td_rules.worlds.island.generator.v1.player import Purchase
from td_rules.worlds.island.generator.v1.towers import ANSWERS, ARROW, COSTS, FROST
from td_rules.worlds.island.generator.v1.waves import Wave
from td_rules.worlds.island.state import GOLD, IslandState

_TOWERS_PER_FROST = 4


def answers_to(wave: Wave) -> list[str]:
    """Lists the towers that the wave's preview names."""
    traits = (KINDS[group.kind].trait for group in wave.groups)
    return list(dict.fromkeys(ANSWERS[trait] for trait in traits if trait))


def beginners_purchases(
    state: IslandState, pads: Sequence[Cell], answers: Sequence[str], rng: Rng
) -> list[Purchase]:
    """It builds what the preview names, and then builds and upgrades at random while it can."""
    towers = {t.cell: Purchase(t.kind, t.cell, t.tier) for t in state.towers.values()}
    gold, bought = state.purse[GOLD], list[Purchase]()

    def buy(purchase: Purchase) -> None:
        nonlocal gold
        gold -= purchase.cost
        towers[purchase.pad] = purchase
        bought.append(purchase)

    def build(kind: str) -> None:
        free = [pad for pad in pads if pad not in towers]
        buy(Purchase(kind, rng.pick(free[: 1 + len(free) // 3]), 0))

    def would_build(kind: str) -> bool:
        frosts = sum(tower.kind == FROST for tower in towers.values())
        return kind != FROST or (frosts + 1) * _TOWERS_PER_FROST <= len(towers) + 1

    def can_build(kind: str) -> bool:
        return len(towers) < len(pads) and COSTS[kind][0] <= gold

    for kind in answers:
        if can_build(kind) and (would_build(kind) or all(t.kind != kind for t in towers.values())):
            build(kind)
    while True:
        kinds = [kind for kind in COSTS if can_build(kind) and would_build(kind)]
        upgradable = (t for t in towers.values() if t.tier + 1 < len(COSTS[t.kind]))
        upgrades = [Purchase(t.kind, t.pad, t.tier + 1) for t in upgradable]
        upgrades = [upgrade for upgrade in upgrades if upgrade.cost <= gold]
        if upgrades and (not kinds or (len(towers) > 1 and rng.below(2))):
            buy(rng.pick(upgrades))
        elif kinds:
            build(rng.pick(kinds) if towers else ARROW)
        else:
            return bought
