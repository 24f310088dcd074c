"""The seaside's looks. Castles are sand, orange and gold; critters red, purple, green and blue."""

from collections.abc import Callable
from dataclasses import replace

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art.defaults import PLAIN
from frontends.ursina_3d.art.looks import EffectDrawer, EffectDrawers, EnemyLook
from frontends.ursina_3d.art.nature import GRASS, STONE
from frontends.ursina_3d.art.seaside import (
    attacks,
    castles,
    critters,
    flags,
    ground,
    props,
    retreats,
    shore,
)
from frontends.ursina_3d.art.seaside.scenery import scenery
from frontends.ursina_3d.art.seaside.tide import tide
from frontends.ursina_3d.mesh import Mesh

_SIDEWAYS = 62  # A crab turns by so many degrees, to show the player its face.
_OVER_THE_CASTLES = 1.05


def _critter(
    colour: Colour,
    walk: Callable[[float], Mesh],
    leave: EffectDrawer,
    pace: float,
    extra_turn: float = 0,
) -> EnemyLook:
    effect_drawers: EffectDrawers = {"retreat": leave}
    return EnemyLook(
        colour,
        walk,
        pace=pace,
        extra_turn=extra_turn,
        sideways=0.13,
        flying_height=_OVER_THE_CASTLES,
        effect_drawers=effect_drawers,
    )


ART = replace(
    PLAIN,
    scenery=scenery,
    tile=ground.tile,
    in_snow=ground.in_snow,
    pieces={
        "wall": castles.wall,
        "punch": castles.punch,
        "archer": castles.archer,
        "trebuchet": castles.trebuchet,
        "eye": castles.eye,
        "beam": castles.beam,
        "mortar": castles.mortar,
    },
    enemies={
        "crab": _critter(critters.SCARLET, critters.crab, retreats.burrow, 0.4, _SIDEWAYS),
        "snail": _critter(critters.VIOLET, critters.snail, retreats.roll_away, 0.5),
        "sand_crab": _critter(critters.MAGENTA, critters.sand_crab, retreats.melt, 0.5),
        "flying_fish": _critter(critters.JADE, critters.flying_fish, retreats.dive, 1.6),
        "fiddler": _critter(critters.DAMSON, critters.fiddler, retreats.dance_off, 0.4, _SIDEWAYS),
    },
    miniature={
        "flags": (GRASS[1], "tree"),
        "dry": (shore.DRY, ""),
        "wet": (shore.WET, ""),
        "sea": (shore.AZURE, ""),
        "channel": (shore.SHALLOWS, ""),
        "pool": (shore.SHALLOWS, ""),
        "shingle": (0xC9C2BC, ""),
        "ledge": (STONE, ""),
    },
    joins={"wall": ("wall",)},
    icons={"sand": props.heap(), "shells": props.scallop(), "lives": flags.emblem()},
    overlay_colours={"range": 0x232844},
    depths={"channel": 0.2, "sea": 0.18, "pool": 0.08, "ledge": -0.04},
    effect_drawers={"sweep": tide, "crumble": attacks.crumble},
)
