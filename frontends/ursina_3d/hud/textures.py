"""Shows a sheet's cards over the scene, pixel for pixel."""

from typing import Any
from weakref import WeakKeyDictionary

from panda3d import core

from frontends.ursina_3d.hud.card import Card
from frontends.ursina_3d.hud.layout import Sheet
from frontends.ursina_3d.scene.entities import Node, card, flat_layer, texture_of
from frontends.ursina_3d.window import Window


class Stickers:
    def __init__(self, window: Window) -> None:
        layer, _ = flat_layer(window.base.win, 30)
        self.root = layer.attachNewNode("hud")
        self.root.setTransparency(core.TransparencyAttrib.MAlpha)
        self._textures: WeakKeyDictionary[Card, Any] = WeakKeyDictionary()
        self._nodes: list[Node] = []
        self._shown: list[object] = []

    def show(self, sheet: Sheet) -> None:
        self.root.setPosHprScale((-1, 1, 0), (0, 0, 0), (2 / sheet.size[0], 2 / sheet.size[1], 1))
        while len(self._nodes) > len(sheet.placed):
            self._nodes.pop().removeNode()
        while len(self._nodes) < len(sheet.placed):
            self._nodes.append(card(0, 1, -1, 0))
            self._nodes[-1].reparentTo(self.root)
        for n, (node, placed) in enumerate(zip(self._nodes, sheet.placed, strict=True)):
            if n < len(self._shown) and self._shown[n] == placed:
                continue
            picture, box, opacity = placed
            if picture not in self._textures:
                self._textures[picture] = texture_of(picture.image)
            x, y = (round(side * sheet.scale) - picture.margin for side in box[:2])
            node.setPosHprScale((x, -y, 0), (0, 0, 0), (*picture.image.size, 1))
            node.setTexture(self._textures[picture])
            node.setAlphaScale(round(opacity * 16) / 16)
        self._shown = list(sheet.placed)
