"""Shows a layout's cards in Ursina's `camera.ui`, pixel for pixel."""

from weakref import WeakKeyDictionary

from frontends.ursina_3d.hud.drawing.card import Box, Card
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.panda_adapters.rendering import texture_of, use_plain_model
from frontends.ursina_3d.panda_adapters.static_cache import StaticCache
from frontends.ursina_3d.scene.entities import copy_of

from ursina import Entity, Mesh, Texture, camera

type Placed = list[tuple[Card, Box, float]]


class HudTextures:
    def __init__(self, cache: StaticCache) -> None:
        self.root = Entity(parent=camera.ui, name="hud", always_on_top=True)
        self._cache, textures = cache, WeakKeyDictionary[Card, Texture]()
        self._live, self._docked = _Quads(self.root, textures), _Quads(self.root, textures)
        cache.docked.hold(self._docked.root, self._live.root)
        self._size = (0, 0)

    def show(self, layout: Layout) -> None:
        if layout.size != self._size:
            self._resize(layout.size)
        docked = layout.docked if self._cache.shown else []
        if self._docked.show(docked, layout.scale):
            self._cache.docked.stale = True
        kept = set(map(id, docked))
        self._live.show([each for each in layout.placed if id(each) not in kept], layout.scale)
        self._cache.prepare_frame()

    def _resize(self, size: tuple[int, int]) -> None:
        """Makes the root's unit a pixel, and puts its origin at the window's top left."""
        self._size = width, height = size
        camera.ui_lens.set_film_size(camera.ui.scale_x * width / height, camera.ui.scale_y)
        self.root.position = (-width / height / 2, 0.5)
        self.root.scale = 1 / height


class _Quads:
    """Each card keeps its quad while it is shown, since a change of texture is the dear part."""

    def __init__(self, parent: Entity, textures: WeakKeyDictionary[Card, Texture]) -> None:
        self.root, self._textures = Entity(parent=parent, name="cards"), textures
        # A quad's origin is its top left.
        self._square = Mesh(
            vertices=[(0, -1, 0), (1, -1, 0), (1, 0, 0), (0, 0, 0)],
            triangles=[(0, 1, 2, 3)],
            uvs=[(0, 0), (1, 0), (1, 1), (0, 1)],
        )
        self._shown: Placed = []
        self._in_use: dict[Card, list[tuple[Entity, object]]] = {}
        self._spare: list[Entity] = []

    def show(self, placed: Placed, scale: float) -> bool:
        """Returns whether anything has changed."""
        if placed == self._shown:
            return False
        before, self._in_use, self._shown = self._in_use, {}, placed
        for order, (card, box, opacity) in enumerate(placed):
            quad, old = mine.pop(0) if (mine := before.get(card)) else (self._quad_for(card), None)
            if old != (new := (order, box, opacity)):
                x, y = round(box.x * scale) - card.margin, round(box.y * scale) - card.margin
                width, height = (side * card.stretch for side in card.image.size)
                quad.setPosHprScale(x, -y, 0, 0, 0, 0, width, height, 1)
                quad.setAlphaScale(round(opacity * 16) / 16)  # Each value is a render state.
                quad.setBin("fixed", order)
            self._in_use.setdefault(card, []).append((quad, new))
        for quad, _ in (each for left in before.values() for each in left):
            quad.enabled, quad.texture = False, None
            self._spare.append(quad)
        return True

    def _quad_for(self, card: Card) -> Entity:
        if card not in self._textures:
            self._textures[card] = texture_of(card.image, smooth=card.stretch > 1)
        if self._spare:
            quad = self._spare.pop()
            quad.enabled = True
        else:
            model = copy_of(self._square, self.root)
            quad = Entity(parent=self.root, model=model, add_to_scene_entities=False)
            use_plain_model(quad, blended=True)
        quad.texture = self._textures[card]
        return quad
