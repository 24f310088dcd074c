"""The island's looks. Towers are gold, orange and ice, and no enemy has those hues."""

from dataclasses import replace

from frontends.ursina_3d.art.defaults import PLAIN
from frontends.ursina_3d.art.island import enemies, road, towers, traits
from frontends.ursina_3d.art.island.scenery import scenery
from frontends.ursina_3d.art.looks import EnemyLook
from frontends.ursina_3d.art.nature import GRASS
from frontends.ursina_3d.art.water import WATER

ART = replace(
    PLAIN,
    scenery=scenery,
    tile=None,
    pieces={"arrow": towers.arrow, "cannon": towers.cannon, "frost": towers.frost},
    enemies={
        "runner": EnemyLook(enemies.SOOT, enemies.runner, radius=0.3, pace=0.8),
        "soldier": EnemyLook(enemies.CRIMSON, enemies.soldier, radius=0.3, pace=0.6),
        "brute": EnemyLook(enemies.VIOLET, enemies.brute, radius=0.46, pace=0.7),
        "boss": EnemyLook(enemies.MAGMA, enemies.boss, radius=0.8, pace=0.8),
        "tortoise": EnemyLook(traits.IRON, traits.tortoise, radius=0.4, pace=0.5),
        "shaman": EnemyLook(traits.JADE, traits.shaman, radius=0.3, pace=0.7),
        "elder": EnemyLook(traits.FERN, traits.elder, radius=0.44, pace=0.8),
        "ooze": EnemyLook(traits.SLIME, traits.ooze, radius=0.52, pace=0.9),
        "slime": EnemyLook(traits.SLIME, traits.slime, radius=0.38, pace=0.8),
        "droplet": EnemyLook(traits.SLIME, traits.droplet, radius=0.2, pace=0.6),
        "imp": EnemyLook(traits.FLAME, traits.imp, radius=0.28, pace=0.8),
    },
    traits=traits.EMBLEMS,
    frost=0x5CD3FF,
    out_of_view=("water",),
    miniature={
        "grass": (GRASS[1], ""),
        "tree": (GRASS[1], "tree"),
        "rock": (GRASS[1], "rock"),
        "pad": (GRASS[1], ""),
        "path": (road.SAND, ""),
        "portal": (road.SAND, "portal"),
        "heart": (road.SAND, "heart"),
        "water": (WATER, "sky"),
    },
)
