"""The ways in which the seaside's tactics may play, for a search to choose among."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from td_rules.worlds.seaside.ground import POOL
from td_rules.worlds.seaside.level import SeasideLevel


class Style(Struct, frozen=True):
    depth: int = 4  # It digs this many columns, counted from the sea.
    quiet_depth: int = 0  # It digs this many more in a lane that no walker takes.
    hard_depth: int = 0  # It digs this many more in a lane that fiddlers or snails take.
    post: int = 0  # Punches stand in this column; with 0, they stand where each channel ends.
    punches: int = 1  # Each busy lane gets this many, one behind the other.
    spacing: int = 1
    at_pools: bool = False  # A lane's punch stands behind its rearmost pool, if it has one.
    walls: int = 0  # A lane gets this many walls behind its punch, if fiddlers or snails take it.
    shell_walls: bool = False  # It upgrades its walls.
    eyes: bool = True
    mortars: int = 3  # It expects at most this many fish in the air over one lane.
    fish_first: bool = False  # It buys mortars before all else, and sells idle castles for them.
    bait: int = 3  # It puts this many cheap castles behind the mortars, for the fish to mark.
    beams: int = 2  # A lane gets a beam for this many fiddlers or snails; 0 is never.
    beam_back: int = 4
    # Before any punch, each busy lane gets a beam by the flags, where it has longest to cool down.
    beams_first: bool = False
    archers: int = 0  # A lane gets an archer for each so many walkers; 0 is never.
    trebuchets: int = 0
    wide_punches: bool = False
    reserve: int = 15  # It keeps this much sand from all but the first castles, for mending.
    mend_with: str = "punch"  # In a wave, it puts this kind in a critter's way.
    # A critter is met once it is this near to the flags or a castle, or if it would cut a channel
    # that lets the tide this near to them.
    alarm: int = 2
    salvage: bool = True  # It sells the dear castles that the tide would take.


def styles(level: SeasideLevel) -> Sequence[Style]:
    deep, usual = level.columns - 2, min(level.most_wet, level.columns // 2)
    rear = 1 + level.columns // 4
    return (
        Style(depth=usual),
        Style(depth=deep, quiet_depth=1, beams=0, bait=0, mortars=0, reserve=0),
        Style(depth=usual, post=rear, punches=2, spacing=2, wide_punches=True),
        Style(depth=usual, archers=4, mend_with="wall"),
        Style(depth=deep - 1, quiet_depth=2, punches=2, bait=1, mortars=1),
        Style(depth=1, post=rear, wide_punches=True, archers=6),
        Style(depth=usual + 1, punches=2, beams=1, fish_first=True),
        Style(depth=usual, at_pools=True, beams=0, shell_walls=True, mend_with="wall", reserve=6),
        Style(depth=usual, beams_first=True, mend_with="wall", reserve=0),
    )


def options(level: SeasideLevel) -> Mapping[str, Sequence[object]]:
    def if_sold(kind: str, *values: object) -> Sequence[object]:
        return values if kind in level.castles else ()

    wall = level.castles.get("wall")
    return {
        "depth": range(level.columns),
        "quiet_depth": (-level.columns, -1, 0, 1, 2, level.columns),
        "hard_depth": (-level.columns, -2, -1, 0, 0),
        "post": (0, 0, 0, *range(1, level.columns // 2 + 1)),
        "punches": if_sold("punch", 0, 1, 1, 2, 3),
        "spacing": if_sold("punch", 1, 2),
        "at_pools": (False, True) if any(POOL in lane for lane in level.layout) else (),
        "walls": if_sold("wall", 0, 0, 1, 2, 3),
        "shell_walls": (False, True) if wall and wall.upgrade is not None else (),
        "eyes": if_sold("eye", False, True),
        "mortars": if_sold("mortar", 0, 1, 2, 3, 4),
        "fish_first": if_sold("mortar", False, True),
        "bait": (0, 1, 2, 3, 4) if "flying_fish" in level.critters else (),
        "beams": if_sold("beam", 0, 1, 2, 4, 6),
        "beam_back": if_sold("beam", 2, 3, 4, 5, level.columns),
        "beams_first": if_sold("beam", False, False, True),
        "archers": if_sold("archer", 0, 0, 2, 4, 6, 10),
        "trebuchets": if_sold("trebuchet", 0, 0, 1, 2, 3),
        "wide_punches": if_sold("punch", False, True),
        "reserve": (0, 6, 15, 30, 60),
        "mend_with": ("", "wall", "punch", "punch"),
        "alarm": (1, 2, 3, level.columns),
        "salvage": (False, True),
    }
