"""The farm's rules in words, with this level's numbers."""

from collections.abc import Iterator

from td_rules.plugin import TICKS_PER_SECOND, Entry, Stat, counted, from_milli, from_ticks
from td_rules.worlds.farm.kinds import BEETLES, KINDS
from td_rules.worlds.farm.level import Breed, FarmLevel, Version

_FAMILIES = {
    "wall": "It stands in the yard, and bugs walk round it. Only termites and beetles attack it. "
    "Broken, it leaves rubble. A better wall can be laid over it between waves.",
    "defence": "It stands in the yard and blocks like a wall, but no bug can break it. It may "
    "touch no other defence or building, even at a corner.",
    "building": "It takes 2 x 2 tiles of the yard, and a farm has only one. No bug can break it. "
    "It may touch no defence or other building.",
    "trap": "It lies in the yard, and does not block the way.",
    "decor": "It is only for looks, and bugs walk through it.",
    "crop": "It is planted on farmland between waves, and is a life. It grows as each wave ends; "
    "when ripe it pays, and starts again. A bug eats the first crop that it reaches.",
    "scarecrow": "It stands on farmland, and does not block the way.",
}
_RULES = {
    "sprayer": "It hits the bug in range that is nearest to a crop.",
    "hive": "It stings several bugs at once, but only in a wave for which it was fed.",
    "apiary": "It attacks nothing. It feeds the nearest hives in its range, free.",
    "spikes": "It hurts each bug once, as the bug comes onto it.",
    "glue": "It slows the bugs that are on it. Slows never add up.",
    "scarecrow": "It slows bugs on its tile and the eight around it. Slows never add up.",
    "barn": "Every harvest pays more, by its bonus.",
    "windmill": "Sprayers in its range fire faster, by its bonus.",
    "greenhouse": "Carrots and pumpkins ripen a wave sooner.",
}
_ANSWERS = {
    "fence": "Bugs that break no walls: it makes their walk longer.",
    "cobblestone": "Termites, which chew stone slowly.",
    "brick": "Beetles, which walk round when smashing would take longer.",
    "sprayer": "Any bug, and best the tough ones that come alone.",
    "hive": "Swarms.",
    "spikes": "Swarms of frail bugs.",
    "glue": "Fast bugs, where your defences reach.",
    "scarecrow": "Bugs that have reached the field.",
}
_EATS = "It eats the first crop that it reaches, and leaves."


def entries(level: FarmLevel) -> Iterator[Entry]:
    for kind, tiers in level.pieces.items():
        if kind != "house":
            rule = f"{_RULES.get(kind, '')} {_FAMILIES[KINDS[kind].family]}".strip()
            yield Entry("pieces", kind, rule, tuple(_by_tier(tiers)), _ANSWERS.get(kind, ""))
    rule = "The farmer's home blocks the way, and is not for sale. His kills are put down to it."
    yield Entry("pieces", "house", rule)
    yield from (_bug(level, kind, breed) for kind, breed in level.bugs.items())
    yield from (Entry("terms", *term) for term in _terms(level))


def _by_tier(tiers: tuple[Version, ...]) -> Iterator[Stat]:
    rows = [{"Cost": str(tier.cost), **{s.name: s.value for s in tier.stats}} for tier in tiers]
    if any(tier.unlock is not None for tier in tiers):
        for row, tier in zip(rows, tiers, strict=True):
            if tier.unlock is not None:
                row |= {"Unlock": str(tier.unlock), "From": f"wave {max(1, tier.opens)}"}
    for name in {name: None for row in rows for name in row}:
        yield Stat(name, " / ".join(row.get(name, "-") for row in rows))


def _bug(level: FarmLevel, kind: str, breed: Breed) -> Entry:
    stats = [Stat("Speed", f"{from_milli(breed.speed * TICKS_PER_SECOND)} tiles a second")]
    if breed.wood:
        stats.append(Stat("Bite", f"{breed.wood} to wood, {breed.stone} to stone, each second"))
    way = "It takes the shortest open way to a crop, and never attacks a wall."
    answer, helps = "A longer walk", ["sprayer", "hive", "spikes", "glue"]
    if kind == "termite":
        way = "All share the red road: the quickest way to the richest crop, chewing included."
        answer, helps = "Defences beside the red road", ["cobblestone", "brick"]
    elif kind in BEETLES:
        way = "It smashes any wall where that is quicker than walking round. Those are marked."
        answer, helps = "Defences by the marked walls", ["brick"]
    sold = ", ".join(piece for piece in helps if piece in level.pieces)
    answer += f"; {sold}." if sold else "."
    return Entry("enemies", kind, f"{way} {_EATS}", tuple(stats), answer)


def _terms(level: FarmLevel) -> Iterator[tuple[str, str]]:
    farmer, rest = level.farmer, counted(level.farmer.rest, "wave")
    yield "coins", f"You start with {level.coins}. Kills and harvests pay more."
    yield (
        "route",
        "This is how many steps bugs must walk to a crop. Walls make it longer, but nothing may "
        "shut the farm. Each wave comes from its own places, which the board marks.",
    )
    yield "tier", "Each upgrade adds a tier. Numbers such as 1 / 2 / 3 are those of each tier."
    if any(tier.unlock is not None for tiers in level.pieces.values() for tier in tiers):
        yield "unlock", "A better piece or tier needs its wave, and an unlock that is bought once."
    if any(breed.wood for breed in level.bugs.values()):
        yield "rubble", "A broken wall leaves rubble. Bugs walk over it until it is repaired."
        yield "repair", "Between waves, a wall is mended for the missing share of its price."
    if "hive" in level.pieces:
        yield "hungry", "A hive stings only if it is fed for the wave, by you or by an apiary."
    yield (
        "fallow",
        f"Where a crop was eaten, none can be planted for {counted(level.fallow, 'wave')}.",
    )
    yield (
        "farmer",
        f"He takes one order a wave. At a tile he swats all bugs on it and around it, for "
        f"{farmer.damage} every {from_ticks(farmer.reload)}, in later waves too.",
    )
    yield "rain_circle", f"Send the farmer, and every crop grows by a wave. It rests for {rest}."
    freeze = from_ticks(farmer.freeze)
    yield "rune_stone", f"Send the farmer, and all bugs freeze for {freeze}. It rests for {rest}."
    if prices := " and then ".join(map(str, level.land.expansions)):
        yield "expand", f"This adds two columns of farmland, for {prices}. The east moves along."
    share = from_milli(level.refund * 100)
    yield "selling", f"Between waves, a sale returns {share}% of the price, less for damage."
