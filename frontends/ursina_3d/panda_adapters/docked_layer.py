"""Draws the routes and the HUD's docked cards over the still picture, before anything that moves.

The cards are drawn a second time for their depth alone, so that what moves passes behind them.
"""

from collections.abc import Callable
from typing import Any

from panda3d import core

from ursina import Entity, application, camera

_LIVE, _DOCKED = core.BitMask32.bit(3), core.BitMask32.bit(4)  # Each camera has its mask.
_DEPTH_ALONE = core.RenderState.make(
    core.ColorWriteAttrib.make(core.ColorWriteAttrib.COff),
    core.DepthTestAttrib.make(core.RenderAttrib.MAlways),
    core.DepthWriteAttrib.make(core.DepthWriteAttrib.MOn),
    core.AlphaTestAttrib.make(core.RenderAttrib.MGreater, 0.5),
    override=1,
)


class DockedLayer:
    def __init__(self, sort: int, routes_camera: Any, when_drawn: Callable[[object], None]) -> None:
        """It takes the window's regions from `sort` to `sort` + 3."""
        self.stale, self.drawn = True, False
        self._regions = [application.base.win.makeDisplayRegion() for _ in range(4)]
        for n, region in enumerate(self._regions):
            region.setSort(sort + n)
            region.setActive(False)
        self._regions[0].setCamera(routes_camera)
        states = core.RenderState.makeEmpty(), _DEPTH_ALONE
        for region, state in zip(self._regions[1:], states, strict=False):
            eye = core.Camera("docked", camera.ui_lens)
            eye.setCameraMask(_DOCKED)
            eye.setInitialState(state)
            region.setCamera(camera.ui_camera.attachNewNode(eye))
        self._regions[-1].setDrawCallback(core.PythonCallbackObject(when_drawn))
        camera.ui_camera.node().setCameraMask(_LIVE)

    def hold(self, docked: Entity, live: Entity) -> None:
        """Both are in `camera.ui`."""
        docked.hide(_LIVE)
        live.hide(_DOCKED)

    def draw_in_next_frame(self, wanted: bool) -> None:
        """Never call this while drawing: Panda3D would then skip the regions that follow."""
        self.drawn = wanted
        for region in self._regions:
            region.setActive(wanted)
