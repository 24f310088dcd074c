"""The choices that make up a style of farming, and the values that a search tries for them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from td_rules.worlds.farm.bots.spiral import most_rings
from td_rules.worlds.farm.kinds import CROPS, WALLS
from td_rules.worlds.farm.level import FarmLevel

_SIDES = ("north", "east", "south", "west")


class Style(Struct, frozen=True):
    rings: int = 2
    gate: str = ""  # The inner ring opens on this side, or else where the spiral needs it.
    barriers: int = 0  # Before a wave it lays this many short fences across the routes, at most.
    patches: int = 0  # It strengthens this many walls that bugs are about to break, at most.
    off_spiral: bool = False  # Defences and buildings may stand anywhere off the routes.
    safety: float = 0.8  # It arms until it could deal this share of the HP, and then farms.
    arms: float = 100  # With what is left, it arms until it could deal this share.
    # These scale the worth of each sort of purchase, beside that of a sprayer.
    hives: float = 1
    spikes: float = 0.5
    glue: float = 1
    upgrades: float = 1.3
    patience: float = 0.5  # It saves up rather than buy less than this share of the best worth.
    parity: int = 0  # Defences pack closest if all stand on tiles of one colour of a chessboard.
    strong_rings: int = 2  # This many rings get the best wall that is sold.
    walls_first: bool = False  # Better walls come before better crops.
    fodder: float = 0  # Before all else it plants a cheap crop for this share of the bugs.
    fill: float = 1  # It keeps this share of the field planted.
    rich: float = 1  # This share of the field, from the middle, gets the crop that pays best.
    crop: str = ""  # If a crop is named, it takes the place of the one that pays best.
    expansions: int = 1
    buildings: bool = True
    buildings_first: bool = False  # A building that pays comes before the defences.
    apiaries: int = 0  # It builds at most this many.
    scarecrows: int = 0
    farmer: str = "any"  # His order is to "guard", to call "rain", to "freeze", or "any" that fits.
    alarm: int = 8  # He sets off for the rune stone once a bug has this many steps left.


def styles(level: FarmLevel) -> Sequence[Style]:
    rings = min(2, most_rings(level.land))
    outgrow = Style(
        rings=0, safety=0, arms=0, fodder=1, expansions=0, buildings=False, farmer="rain"
    )
    if level.map.features or level.map.gifts:
        free = Style(rings=0, barriers=4, patches=4, off_spiral=True, patience=0, farmer="guard")
        return (
            replace(free, safety=100),
            replace(free, safety=1.2, farmer="any", apiaries=1),
            replace(free, rings=1, gate="north", safety=0.7, scarecrows=1, buildings_first=True),
            Style(rings=rings),
            *(replace(free, rings=1, gate=side, safety=1.5) for side in _SIDES),
            replace(outgrow, rich=0.2),
        )
    return (
        Style(rings=rings),
        Style(rings=rings, safety=100, patience=0, farmer="guard"),
        replace(outgrow, rich=0.2),
        Style(rings=1, safety=100, patience=0, spikes=1, farmer="guard"),
        Style(rings=0, safety=100, patience=0, farmer="guard"),
        Style(rings=most_rings(level.land), safety=0.5, walls_first=True, expansions=2),
        replace(outgrow, rich=0.35, fill=0.5),
    )


def options(level: FarmLevel) -> Mapping[str, Sequence[object]]:
    def if_sold(kinds: Sequence[str], *values: object) -> Sequence[object]:
        return values if any(kind in level.pieces for kind in kinds) else ()

    rings, guns = range(most_rings(level.land) + 1), ("sprayer", "hive")
    of_a_map: dict[str, Sequence[object]] = {
        "gate": ("", *_SIDES),
        "barriers": (0, 1, 2, 4, 8),
        "patches": if_sold(WALLS[1:], 0, 2, 4, 12),
        "off_spiral": (False, True, True),
    }
    return {
        **(of_a_map if level.map.features or level.map.gifts else {}),
        "rings": rings,
        "safety": (0, 0.3, 0.5, 0.8, 1.2, 2, 100),
        "arms": (0, 1, 2, 100, 100),
        "hives": if_sold(["hive"], 0, 0.6, 1, 1.5, 2.5),
        "spikes": if_sold(["spikes"], 0, 0.25, 0.5, 1, 2),
        "glue": if_sold(["glue"], 0, 0.5, 1, 2),
        "upgrades": if_sold(guns, 0.6, 1, 1.3, 2, 3),
        "patience": (0, 0.5, 0.8),
        "parity": if_sold(guns, 0, 1),
        "strong_rings": if_sold(WALLS[1:], *rings),
        "walls_first": if_sold(WALLS[1:], False, True),
        "fodder": (0, 0, 0.5, 0.8, 1, 1.2),
        "fill": (0, 0.5, 0.75, 1, 1),
        "rich": if_sold(CROPS[1:], 0, 0.12, 0.2, 0.28, 0.35, 0.5, 1),
        "crop": if_sold(CROPS[1:], "", "", *(kind for kind in CROPS if kind in level.pieces)),
        "expansions": range(len(level.land.expansions) + 1),
        "buildings": if_sold(["barn", "greenhouse", "windmill"], False, True),
        "buildings_first": if_sold(["barn", "greenhouse", "windmill"], False, True),
        "apiaries": if_sold(["apiary"], 0, 1, 2, 4),
        "scarecrows": if_sold(["scarecrow"], 0, 1, 2, 3),
        "farmer": ("any", "guard", "rain", "freeze"),
        "alarm": (4, 8, 14, 24),
    }
