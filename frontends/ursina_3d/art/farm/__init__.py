"""The farm's looks. The player has gold, teal and stone; bugs red, pink and purple; marks white."""

from dataclasses import replace

from frontends.ursina_3d.art.defaults import PLAIN
from frontends.ursina_3d.art.farm import (
    bugs,
    buildings,
    characters,
    crops,
    decor,
    defences,
    overlays,
    walls,
    weather,
)
from frontends.ursina_3d.art.farm.ground import LAWN, in_snow, tile
from frontends.ursina_3d.art.farm.materials import SOIL
from frontends.ursina_3d.art.farm.scenery import scenery
from frontends.ursina_3d.art.looks import EnemyLook
from frontends.ursina_3d.art.nature import GRASS
from frontends.ursina_3d.art.water import WATER

_WALLS = {"fence": walls.fence, "cobblestone": walls.cobblestone, "brick": walls.brick}
_DEFENCES = {"sprayer": defences.sprayer, "hive": defences.hive, "apiary": defences.apiary}
_BUILDINGS = {
    "house": buildings.house,
    "barn": buildings.barn,
    "windmill": buildings.windmill,
    "greenhouse": buildings.greenhouse,
}

ART = replace(
    PLAIN,
    scenery=scenery,
    tile=tile,
    in_snow=in_snow,
    pieces={
        **_WALLS,
        **_DEFENCES,
        **_BUILDINGS,
        "rubble": walls.rubble,
        "wheat": crops.wheat,
        "carrot": crops.carrot,
        "pumpkin": crops.pumpkin,
        "spikes": decor.spikes,
        "glue": decor.glue,
        "scarecrow": decor.scarecrow,
        "flowers": decor.flowers,
        "lantern": decor.lantern,
    },
    joins=dict.fromkeys(_WALLS, frozenset({*_WALLS, *_DEFENCES, *_BUILDINGS})),
    enemies={
        "ant": EnemyLook(bugs.SOOT, bugs.ant, radius=0.3, pace=0.5),
        "aphid": EnemyLook(bugs.PINK, bugs.aphid, radius=0.24, pace=0.6),
        "caterpillar": EnemyLook(
            bugs.SCARLET, bugs.caterpillar, radius=0.38, pace=0.7, flinches=False
        ),
        "giant_caterpillar": EnemyLook(
            bugs.SCARLET, bugs.giant_caterpillar, radius=0.55, pace=0.9, flinches=False
        ),
        "termite": EnemyLook(bugs.CRIMSON, bugs.termite, radius=0.3, pace=0.5),
        "rhino_beetle": EnemyLook(
            bugs.VIOLET, bugs.rhino_beetle, radius=0.46, pace=0.5, flinches=False
        ),
        "stag_beetle": EnemyLook(
            bugs.MAGENTA, bugs.stag_beetle, radius=0.4, pace=0.6, flinches=False
        ),
    },
    figures={"farmer": characters.farmer, "frog": characters.frog, "wizard": characters.wizard},
    icons={"lives": crops.emblem()},
    frost=0x5CD3FF,
    # Glue slows half the bugs in a maze, and they must still be told apart.
    frosted=lambda bug: bug.slowed and bug.at == bug.was,
    effect_drawers={"sweep": weather.rain, "strike": weather.swat},
    overlay_drawers={
        "incoming": overlays.molehills,
        "mark": overlays.crosses,
        "breach": overlays.breach_road,
        "link": overlays.honey_line,
    },
    out_of_view=("forest",),
    closes_in=True,
    figures_in_view=("frog", "wizard"),
    miniature={
        **dict.fromkeys(("plains", "rain_circle", "rune_stone"), (GRASS[1], "")),
        **dict.fromkeys(("farmland", "fallow", "burrow", "mound"), (SOIL, "")),
        "forest": (GRASS[0], "tree"),
        "yard": (LAWN[0], ""),
        "rock": (GRASS[1], "rock"),
        "pond": (WATER, ""),
    },
)
