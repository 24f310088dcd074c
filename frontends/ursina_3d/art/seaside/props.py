"""Builds what stands about on a beach. Each prop faces the camera."""

from itertools import pairwise
from math import cos, radians, sin

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.mesh import (
    Face,
    Mesh,
    ball,
    box,
    cone,
    gem,
    group,
    lathe,
    mix,
    plate,
    prism,
)

DRIFTWOOD, TEAK, LINEN, SLATE = 0xD9A66C, 0x96603C, 0xFFF8EC, 0x4A5275
CORAL, LEMON, MINT, SKY, ROSE = 0xFF6B5E, 0xFFD04A, 0x4FCDB4, 0x58B5F2, 0xFF4F7B
_FROND, _FROND_TIP, _MARRAM, _PEARL = 0x2F9E5B, 0x9ADB5E, 0x9FC65E, 0xFFC9CF


def striped(mesh: Mesh, colour: Colour) -> Mesh:
    """Paints every other face in that colour."""
    faces = enumerate(mesh.faces)
    return Mesh(Face.of(colour, *face.points) if n % 2 else face for n, face in faces)


def palm(seed: int) -> Mesh:
    """A palm is about 1.7 tiles tall."""
    rings = (
        prism(mix(TEAK, DRIFTWOOD, 0.3 + 0.4 * (n % 2)), 0.085 - 0.005 * n, 0.25, 5, 0.1 - n / 140)
        for n in range(6)
    )
    trunk = group(*(ring.up(0.24 * n) for n, ring in enumerate(rings)))
    spine = ((0, 0, 0.02), (0.26, 0.17, 0.14), (0.56, 0.12, 0.14), (0.84, -0.16, 0.0))
    half = Mesh(
        Face.of(
            mix(_FROND, _FROND_TIP, 0.12 + 0.25 * n),
            *dict.fromkeys(((x, y, 0), (x2, y2, 0), (x2, y2 - w2 / 2, w2), (x, y - w / 2, w))),
        )
        for n, ((x, y, w), (x2, y2, w2)) in enumerate(pairwise(spine))
    )
    frond = half.paired()
    crown = frond.around(6) + frond.sized(0.66).tipped(30).turned(30).around(3)
    nuts = ball(TEAK, 0.075).at(0.11, -0.07).around(3)
    upright = trunk + (crown + nuts).turned(seed * 37).up(1.45)
    lean = 0.17 * cos(seed * 2.1)
    return upright.bent(lambda x, y, z: (x + lean * min(y, 1.4) ** 2, y, z))


def parasol(colour: Colour) -> Mesh:
    canopy = striped(lathe(LINEN, (0.52, 0), (0.3, 0.15), (0, 0.22), sides=10), colour)
    shade = prism(LINEN, 0.018, 0.86, 4) + canopy.up(0.58)
    towel = group(*(box((colour, LINEN)[n % 2], 0.1, 0.03, 0.3).at(0.1 * n) for n in range(6)))
    return shade.tipped(10) + towel.turned(-15).at(0.3, 0, -0.15)


def hut(colour: Colour, lit: bool = False) -> Mesh:
    boards = (box((colour, LINEN)[n % 2], 0.12, 0.55, 0.5).at(0.12 * n - 0.24) for n in range(5))
    gable = plate(LINEN, ((-0.3, 0), (0.3, 0), (0, 0.29)), 0.5).up(-0.25).rolled(-90)
    eave = box(mix(colour, SLATE, 0.15), 0.47, 0.04, 0.64).at(0.22).tipped(-40).up(0.85)
    door = box(TEAK, 0.2, 0.38, 0.02).at(0, 0.05, -0.255)
    if lit:
        door = door.tinted(LEMON, 1).glowing()
    deck = box(DRIFTWOOD, 0.72, 0.2, 0.75).at(0, -0.14, -0.08)
    return group(*boards, gable.up(0.55), eave.around(2), door, deck)


def lighthouse() -> Mesh:
    """The lighthouse stands on a rock of its own."""
    bands = (
        prism((LINEN, CORAL)[n % 2], 0.34 - 0.03 * n, 0.26, top=0.31 - 0.03 * n).up(0.26 * n)
        for n in range(5)
    )
    lantern = group(
        prism(SLATE, 0.29, 0.05),
        prism(0xFFF0A0, 0.15, 0.24).up(0.05).glowing(),
        cone(CORAL, 0.25, 0.24, 8).up(0.29),
        ball(LEMON, 0.045).up(0.55),
    )
    door, window = box(SLATE, 0.14, 0.21, 0.05).at(z=-0.3), box(SLATE, 0.07, 0.11, 0.05)
    tower = group(*bands, lantern.up(1.3), door, window.at(0, 0.6, -0.235))
    return tower.up(0.3) + nature.rock(3).sized(2.1, 1.15, 2).up(-0.1)


def boat() -> Mesh:
    hull = lathe(CORAL, (0.28, -0.08), (0.42, 0.08), sides=6) + prism(LINEN, 0.43, 0.03, 6).up(0.08)
    deck = prism(DRIFTWOOD, 0.35, 0.01, 6).up(0.11)
    sail = Mesh([Face.of(LINEN, (0.02, 0.2, 0), (0.42, 0.2, -0.06), (0.02, 0.9, 0))])
    jib = Mesh([Face.of(LEMON, (-0.38, 0.17, 0), (-0.03, 0.2, -0.05), (-0.02, 0.75, 0))])
    mast = prism(TEAK, 0.018, 0.95, 4)
    return group((hull + deck).turned(30).sized(1.1, 1, 0.45), (sail + jib).glowing(), mast)


def beach_ball(radius: float) -> Mesh:
    profile = [(radius * sin(radians(a)), -radius * cos(radians(a))) for a in (36, 72, 108, 144)]
    globe = lathe(LINEN, *profile, sides=6)
    inks = CORAL, LINEN, SKY, LINEN, LEMON, LINEN
    return Mesh(Face.of(inks[n % 6], *f.points) for n, f in enumerate(globe.faces)).tipped(35)


def starfish(colour: Colour) -> Mesh:
    return cone(colour, 0.05, 0.15, 4).forward().sized(1, 0.8, 1).up(0.015).around(5)


def marram(seed: int) -> Mesh:
    blade = cone(_MARRAM, 0.03, 0.3, 3)
    return (blade + blade.sized(0.85).tipped(-28).at(0.03).around(4)).turned(seed * 40)


def scallop() -> Mesh:
    """The shell stands upright, and is about a tile across."""
    rib = gem(_PEARL, 0.15, 0.92, 4, waist=0.82).sized(1, 1, 0.6)
    ribs = (rib.tinted(ROSE, 0.3 * (n % 2)).tipped(19 * n) for n in range(-2, 3))
    return group(box(mix(_PEARL, ROSE, 0.45), 0.42, 0.17, 0.02).at(z=0.05), *ribs)


def heap() -> Mesh:
    """Builds a heap of sand, with a spade in it."""
    blade = lathe(SKY, (0.1, 0), (0.22, 0.1), (0.2, 0.36), (0.06, 0.44), sides=4).sized(1, 1, 0.1)
    handle = box(SKY, 0.1, 0.24, 0.02).up(0.42) + box(SKY, 0.3, 0.1, 0.02).up(0.64)
    mound = lathe(0xF7B942, (0.56, 0), (0.36, 0.3), (0.16, 0.55), (0, 0.62), sides=7)
    return mound.sized(1, 1, 0.6) + (blade + handle).tipped(-22).at(0.12, 0.25, 0.2)


def driftwood(seed: int) -> Mesh:
    bleached = mix(DRIFTWOOD, 0xB9B2AA, 0.6)
    log = prism(bleached, 0.11, 0.95, 6, top=0.07) + cone(bleached, 0.05, 0.38, 4).tipped(40).up(
        0.5
    )
    return log.forward().at(-0.45, 0.08).turned(25 * cos(seed * 2.4))


def ice_floe(seed: int) -> Mesh:
    slab = lathe(0xA9DDF0, (0.34, -0.04), (0.32, 0.07), sides=5) + prism(
        nature.SNOW, 0.32, 0.03, 5
    ).up(0.07)
    return slab.sized(1, 1, 0.7).turned(seed * 47)
