"""The names of a level and of its boss, and the level's hint, season and light."""

from collections.abc import Sequence

from td_rules.plugin import Rng
from td_rules.worlds.island.generator.v1.enemies import ARMOUR, FROSTPROOF, HEALS, SPLITS
from td_rules.worlds.island.generator.v1.island_map import Scenery
from td_rules.worlds.island.generator.v1.shapes import Shape

_SEASONS = {
    "spring": ("Blossom", "Primrose", "Cuckoo", "Thaw"),
    "summer": ("Honey", "Swallow", "Poppy", "Midsummer"),
    "autumn": ("Russet", "Amber", "Acorn", "Copper"),
    "winter": ("Rime", "Snowdrift", "Icicle", "Holly"),
}
_LIGHTS = {
    "day": ("Bright", "Skylark"),
    "dawn": ("Daybreak", "Dewfall"),
    "sunset": ("Sundown", "Evensong"),
    "overcast": ("Greycloud", "Drizzle"),
    "night": ("Moonlit", "Lantern"),
}
_TRAIT_WORDS = {
    ARMOUR: ("Anvil", "Shellback", "Rivet", "Bulwark"),
    SPLITS: ("Puddle", "Jelly", "Bogwater", "Bubbling"),
    HEALS: ("Chanter's", "Balm", "Totem", "Mender's"),
    FROSTPROOF: ("Ember", "Brimstone", "Scorch", "Tinder"),
}
_FOES = {ARMOUR: "armour", SPLITS: "splitters", HEALS: "healers", FROSTPROOF: "the frostproof"}
# A boss's name has at most 16 characters: five, " the " and six.
_BOSSES = (
    *("Brakk", "Dorga", "Ghar", "Hulda", "Jorm", "Korr", "Lurg", "Maug", "Morva", "Norg"),
    *("Orsk", "Rukh", "Skarn", "Thok", "Ulga", "Urm", "Varg", "Wrenn", "Yrsa", "Zorga"),
)
_TITLES = {
    "": ("Grim", "Huge", "Dread", "Hungry", "Cruel", "Mighty", "Sullen", "Tall"),
    ARMOUR: ("Plated", "Iron", "Mailed", "Stony", "Brazen"),
    FROSTPROOF: ("Fiery", "Ashen", "Molten", "Burnt", "Smoky"),
}


def choose_ambience(rng: Rng) -> tuple[str, str]:
    """Returns a season and a light. Daylight is the commonest, since it reads best."""
    return rng.pick(list(_SEASONS)), rng.pick(["day", "day", *_LIGHTS])


def level_name(
    shape: Shape, scenery: Scenery, trait: str, season: str, light: str, rng: Rng
) -> str:
    """Both words tell something that is true of the level."""
    words = (*scenery.words, *_TRAIT_WORDS[trait], *_SEASONS[season], *_LIGHTS[light])
    return f"{rng.pick(words)} {rng.pick(shape.nouns)}"


def hint(traits: Sequence[str]) -> str:
    """It tells what to prepare for, and leaves the answer to the player."""
    first, *later = (_FOES[trait] for trait in traits)
    then = " and ".join(later) or "worse of the same"
    return f"Expect {first} in wave 3, and later {then}."


def boss_name(trait: str, rng: Rng) -> str:
    return f"{rng.pick(_BOSSES)} the {rng.pick(_TITLES[trait])}"
