"""The words that models are described in. None of this needs a window.

A unit is a tile. x runs east, y up and z north, and a model faces east.
"""

from frontends.ursina_3d.mesh.body import Face, Mesh, Spot, Vec, faded, group, mix
from frontends.ursina_3d.mesh.decals import blot, flat, halo, ring, stripe
from frontends.ursina_3d.mesh.solids import ball, box, cone, gem, lathe, plate, prism

__all__ = [
    "Face",
    "Mesh",
    "Spot",
    "Vec",
    "ball",
    "blot",
    "box",
    "cone",
    "faded",
    "flat",
    "gem",
    "group",
    "halo",
    "lathe",
    "mix",
    "plate",
    "prism",
    "ring",
    "stripe",
]
