"""The kinds of ground, each by its sign, and how a level lays them out."""

from td_rules.plugin import MAX_MAP_SIDE, Table

FLAGS, DRY, WET, CHANNEL, SEA = "F", ".", ",", "=", "~"
SHINGLE, POOL, LEDGE = ":", "o", "#"

SOFT = DRY + WET  # Only this ground collapses.
BUILDABLE = SOFT + LEDGE
SHALLOW = CHANNEL + POOL  # Critters wade here.
BARE = DRY + SHINGLE + LEDGE  # A sand crab cannot hide here.

SEA_COLUMNS = 2
MOST_COLUMNS = MAX_MAP_SIDE - 1 - SEA_COLUMNS
_LEGEND = {sign: sign for sign in (DRY, WET, SHINGLE, POOL, LEDGE)}


def read_map(beach: Table) -> tuple[str, ...]:
    """Reads each lane's tiles between the flags and the sea, or none if the map is wrong."""
    for key in filter(beach.has, ("lanes", "columns", "wet")):
        beach.complain(key, "cannot be given with `map`, which sets it")
    lanes = tuple("".join(row) for row in beach.map("map", _LEGEND))
    if lanes and len(lanes[0]) > MOST_COLUMNS:
        beach.complain("map", f"has {len(lanes[0])} columns; the limit is {MOST_COLUMNS}")
        return ()
    return lanes


def soaked(lanes: tuple[str, ...], wet: int) -> list[str]:
    """Gives the whole beach, with its sand wet for that many columns from the sea."""
    cut = len(lanes[0]) - wet
    return [FLAGS + row[:cut] + row[cut:].replace(DRY, WET) + SEA * SEA_COLUMNS for row in lanes]
