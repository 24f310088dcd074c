"""What each piece is, whatever numbers a level gives it."""

from typing import Literal

from msgspec import Struct

type Family = Literal["wall", "defence", "building", "trap", "decor", "crop", "scarecrow"]


class Kind(Struct, frozen=True):
    family: Family
    page: str  # The shop lists it on this page.
    note: str

    @property
    def blocks(self) -> bool:
        return self.family in ("wall", "defence", "building")

    @property
    def zone(self) -> Literal["farmland", "yard"]:
        return "farmland" if self.family in ("crop", "scarecrow") else "yard"

    @property
    def size(self) -> int:
        return 2 if self.family == "building" else 1

    @property
    def aim(self) -> Literal["cell", "line", "rectangle"]:
        if self.family == "crop":
            return "rectangle"
        return "line" if self.family in ("wall", "trap", "decor") else "cell"


KINDS = {
    "fence": Kind("wall", "Basics", "Bugs walk round it. Termites chew wood fast."),
    "sprayer": Kind("defence", "Basics", "Shoots the leading bug, and blocks like a wall."),
    "wheat": Kind("crop", "Basics", "A life, and coins after every wave."),
    "cobblestone": Kind("wall", "Basics", "Termites barely dent it. Lay it over a fence."),
    "brick": Kind("wall", "Basics", "The strongest wall. Lay it over a weaker one."),
    "carrot": Kind("crop", "Harvest", "A life. Slower than wheat, and pays more."),
    "pumpkin": Kind("crop", "Harvest", "A life. The slowest crop, and pays the most."),
    "scarecrow": Kind("scarecrow", "Harvest", "Stands between crops; slows bugs beside it."),
    "barn": Kind("building", "Harvest", "2 x 2. Every harvest pays more."),
    "greenhouse": Kind("building", "Harvest", "2 x 2. Carrots and pumpkins ripen a wave sooner."),
    "hive": Kind("defence", "Defences", "Stings several bugs. Feed it for each wave."),
    "apiary": Kind("defence", "Defences", "Feeds the nearest hives, free."),
    "spikes": Kind("trap", "Defences", "Hurts each bug that walks over it."),
    "glue": Kind("trap", "Defences", "Slows the bugs that are on it."),
    "windmill": Kind("building", "Defences", "2 x 2. Sprayers near it fire faster."),
    "flowers": Kind("decor", "Decor", "Only for looks; bugs walk through."),
    "lantern": Kind("decor", "Decor", "Only for looks; bugs walk through."),
    "house": Kind("building", "", "The farmer's home. It is not for sale."),
}
WALLS = ("fence", "cobblestone", "brick")  # The weakest is first.
CROPS = ("wheat", "carrot", "pumpkin")
BUILDINGS = tuple(name for name, kind in KINDS.items() if kind.family == "building")
BUGS = ("ant", "aphid", "caterpillar", "termite", "rhino_beetle", "stag_beetle")
WALL_BREAKERS, BEETLES = BUGS[3:], BUGS[4:]
