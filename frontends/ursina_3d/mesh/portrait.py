"""Draws a mesh as a little picture, for the HUD."""

from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

from frontends.ursina_3d.mesh.body import Mesh
from frontends.ursina_3d.mesh.daylight import GLOW, lit

_FINE = 3


@lru_cache(maxsize=128)
def portrait(mesh: Mesh, pixels: int, turn: float = 0, pitch: float = 0) -> Image.Image:
    posed = mesh.turned(turn)
    seen = posed.rolled(-pitch)
    xs, ys, _ = zip(*(point for face in seen.faces for point in face.points), strict=True)
    size = pixels * _FINE
    zoom = (size - _FINE) / max(max(xs) - min(xs), max(ys) - min(ys))
    left, top = size / 2 - zoom * (max(xs) + min(xs)) / 2, size / 2 + zoom * (max(ys) + min(ys)) / 2
    image = Image.new("RGBA", (size, size))
    pen = ImageDraw.Draw(image)
    facing = [pair for pair in zip(seen.faces, posed.faces, strict=True) if pair[0].normal[2] < 0]
    # What stands higher is nearly always in front, where two faces are about as near.
    facing.sort(
        key=lambda pair: (
            sum(p[2] - 0.4 * q[1] for p, q in zip(pair[0].points, pair[1].points, strict=True))
            / -len(pair[0].points)
        )
    )
    for face, upright in facing:
        colour = lit(face.colours[-1], GLOW if face.glows else upright.normal)
        pen.polygon([(left + x * zoom, top - y * zoom) for x, y, _ in face.points], colour)
    return image.reduce(_FINE)


def painting(mesh: Mesh, size: tuple[int, int], pitch: float) -> Image.Image:
    """Paints the faces in their own order, as large as fits, in the middle of the top."""
    up, back = cos(radians(pitch)), sin(radians(pitch))
    seen = [(face, face.normal) for face in mesh.faces]
    seen = [(face, n) for face, n in seen if face.glows or n[1] * back > n[2] * up]
    outlines = [[(x, -y * up - z * back) for x, y, z in face.points] for face, _ in seen]
    xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
    width, height = size[0] * _FINE, size[1] * _FINE
    zoom = min((width - 2) / (max(xs) - min(xs)), (height - 2) / (max(ys) - min(ys)))
    left, top = width / 2 - zoom * (max(xs) + min(xs)) / 2, 1 - zoom * min(ys)
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    for (face, normal), outline in zip(seen, outlines, strict=True):
        colour = lit(face.colours[-1], GLOW if face.glows else normal)
        pen.polygon([(left + x * zoom, top + y * zoom) for x, y in outline], colour)
    return image.reduce(_FINE)
