"""A moment's card must not hide the fight, so it pales while it lies over any of it."""

from frontends.common.presenters.scene import Scene
from frontends.ursina_3d.hud.drawing.card import Box
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.scene.actors import place_of
from frontends.ursina_3d.viewpoint import Viewpoint, spot_of

_SEE_THROUGH = 0.55


def opacity_over(box: Box, layout: Layout, scene: Scene, eye: Viewpoint) -> float:
    """The fight is the enemies, and what the player is about to build."""
    spots = [place_of(scene, enemy) for enemy in scene.view.enemies]
    spots += [spot_of(scene.cursor)] if scene.ghost else []
    covers = any(box.holds(*layout.point(eye.pixel((x, 0.2, z)))) for x, z in spots)
    return _SEE_THROUGH if covers else 1
