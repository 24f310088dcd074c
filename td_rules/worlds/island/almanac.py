"""The island's rules in words, with this level's numbers."""

from collections.abc import Iterator

from td_rules.plugin import TICKS_PER_SECOND, Entry, Stat, from_milli, from_ticks, title_of
from td_rules.worlds.island.breeds import Breed
from td_rules.worlds.island.level import IslandLevel, Tier
from td_rules.worlds.island.systems.targeting import MODES

_TOWERS = {
    "arrow": (
        "It shoots one enemy in range. The arrow follows its target, and is lost if that dies.",
        "Fast or lone enemies. Armour blunts its light hits.",
    ),
    "cannon": (
        "It lobs a shell to where its target will be. All within the splash take full damage.",
        "Crowds, armour, and enemies that split.",
    ),
    "frost": (
        "It does no damage, and slows all in range for as long as they are in range. Slows never "
        "add up: the strongest applies.",
        "Healers, and any enemy that your other towers need longer for.",
    ),
}
_FAST = 2000 // TICKS_PER_SECOND  # This is two tiles a second.


def entries(level: IslandLevel) -> Iterator[Entry]:
    for kind, tiers in level.towers.items():
        rule, answer = _TOWERS[kind]
        yield Entry("pieces", kind, rule, _by_tier(tiers), answer)
    for kind, breed in level.enemies.items():
        speed = Stat("Speed", f"{from_milli(breed.speed * TICKS_PER_SECOND)} tiles a second")
        yield Entry("enemies", kind, " ".join(_rule(level, breed)), (speed,), _answer(level, breed))
    yield from (Entry("terms", *term) for term in _terms(level))


def _by_tier(tiers: tuple[Tier, ...]) -> tuple[Stat, ...]:
    rows = zip(*((Stat("Cost", str(tier.cost)), *tier.stats) for tier in tiers), strict=True)
    return tuple(Stat(row[0].name, " / ".join(stat.value for stat in row)) for row in rows)


def _rule(level: IslandLevel, breed: Breed) -> Iterator[str]:
    yield "It walks the path from the portal to the heart."
    if breed.armour:
        yield f"Its armour takes {breed.armour} off each hit, but a hit always does 1."
    if heals := breed.heals:
        unless = "" if breed.frostproof else ", unless it is slowed"
        yield (
            f"Every {from_ticks(heals.every)} it heals the others within {from_milli(heals.range)} "
            f"tiles of path by {from_milli(heals.share * 100)}% of their HP{unless}."
        )
    if splits := breed.splits:
        part = level.enemies[splits.into].details.name or title_of(splits.into)
        yield f"Killed, it leaves {splits.count} of the kind {part} in a huddle."
    if breed.frostproof:
        yield "Frost does not slow it."
    if breed.boss:
        yield "It is a boss: a win that lets it through earns one star."


def _answer(level: IslandLevel, breed: Breed) -> str:
    """Only towers that this level sells are named."""
    answers = (
        (breed.armour, "cannon", "Cannons, whose hits are heavy."),
        (breed.splits, "cannon", "Cannons far from the heart, to catch the parts."),
        (breed.heals and not breed.frostproof, "frost", "Frost, which stops its healing."),
        (breed.frostproof, "arrow", "Arrows, which follow it."),
        (breed.boss, "arrow", "Upgraded towers that target the strongest."),
        (breed.speed >= _FAST and not breed.frostproof, "frost", "Frost, to keep it in range."),
    )
    found = [text for holds, tower, text in answers if holds and tower in level.towers]
    return " ".join(found) or "Towers on pads that reach much of the path."


def _terms(level: IslandLevel) -> Iterator[tuple[str, str]]:
    yield "gold", f"You start with {level.gold}, and each kill pays more. It buys and upgrades."
    yield "lives", f"You start with {level.lives}. Enemies at the heart take them, and 0 is defeat."
    yield "range", "A tower reaches so many tiles from its middle, in a straight line."
    yield "reload", "A tower waits so long between shots."
    if "cannon" in level.towers:
        yield "splash", "A shell hurts every enemy within so many tiles of where it lands."
    yield "tier", "Each upgrade adds a tier. Numbers such as 1 / 2 / 3 are those of each tier."
    modes = " ".join(f"{title_of(mode)}: {whom}." for mode, whom in MODES.items())
    yield "target", f"Each tower that shoots picks among the enemies in its range. {modes}"
    share = from_milli(level.refund * 100)
    yield "selling", f"A sale returns {share}% of all that was spent on the tower, at any time."
