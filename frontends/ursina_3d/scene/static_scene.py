"""The still part of the scene: sky, scenery, tiles and the bodies of pieces.

Each is built again only when what it shows has changed.
"""

from itertools import product
from typing import NamedTuple

from frontends.ursina_3d.art.looks import Art, Pose, Scenery, Tile
from frontends.ursina_3d.mesh import Mesh, Spot, group
from frontends.ursina_3d.mesh.shadows import MARGIN, ShadowMap
from frontends.ursina_3d.panda_adapters.rendering import SharedTexture
from frontends.ursina_3d.scene.entities import entity_of
from frontends.ursina_3d.scene.entity_pool import EntityPool
from frontends.ursina_3d.scene.scene_root import SceneRoot
from td_rules.grid import Cell
from td_rules.view import Board, Terrain, View

from ursina import Entity, destroy

type Rows = tuple[tuple[Terrain, ...], ...]

_PATCH = 4  # So many tiles each way are merged, and so are built again together.


class _Patch(NamedTuple):
    props: Mesh
    entities: tuple[Entity, ...]


class StaticScene:
    def __init__(self, root: SceneRoot) -> None:
        self._root = root
        self._ground = Entity(parent=root.still, name="ground")
        self._bodies = EntityPool(Entity(parent=root.still, name="pieces"))
        self._fixed: list[Entity] = []
        self._tiles: dict[Cell, Tile] = {}
        self._patches: dict[Cell, _Patch] = {}  # The key is a patch's top left tile.
        self._board: Rows = ()
        self._new_shadow_map(1, 1)
        self.scenery = Scenery()

    @property
    def bodies(self) -> list[Pose]:
        return self._bodies.poses

    def build(self, art: Art, view: View) -> None:
        for entity in (*self._fixed, *(e for p in self._patches.values() for e in p.entities)):
            destroy(entity)
        self.scenery, self._tiles, self._patches, self._board = art.scenery(view), {}, {}, ()
        self._fixed = [
            entity_of(self.scenery.ground, self._ground),
            entity_of(self.scenery.props, self._root.still),
            entity_of(self.scenery.surroundings, self._root.still),
        ]
        self._root.cache.redraw()
        self._new_shadow_map(view.board.width, view.board.height)

    def show(self, art: Art, board: Board, bodies: list[Pose]) -> None:
        if board.rows == self._board and bodies == self.bodies:
            return
        self._root.changed((x, z) for _, (x, _, z), *_ in set(bodies) ^ set(self.bodies))
        self._bodies.show(bodies)
        changed = self._changed_tiles(art, board)
        self._board = board.rows
        self._tiles |= changed
        self._root.changed((x, -y) for x, y in changed)
        for corner in {(x - x % _PATCH, y - y % _PATCH) for x, y in changed}:
            self._build_patch(corner)
        fixed = [self.scenery.props, *(patch.props for patch in self._patches.values())]
        casters: list[tuple[Mesh, Spot]] = [(mesh, (0, 0)) for mesh in fixed]
        casters += [(pose.mesh, (pose.at[0], pose.at[2])) for pose in bodies]
        self._shadow_texture.repaint(self._shadows.picture(casters))

    def _new_shadow_map(self, columns: int, rows: int) -> None:
        self._shadows = ShadowMap(columns, rows)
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

    def _build_patch(self, corner: Cell) -> None:
        if corner in self._patches:
            for entity in self._patches[corner].entities:
                destroy(entity)
        cells = product(*(range(first, first + _PATCH) for first in corner))
        tiles = [(self._tiles[x, y], x, -y) for x, y in cells if (x, y) in self._tiles]
        ground = group(*(tile.ground.at(x, 0, z) for tile, x, z in tiles))
        props = group(*(tile.props.at(x, 0, z) for tile, x, z in tiles))
        entities = entity_of(ground, self._ground), entity_of(props, self._root.still)
        self._patches[corner] = _Patch(props, entities)
