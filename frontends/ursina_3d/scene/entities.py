"""Turns the art's meshes into Ursina's meshes and entities."""

from array import array
from functools import lru_cache
from struct import Struct
from typing import Any

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d import mesh as art
from frontends.ursina_3d.mesh.daylight import GLOW
from frontends.ursina_3d.panda_adapters.rendering import use_plain_model
from frontends.ursina_3d.signal_colours import shown

from ursina import Entity, Mesh

_VERTEX, _VERTEX_FORMAT = Struct("=6f16s2f"), "p3f,n3f,c4f,t2f"
_RGBA = Struct("=4f")


def model_of(mesh: art.Mesh) -> Mesh:
    """A point's place on the ground is also its place on the shadow map."""
    rows, triangles, pack, first = list[bytes](), array("I"), _VERTEX.pack, 0
    for face in mesh.faces:
        points, colours, glows = face
        nx, ny, nz = GLOW if glows else face.normal
        rows += [
            pack(x, y, z, nx, ny, nz, ink, x, z)
            for (x, y, z), ink in zip(points, _packed(colours), strict=True)
        ]
        for corner in range(first + 2, last := len(rows)):
            triangles.extend((first, corner - 1, corner))
        first = last
    if not triangles:  # Ursina cannot build a mesh of nothing, so this is a triangle of no size.
        return Mesh(vertices=[(0, 0, 0)] * 3)
    return Mesh(
        vertex_buffer=b"".join(rows),
        vertex_buffer_length=len(rows),
        vertex_buffer_format=_VERTEX_FORMAT,
        triangles=triangles,
    )


def entity_of(mesh: art.Mesh, parent: Entity, shared: Mesh | None = None) -> Entity:
    """Entities that are given one `shared` model of the mesh have its vertices in common."""
    model = model_of(mesh) if shared is None else copy_of(shared, parent)
    # Ursina lists entities in order to call their `update` and `input`, and these have neither.
    entity = Entity(parent=parent, model=model, add_to_scene_entities=False)
    use_plain_model(entity, blended=mesh.is_clear)
    if mesh.is_clear:
        entity.unlit = True
        entity.setDepthWrite(False)
    return entity


def copy_of(model: Mesh, parent: Entity) -> Any:
    """A `Mesh` is two nodes. Only the inner is copied, which makes a busy frame 3% quicker."""
    return model.getChild(0).copyTo(parent)


def forget_colours() -> None:
    """Call this when the signal colours have changed."""
    _packed.cache_clear()
    _packed_colour.cache_clear()


@lru_cache(maxsize=16384)
def _packed(colours: tuple[Colour, ...]) -> tuple[bytes, ...]:
    return tuple(map(_packed_colour, colours))


@lru_cache(maxsize=8192)
def _packed_colour(colour: Colour) -> bytes:
    clear, red, green, blue = shown(colour).to_bytes(4)
    return _RGBA.pack(red / 255, green / 255, blue / 255, 1 - clear / 255)
