"""The reference player, whose run is the proof. It buys what adds most damage for its price.

It loses no lives, so it has the same gold at every difficulty, and its purchases can be planned
before any wave is sized.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from td_rules.plugin import MILLI, TICKS_PER_SECOND, Cell, between, centre, within
from td_rules.worlds.island.generator.v1.enemies import FROSTPROOF, HEALS, KINDS, SPLITS, Kind
from td_rules.worlds.island.generator.v1.island_map import IslandMap
from td_rules.worlds.island.generator.v1.player import Purchase, Work
from td_rules.worlds.island.generator.v1.towers import FROST, GOLD, Tier, Towers
from td_rules.worlds.island.generator.v1.waves import Wave

type Foe = tuple[Kind, int, int]  # These are a kind, the ticks between two of them, and a weight.

_ALONE = 1000  # So many ticks apart, no two enemies share a shell.


def plan_purchases(
    island: IslandMap, towers: Towers, waves: Sequence[Wave], boss: Kind
) -> Work[list[list[Purchase]]]:
    """Returns what to buy before and during each wave, the boss's included."""
    board, gold, plans = _Board(island, towers), GOLD, []
    foes = [*map(_foes, waves), [(boss, _ALONE, MILLI)]]
    for number, now in enumerate(foes):
        plan: list[Purchase] = []
        # The gold in hand goes on this wave. What the wave pays goes on the next one too.
        spells = [(0, now)]
        if number < len(waves):
            spells.append((waves[number].gold, [*now, *foes[number + 1], *foes[number + 1]]))
        for income, against in spells:
            gold += income
            while purchase := board.best_purchase(against, gold):
                gold -= purchase.cost
                board.towers[purchase.pad] = purchase
                plan.append(purchase)
                yield
        plans.append(plan)
    return plans


def _foes(wave: Wave) -> list[Foe]:
    weight = MILLI // len(wave.groups)
    return [(KINDS[group.kind], group.every, weight) for group in wave.groups]


def _damage_rate(tier: Tier, foes: Sequence[Foe]) -> int:
    """Estimates a tower's damage in a given time, with armour and splash allowed for."""
    total = 0
    for kind, every, weight in foes:
        gap = kind.speed * every // TICKS_PER_SECOND
        caught = max(MILLI, min(3 * MILLI, 2 * tier.splash * MILLI // gap))
        if tier.splash and kind.trait == SPLITS:
            caught += MILLI // 2
        total += weight * max(1, tier.damage - kind.armour) * caught // tier.reload
    return total


def _time_spent(tier: Tier, foes: Sequence[Foe]) -> int:
    """Estimates how long the foes take under a frost tower, in thousandths of the usual time."""
    total = 0
    for kind, _, weight in foes:
        time = MILLI if kind.trait == FROSTPROOF else MILLI * MILLI // (MILLI - tier.slow)
        total += weight * (time + MILLI // 2 if kind.trait == HEALS else time)
    return total // sum(weight for _, _, weight in foes)


class _Board:
    """A board's worth is the damage that it can do at each half tile of the path, added up."""

    def __init__(self, island: IslandMap, shop: Towers) -> None:
        self.towers: dict[Cell, Purchase] = {}
        self._pads, self._shop = island.pads, shop
        legs = pairwise(map(centre, island.path))
        self._spots = [between(a, b, part, 4) for a, b in legs for part in (1, 3)]
        self._covered: dict[Purchase, list[int]] = {}

    def best_purchase(self, foes: Sequence[Foe], gold: int) -> Purchase | None:
        """A purchase is judged with the upgrades that it leads to, if they make it better."""
        effects = {
            kind: [(_time_spent if tier.slow else _damage_rate)(tier, foes) for tier in tiers]
            for kind, tiers in self._shop.items()
        }
        damage, time = [0] * len(self._spots), [MILLI] * len(self._spots)
        for tower in self.towers.values():
            effect = effects[tower.kind][tower.tier]
            for spot in self._cover(tower):
                if tower.kind == FROST:
                    time[spot] = max(time[spot], effect)
                else:
                    damage[spot] += effect

        def worth(tower: Purchase) -> int:
            effect, spots = effects[tower.kind][tower.tier], self._cover(tower)
            if tower.kind == FROST:
                return sum(damage[spot] * max(0, effect - time[spot]) for spot in spots)
            return effect * sum(time[spot] for spot in spots)

        best, best_gain = None, 0
        for pad in self._pads:
            now = self.towers.get(pad)
            had, tier = (worth(now), now.tier + 1) if now else (0, 0)
            for kind in [now.kind] if now else self._shop:
                steps = [Purchase(kind, pad, t) for t in range(tier, len(self._shop[kind]))]
                for step, cost in zip(steps, accumulate(s.cost for s in steps), strict=True):
                    if cost <= gold and (gain := (worth(step) - had) // cost) > best_gain:
                        best, best_gain = steps[0], gain
        return best

    def _cover(self, tower: Purchase) -> list[int]:
        if tower not in self._covered:
            reach, place = self._shop[tower.kind][tower.tier].range, centre(tower.pad)
            spots = enumerate(self._spots)
            self._covered[tower] = [n for n, spot in spots if within(place, spot, reach)]
        return self._covered[tower]
