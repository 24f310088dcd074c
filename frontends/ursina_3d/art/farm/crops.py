"""Each crop as a seedling, growing and ripe. Only a ripe one has its own colour."""

from itertools import product

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art.farm.materials import BRASS, LEAF, OAK, SPROUT, STRAW
from frontends.ursina_3d.art.looks import Form, PieceLook
from frontends.ursina_3d.mesh import Mesh, cone, gem, group, lathe, mix, prism

CARROT, PUMPKIN = 0xFF7A1F, 0xFF8F24
_RIDGES = (-0.25, 0.25)


def _growth_stage(form: Form) -> int:
    return {"seedling": 0, "growing": 1}.get(form.condition, 2)


def _fronds(colour: Colour, length: float, count: int, spread: float) -> Mesh:
    return gem(colour, length * 0.22, length, 3, waist=0.65).tipped(-spread).around(count)


def wheat(form: Form) -> PieceLook:
    stage = _growth_stage(form)
    tall, ear = (0.0, 0.14, 0.26)[stage], (SPROUT, mix(SPROUT, STRAW, 0.4), BRASS)[stage]
    stalk = gem(ear, 0.05 + 0.018 * stage, 0.2 + 0.05 * stage, 3).up(tall)
    if stage:
        stalk += cone(mix(ear, LEAF if stage == 1 else OAK, 0.3), 0.05, tall + 0.12, 3)
    sheaf = stalk.tipped(-15).at(0.035).around(3)
    places = enumerate(product((-0.3, 0, 0.3), _RIDGES))
    return PieceLook(group(*(sheaf.turned(47 * n).at(x, 0.04, z) for n, (x, z) in places)).front())


def carrot(form: Form) -> PieceLook:
    stage = _growth_stage(form)
    radius, shoulder = ((0.03, 0.04), (0.07, 0.09), (0.135, 0.22))[stage]
    root = lathe(
        CARROT, (radius * 0.7, 0), (radius, shoulder * 0.8), (radius * 0.6, shoulder), sides=6
    )
    tops = _fronds((SPROUT, LEAF, LEAF)[stage], (0.17, 0.26, 0.26)[stage], 3, 26).up(
        shoulder - 0.02
    )
    places = enumerate(product((-0.22, 0.22), _RIDGES))
    plants = ((root + tops).turned(47 * n).at(x, 0.04, z) for n, (x, z) in places)
    return PieceLook(group(*plants).front())


def gourd(colour: Colour) -> Mesh:
    """The gourd is a tile across."""
    lobe = lathe(colour, (0.12, 0), (0.27, 0.2), (0.27, 0.44), (0.1, 0.62), sides=5).at(0.23)
    ribbed = lobe.around(6).graded(mix(colour, 0xB5301F, 0.5), 0.5, 0, 0.7)
    return ribbed + prism(0x5C7F35, 0.08, 0.24, 4, top=0.055).tipped(12).up(0.56)


def pumpkin(form: Form) -> PieceLook:
    stage = _growth_stage(form)
    leaves = _fronds((SPROUT, LEAF, LEAF)[stage], (0.3, 0.44, 0.5)[stage], 5, 76).up(0.08)
    blossom = lathe(BRASS, (0.02, 0.06), (0.09, 0.2), (0, 0.16), sides=5)
    fruit = (blossom, gourd(0xC5D95A).sized(0.44), gourd(PUMPKIN).sized(0.7))[stage]
    return PieceLook((leaves + fruit.up(0.05)).front())


def emblem() -> Mesh:
    """The HUD counts the crops with this pulled carrot."""
    root = lathe(CARROT, (0, 0), (0.21, 0.58), (0.13, 0.68), sides=6)
    return (root + _fronds(LEAF, 0.42, 3, 26).turned(90).up(0.63)).tipped(-38)
