"""Chooses who comes in each wave before the boss. How much HP they have is settled later."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from td_rules.plugin import TICKS_PER_SECOND, Rng
from td_rules.worlds.island.generator.v1.chance import between, shuffled
from td_rules.worlds.island.generator.v1.enemies import COMMON, ELITE, KINDS, TRAITS, family

_GOLD_BY_WAVE = (56, 95, 125, 165, 195, 225, 250, 295, 345)
# A kind's enemies come this many ticks apart in a close file, and this many in a loose one.
_SPACING = {
    "runner": (8, 16),
    "soldier": (11, 20),
    "brute": (26, 50),
    "tortoise": (15, 24),
    "ironclad": (32, 46),
    "slime": (19, 32),
    "ooze": (40, 60),
    "imp": (18, 27),
    "fiend": (50, 76),
}
_ESCORTS = {"shaman": "soldier", "elder": "brute"}  # A healer walks amid a file of its own pace.
# These percentages keep the frail from being mere gold in a wave that is sized for the tough.
_HP_PERCENT = {"runner": 150, "imp": 130, "brute": 80}
_MOST_IN_A_FILE = 28
_OPENINGS = (
    (("runner",), ("soldier",)),
    (("runner",), ("soldier", "runner")),
    (("runner",), ("runner", "soldier")),
    (("soldier",), ("runner",)),
    (("soldier",), ("runner", "soldier")),
)
# A file sets out when about this percentage of the one before it has, so late waves come at once.
_LEAD_BY_WAVE = (100, 100, 100, 100, 90, 85, 80, 65, 45)


class Group(Struct, frozen=True):
    kind: str
    count: int
    every: int
    after: int
    hp_percent: int = 100


class Wave(Struct, frozen=True):
    """A wave's `scale` is a percentage of its enemies' HP."""

    groups: tuple[Group, ...]

    @property
    def gold(self) -> int:
        return sum(group.count * _bounty(group.kind) for group in self.groups)

    def total_hp(self, scale: int) -> int:
        return sum(
            group.count * count * KINDS[kind].hp * _hp_percent(group, scale) // 100
            for group in self.groups
            for kind, count in family(group.kind)
        )

    def data(self, scale: int) -> dict[str, Any]:
        groups = [
            {
                "enemy": group.kind,
                "count": group.count,
                "every": group.every / TICKS_PER_SECOND,
                "after": group.after / TICKS_PER_SECOND,
                "hp_scale": _hp_percent(group, scale) / 100,
            }
            for group in self.groups
        ]
        return {"groups": groups}


def choose_traits(rng: Rng) -> list[str]:
    """The first trait leads: it comes first, and brings its elite."""
    return shuffled(rng, TRAITS)[: rng.pick((1, 2, 2, 2, 3, 3))]


def choose_waves(traits: Sequence[str], rng: Rng) -> list[Wave]:
    return [
        _wave(number, kinds, gold * between(rng, 92, 108) // 100, rng)
        for number, (kinds, gold) in enumerate(
            zip(_kinds_by_wave(traits, rng), _GOLD_BY_WAVE, strict=True), 1
        )
    ]


def _kinds_by_wave(traits: Sequence[str], rng: Rng) -> list[tuple[str, ...]]:
    """No wave brings in more than one trait or elite, and wave 9 brings nothing new."""
    lead, *others = (COMMON[trait] for trait in traits)
    elite, second = ELITE[traits[0]], others[0] if others else "soldier"
    plain = shuffled(rng, ("runner", "soldier"))
    brutes = rng.pick((("soldier", "brute"), ("brute", "runner"), ("brute", lead)))
    middle = shuffled(rng, (brutes, (second,) if others else (lead, "runner")))
    elites = rng.pick(((elite,), (elite, plain[0]), (elite, lead)))
    if len(others) > 1:
        change: tuple[str, ...] = rng.pick(((others[1],), (others[1], plain[1])))
    else:
        change = rng.pick((("runner", "runner"), ("soldier", "soldier"), ("brute", "runner")))
    eighth = rng.pick(((lead, second), (second, "brute"), (second, lead, "runner")))
    if len(others) == 1 and rng.below(2):
        eighth = (ELITE[traits[1]], lead)
    return [
        *rng.pick(_OPENINGS),
        rng.pick(((lead,), (lead,), (plain[0], lead))),
        *middle,
        *shuffled(rng, (elites, change)),
        eighth,
        (elite, others[-1] if others else lead, plain[1]),
    ]


def _wave(number: int, kinds: Sequence[str], gold: int, rng: Rng) -> Wave:
    """The kinds share the wave's gold, and set out one after another."""
    groups: list[Group] = []
    after = 0
    shares = [between(rng, 3, 5) for _ in kinds]
    for kind, share in zip(kinds, shares, strict=True):
        files = _files(number, kind, gold * share // sum(shares), after, rng)
        groups += files
        lead = _LEAD_BY_WAVE[number - 1] + between(rng, -15, 15)
        after += files[0].count * files[0].every * lead // 100 + 40
    return Wave(tuple(groups))


def _files(number: int, kind: str, gold: int, after: int, rng: Rng) -> list[Group]:
    """Spends the gold on a file of one kind, or on healers and the file that they walk in."""
    walker = _ESCORTS.get(kind, kind)
    close, loose = _SPACING[walker]
    every = between(rng, close, (close + loose) // 2 if kind in _ESCORTS else loose)
    if number <= 2:  # Two or three towers face these waves, and a player is still learning.
        every = between(rng, 21, 26)
    healers = max(1, gold // (4 * _bounty(kind))) if kind in _ESCORTS else 0
    gold -= healers * _bounty(kind)
    count = min(_MOST_IN_A_FILE, max(2, (2 * gold // _bounty(walker) + 1) // 2))
    percent = _HP_PERCENT.get(walker, 100) if number > 2 else 100
    files = [Group(walker, count, every, after, percent)]
    if healers:
        apart = max(1, count // (healers + 1)) * every
        files.append(Group(kind, healers, apart, after + apart - every // 2))
    return files


def _bounty(kind: str) -> int:
    return sum(count * KINDS[member].bounty for member, count in family(kind))


def _hp_percent(group: Group, scale: int) -> int:
    return max(1, group.hp_percent * scale // 100)
