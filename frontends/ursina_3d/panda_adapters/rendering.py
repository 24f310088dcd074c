"""Drawing without shaders, and quick uploads of pictures.

Ursina's default shader takes no light and needs OpenGL 3. Fixed-function drawing works on any
OpenGL, but Ursina leaves some of its settings out.
"""

from typing import Any

from panda3d import core
from PIL import Image

from ursina import Entity, Texture, camera, scene


def use_fixed_function() -> None:
    """Call this once, before any entity is made."""
    Entity.default_shader = None
    camera.ui.clearShader()
    scene.clearFog()  # Ursina's shaders ignore it, but without them it would hide everything.
    scene.setAttrib(core.ColorAttrib.makeVertex())
    scene.setAttrib(core.RescaleNormalAttrib.make(core.RescaleNormalAttrib.MNormalize))
    scene.setAntialias(core.AntialiasAttrib.MMultisample)


def use_plain_model(entity: Entity, *, blended: bool) -> None:
    """Ursina draws each model in two passes, in case it is partly clear, and stops tints at it."""
    entity.model.clearTransparency()
    entity.model.clearColorScale()
    if blended:
        entity.setTransparency(core.TransparencyAttrib.MAlpha)


def texture_of(picture: Image.Image, *, smooth: bool = False) -> Texture:
    """Makes what `Texture(picture)` makes, in fewer copies."""
    texture = Texture(_new_texture(picture), filtering="bilinear" if smooth else None)
    texture.repeat = core.SamplerState.WMClamp
    return texture


class SharedTexture:
    """A smooth texture over all of an entity's children, which can be painted again in place.

    Ursina's `Entity.texture` covers only the entity's own model.
    """

    def __init__(
        self,
        parent: Entity,
        picture: Image.Image,
        scale: tuple[float, float],
        offset: tuple[float, float],
    ) -> None:
        self._texture = _new_texture(picture)
        Texture(self._texture, filtering="bilinear").repeat = core.SamplerState.WMClamp
        parent.setTexture(self._texture)
        parent.setTexScale(core.TextureStage.getDefault(), *scale)
        parent.setTexOffset(core.TextureStage.getDefault(), *offset)

    def repaint(self, picture: Image.Image) -> None:
        """The picture must be as large as the first."""
        _upload(self._texture, picture)


def _new_texture(picture: Image.Image) -> Any:
    texture = core.Texture()
    texture.setup2dTexture(*picture.size, core.Texture.TUnsignedByte, core.Texture.FRgba8)
    _upload(texture, picture)
    return texture


def _upload(texture: Any, picture: Image.Image) -> None:
    pixels = (picture if picture.mode == "RGBA" else picture.convert("RGBA")).tobytes(
        "raw", "BGRA", 0, -1
    )
    memoryview(texture.modifyRamImage())[:] = pixels
