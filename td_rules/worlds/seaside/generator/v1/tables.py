"""The numbers of the castles and critters. A level holds floats, but no choice rests on one."""

from collections.abc import Mapping, Sequence
from typing import Any

CRAB, SNAIL, SAND_CRAB, FISH, FIDDLER = "crab", "snail", "sand_crab", "flying_fish", "fiddler"
FLAGS = 5

CASTLES: Mapping[str, Mapping[str, Any]] = {
    "wall": {"cost": 3, "upgrade": 10, "range": 3},
    "punch": {"cost": 5, "reload": 1.5, "upgrade": 20},
    "archer": {"cost": 14, "reload": 2, "shot_speed": 12},
    "trebuchet": {"cost": 24, "reload": 1.5, "flight": 1},
    "eye": {"cost": 8, "upgrade": 50},
    "beam": {"cost": 20, "reload": 5, "range": 4, "upgrade": 30, "upgraded_reload": 5},
    "mortar": {"cost": 8, "reload": 0.4, "range": 1},
}
_CRITTERS: Mapping[str, Mapping[str, Any]] = {
    CRAB: {"speed": 1.2, "bounty": 1},
    SNAIL: {"speed": 0.6, "bounty": 2},
    SAND_CRAB: {"speed": 1.2, "bounty": 2},
    FISH: {"speed": 5, "bounty": 2, "wait": 3},
    FIDDLER: {"speed": 3, "bounty": 2},
}
_NOTES = {
    CRAB: "destroys the first castle that it reaches",
    SNAIL: "ploughs on through castles; a wall turns it back",
    SAND_CRAB: "hidden when wet; put an eye beside your punches",
    FISH: "leaps at a rear castle, never a wall; put mortars in front",
    FIDDLER: "outruns a punch; walls and archers stop it",
}
# Each critter's note names its answer, which is on sale wherever that critter comes.
ANSWERS = {CRAB: "punch", SNAIL: "wall", SAND_CRAB: "eye", FISH: "mortar", FIDDLER: "archer"}


def critter_tables(kinds: Sequence[str]) -> dict[str, dict[str, Any]]:
    return {kind: {**_CRITTERS[kind], "note": _NOTES[kind]} for kind in kinds}
