"""Hands meshes, pictures and the daylight to Panda3D."""

from array import array
from struct import Struct
from typing import Any

from panda3d import core
from PIL import Image

from frontends.ursina_3d.mesh import Mesh
from frontends.ursina_3d.mesh.daylight import AMBIENT, GLOW, LAMPS
from frontends.ursina_3d.signal_colours import STAND_INS, shown

type Node = Any  # A NodePath.

_VERTEX = Struct("=6fI2f")


def node_of(mesh: Mesh) -> Node:
    """A point's place on the ground is also its place on the shadow map."""
    rows, corners, pack = list[bytes](), array("I"), _VERTEX.pack
    for face in mesh.faces:
        first, (nx, ny, nz) = len(rows), GLOW if face.glows else face.normal
        colours = map(shown, face.colours) if STAND_INS else face.colours
        for (x, y, z), colour in zip(face.points, colours, strict=True):
            rows.append(pack(x, y, z, nx, ny, nz, colour ^ 0xFF000000, x, z))
        for corner in range(first + 2, len(rows)):
            corners.extend((first, corner - 1, corner))
    vertices = core.GeomVertexData("", core.GeomVertexFormat.getV3n3cpt2(), core.Geom.UHStatic)
    vertices.modifyArrayHandle(0).copyDataFrom(b"".join(rows))
    triangles = core.GeomTriangles(core.Geom.UHStatic)
    triangles.setIndexType(core.Geom.NTUint32)
    triangles.modifyVertices().modifyHandle().copyDataFrom(corners)
    geom, holder = core.Geom(vertices), core.GeomNode("mesh")
    geom.addPrimitive(triangles)
    holder.addGeom(geom)
    node = core.NodePath(holder)
    if mesh.is_clear:
        node.setTransparency(core.TransparencyAttrib.MAlpha)
        node.setDepthWrite(False)
        node.setLightOff()
    return node


def texture_of(picture: Image.Image, *, smooth: bool = False) -> Any:
    texture, sampling = core.Texture(), core.SamplerState
    texture.setup2dTexture(*picture.size, core.Texture.TUnsignedByte, core.Texture.FRgba8)
    texture.setMinfilter(sampling.FTLinear if smooth else sampling.FTNearest)
    texture.setMagfilter(texture.getMinfilter())
    texture.setWrapU(sampling.WMClamp)
    texture.setWrapV(sampling.WMClamp)
    repaint(texture, picture)
    return texture


def repaint(texture: Any, picture: Image.Image) -> None:
    """With a picture of the same size."""
    pixels = picture.convert("RGBA").tobytes("raw", "BGRA", 0, -1)
    memoryview(texture.modifyRamImage())[:] = pixels


def card(left: float, right: float, bottom: float, top: float) -> Node:
    maker = core.CardMaker("card")
    maker.setFrame(left, right, bottom, top)
    maker.setHasNormals(False)
    return core.NodePath(maker.generate())


def flat_layer(window: Any, order: int) -> tuple[Node, Any]:
    """A root for what is drawn flat, in the order in which it was attached, and its region."""
    root, lens = core.NodePath("layer"), core.OrthographicLens()
    lens.setFilmSize(2, 2)
    lens.setNearFar(-1, 1)
    root.setDepthTest(False)
    root.setDepthWrite(False)
    root.setTwoSided(True)
    root.setBin("unsorted", 0)
    region = window.makeDisplayRegion()
    region.setSort(order)
    region.setCamera(root.attachNewNode(core.Camera("layer", lens)))
    return root, region


def let_in_daylight(root: Node) -> None:
    """Fixed-function lights, which need no shader and so work on any OpenGL."""
    ambient = core.AmbientLight("ambient")
    ambient.setColor((*AMBIENT, 1))
    root.setLight(root.attachNewNode(ambient))
    for way, colour in LAMPS:
        lamp = core.DirectionalLight("lamp")
        lamp.setColor((*colour, 1))
        lamp.setDirection(-core.Vec3(*way))
        root.setLight(root.attachNewNode(lamp))
    root.setAttrib(core.ColorAttrib.makeVertex())
    root.setAttrib(core.RescaleNormalAttrib.make(core.RescaleNormalAttrib.MNormalize))
    root.setAntialias(core.AntialiasAttrib.MMultisample)
