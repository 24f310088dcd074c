"""Shows a layout's cards in Ursina's `camera.ui`, pixel for pixel."""

from weakref import WeakKeyDictionary

from frontends.ursina_3d.hud.card import Card
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.panda_adapters.rendering import texture_of, use_plain_model
from frontends.ursina_3d.scene.entities import copy_of
from frontends.ursina_3d.window import Window

from ursina import Entity, Mesh, Texture, camera


class HudTextures:
    def __init__(self, window: Window) -> None:
        self.root = Entity(parent=camera.ui, name="hud", always_on_top=True)
        self._textures: WeakKeyDictionary[Card, Texture] = WeakKeyDictionary()
        # A quad's origin is its top left.
        self._square = Mesh(
            vertices=[(0, -1, 0), (1, -1, 0), (1, 0, 0), (0, 0, 0)],
            triangles=[(0, 1, 2, 3)],
            uvs=[(0, 0), (1, 0), (1, 1), (0, 1)],
        )
        self._quads: list[Entity] = []
        self._shown: list[object] = []
        self._size = (0, 0)

    def show(self, layout: Layout) -> None:
        if layout.size != self._size:
            self._resize(layout.size)
        while len(self._quads) < len(layout.placed):
            self._quads.append(self._new_quad())
        for quad in self._quads[len(layout.placed) : len(self._shown)]:
            quad.enabled, quad.texture = False, None
        for n, (quad, placed) in enumerate(zip(self._quads, layout.placed, strict=False)):
            if n < len(self._shown) and self._shown[n] == placed:
                continue
            card, box, opacity = placed
            if card not in self._textures:
                self._textures[card] = texture_of(card.image)
            x, y = (round(side * layout.scale) - card.margin for side in box[:2])
            quad.setPosHprScale(x, -y, 0, 0, 0, 0, *card.image.size, 1)
            quad.setAlphaScale(round(opacity * 16) / 16)  # Each value is a render state.
            if quad.texture is not self._textures[card]:
                quad.texture = self._textures[card]
            if n >= len(self._shown):
                quad.enabled = True
        self._shown = list(layout.placed)

    def _resize(self, size: tuple[int, int]) -> None:
        """Makes the root's unit a pixel, and puts its origin at the window's top left."""
        self._size = width, height = size
        camera.ui_lens.set_film_size(camera.ui.scale_x * width / height, camera.ui.scale_y)
        self.root.position = (-width / height / 2, 0.5)
        self.root.scale = 1 / height

    def _new_quad(self) -> Entity:
        quad = Entity(
            parent=self.root,
            model=copy_of(self._square, self.root),
            render_queue=len(self._quads),
            add_to_scene_entities=False,
        )
        use_plain_model(quad, blended=True)
        return quad
