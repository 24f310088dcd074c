"""The still part of the scene: sky, scenery, tiles and the bodies of pieces.

Each is built again only when what it shows has changed.
"""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from frontends.ursina_3d.art.lighting import DAY, LIGHTINGS
from frontends.ursina_3d.art.looks import Art, Pose, Scenery, Tile, is_vast
from frontends.ursina_3d.art.seasons import SEASONS, SUMMER
from frontends.ursina_3d.mesh import Mesh, Spot, group
from frontends.ursina_3d.mesh.shadows import MARGIN, Pool, ShadowMap
from frontends.ursina_3d.panda_adapters.rendering import SharedTexture
from frontends.ursina_3d.scene.entities import entity_of
from frontends.ursina_3d.scene.entity_pool import EntityPool
from frontends.ursina_3d.scene.scene_root import SceneRoot
from td_rules.grid import Cell
from td_rules.levels.ambience import Ambience
from td_rules.view import Board, Terrain, View

from ursina import Entity, destroy

type Rows = tuple[tuple[Terrain, ...], ...]

_PATCH, _VAST_PATCH = 4, 12  # So many tiles each way are merged, and so are built again together.
_PIECE_POOL = 1.3, 0.4  # In the dark, a piece lights the ground so far, and so strongly.


class _Patch(NamedTuple):
    props: Mesh
    entities: tuple[Entity, ...]


class StaticScene:
    def __init__(self, root: SceneRoot) -> None:
        self._root = root
        self._ground = Entity(parent=root.still, name="ground")
        self._bodies = EntityPool(Entity(parent=root.still, name="pieces"))
        self._bare_bodies: list[Pose] = []  # These have no snow on them.
        self._fixed: list[Entity] = []
        self._tiles: dict[Cell, Tile] = {}
        self._patches: dict[Cell, _Patch] = {}  # The key is a patch's top left tile.
        self._board: Rows = ()
        self._patch = _PATCH
        self._season, self._lighting = SUMMER, DAY
        self.scenery = Scenery()
        self._new_shadow_map(1, 1)

    @property
    def bodies(self) -> list[Pose]:
        return self._bodies.poses

    def build(self, art: Art, view: View, ambience: Ambience) -> None:
        for entity in (*self._fixed, *(e for p in self._patches.values() for e in p.entities)):
            destroy(entity)
        self.scenery, self._tiles, self._patches = art.scenery(view, ambience), {}, {}
        self._board, self._patch = (), _VAST_PATCH if is_vast(view.board) else _PATCH
        self._season, self._lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
        self._root.set_lighting(self._lighting)
        self._fixed = [
            *self._entities(art, self.scenery.ground, self.scenery.props),
            entity_of(self._lighting.dimmed(self.scenery.surroundings), self._root.still),
        ]
        self._root.cache.redraw()
        self._new_shadow_map(view.board.width, view.board.height)

    def forget_bodies(self) -> None:
        self._bodies.forget()
        self._bare_bodies = []

    def show(self, art: Art, board: Board, bodies: list[Pose]) -> None:
        if board.rows == self._board and bodies == self._bare_bodies:
            return
        self._bare_bodies = bodies
        bodies = [pose._replace(mesh=self._season.roofed(pose.mesh)) for pose in bodies]
        self._root.changed((x, z) for _, (x, _, z), *_ in set(bodies) ^ set(self.bodies))
        self._bodies.show(bodies)
        changed = self._changed_tiles(art, board)
        self._board = board.rows
        self._tiles |= changed
        self._root.changed((x, -y) for x, y in changed)
        for corner in {(x - x % self._patch, y - y % self._patch) for x, y in changed}:
            self._build_patch(art, corner)
        fixed = [self.scenery.props, *(patch.props for patch in self._patches.values())]
        casters: list[tuple[Mesh, Spot]] = [(mesh, (0, 0)) for mesh in fixed]
        casters += [(pose.mesh, (pose.at[0], pose.at[2])) for pose in bodies]
        pools = self._lit(Pool((x, z), *_PIECE_POOL) for _, (x, _, z), *_ in bodies)
        self._shadow_texture.repaint(self._shadows.picture(casters, pools))

    def _lit(self, pools: Iterable[Pool]) -> list[Pool]:
        """Returns the pools as strong as the light makes them, and none by day."""
        if not (lamplight := self._lighting.lamplight):
            return []
        return [pool._replace(strength=pool.strength * lamplight) for pool in pools]

    def _entities(self, art: Art, ground: Mesh, props: Mesh) -> tuple[Entity, Entity]:
        """The ground takes the light's tint from the shadow map, and the props in their colours."""
        return (
            entity_of(
                self._lighting.ground(self._season.ground(ground, art.in_snow)), self._ground
            ),
            entity_of(self._lighting.dimmed(self._season.props(props)), self._root.still),
        )

    def _new_shadow_map(self, columns: int, rows: int) -> None:
        self._shadows = ShadowMap(
            columns, rows, self._lighting.daylight, self._lit(self.scenery.pools)
        )
        width, height = self._shadows.tiles
        self._shadow_texture = SharedTexture(
            self._ground,
            self._shadows.picture([]),
            scale=(1 / width, 1 / height),
            offset=(MARGIN / width, 1 - MARGIN / height),
        )

    def _changed_tiles(self, art: Art, board: Board) -> dict[Cell, Tile]:
        """A tile's look may depend on its own row and those beside it."""
        if art.tile is None:
            return {}
        near = [slice(max(0, y - 1), y + 2) for y in range(board.height)]
        rows = [y for y, three in enumerate(near) if board.rows[three] != self._board[three]]
        tiles = {cell: art.tile(board, cell) for cell in product(range(board.width), rows)}
        return {cell: tile for cell, tile in tiles.items() if tile != self._tiles.get(cell)}

    def _build_patch(self, art: Art, corner: Cell) -> None:
        if corner in self._patches:
            for entity in self._patches[corner].entities:
                destroy(entity)
        cells = product(*(range(first, first + self._patch) for first in corner))
        tiles = [(self._tiles[x, y], x, -y) for x, y in cells if (x, y) in self._tiles]
        ground = group(*(tile.ground.at(x, 0, z) for tile, x, z in tiles))
        props = group(*(tile.props.at(x, 0, z) for tile, x, z in tiles if tile.props.faces))
        self._patches[corner] = _Patch(props, self._entities(art, ground, props))
