"""The still part of the scene: sky, scenery, tiles and the bodies of pieces.

Each is built again only when what it shows has changed.
"""

from itertools import product
from typing import NamedTuple

from panda3d import core

from frontends.ursina_3d.art.looks import Art, Pose, Scenery, Tile
from frontends.ursina_3d.mesh import Mesh, Spot, group
from frontends.ursina_3d.mesh.shadows import MARGIN, ShadowMap
from frontends.ursina_3d.scene.entities import Node, node_of, repaint, texture_of
from frontends.ursina_3d.scene.entity_pool import Troupe
from frontends.ursina_3d.scene.stage import Stage
from td_rules.grid import Cell
from td_rules.view import Board, Terrain, View

type Rows = tuple[tuple[Terrain, ...], ...]

_PATCH = 4  # Tiles each way that are merged, and so built again together.


class _Patch(NamedTuple):
    props: Mesh
    nodes: tuple[Node, ...]


class Land:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._ground = stage.still.attachNewNode("ground")
        self._bodies = Troupe(stage.still.attachNewNode("pieces"))
        self._fixed: list[Node] = []
        self._tiles: dict[Cell, Tile] = {}
        self._patches: dict[Cell, _Patch] = {}  # By their top left.
        self._board: Rows = ()
        self._shadows = ShadowMap(1, 1)
        self.scenery = Scenery()

    @property
    def bodies(self) -> list[Pose]:
        return self._bodies.poses

    def set_out(self, art: Art, view: View) -> None:
        for node in (*self._fixed, *(node for p in self._patches.values() for node in p.nodes)):
            node.removeNode()
        self.scenery, self._tiles, self._patches, self._board = art.scenery(view), {}, {}, ()
        self._fixed = [
            _attach(self.scenery.ground, self._ground),
            _attach(self.scenery.props, self._stage.still),
            _attach(self.scenery.surroundings, self._stage.still),
        ]
        self._stage.picture.redraw()
        self._shadows = ShadowMap(view.board.width, view.board.height)
        self._ground.setTexture(texture_of(self._shadows.picture([]), smooth=True))
        (width, height), layer = self._shadows.tiles, core.TextureStage.getDefault()
        self._ground.setTexScale(layer, 1 / width, 1 / height)
        self._ground.setTexOffset(layer, MARGIN / width, 1 - MARGIN / height)

    def show(self, art: Art, board: Board, bodies: list[Pose]) -> None:
        if board.rows == self._board and bodies == self.bodies:
            return
        self._stage.changed((x, z) for _, (x, _, z), *_ in set(bodies) ^ set(self.bodies))
        self._bodies.show(bodies)
        changed = self._changed_tiles(art, board)
        self._board = board.rows
        self._tiles |= changed
        self._stage.changed((x, -y) for x, y in changed)
        for corner in {(x - x % _PATCH, y - y % _PATCH) for x, y in changed}:
            self._lay_patch(corner)
        fixed = [self.scenery.props, *(patch.props for patch in self._patches.values())]
        casters: list[tuple[Mesh, Spot]] = [(mesh, (0, 0)) for mesh in fixed]
        casters += [(pose.mesh, (pose.at[0], pose.at[2])) for pose in bodies]
        repaint(self._ground.getTexture(), self._shadows.picture(casters))

    def _changed_tiles(self, art: Art, board: Board) -> dict[Cell, Tile]:
        """A tile's look may depend on its own row and those beside it."""
        if art.tile is None:
            return {}
        near = [slice(max(0, y - 1), y + 2) for y in range(board.height)]
        rows = [y for y, three in enumerate(near) if board.rows[three] != self._board[three]]
        tiles = {cell: art.tile(board, cell) for cell in product(range(board.width), rows)}
        return {cell: tile for cell, tile in tiles.items() if tile != self._tiles.get(cell)}

    def _lay_patch(self, corner: Cell) -> None:
        for node in self._patches[corner].nodes if corner in self._patches else ():
            node.removeNode()
        cells = product(*(range(first, first + _PATCH) for first in corner))
        tiles = [(self._tiles[x, y], x, -y) for x, y in cells if (x, y) in self._tiles]
        ground = group(*(tile.ground.at(x, 0, z) for tile, x, z in tiles))
        props = group(*(tile.props.at(x, 0, z) for tile, x, z in tiles))
        nodes = _attach(ground, self._ground), _attach(props, self._stage.still)
        self._patches[corner] = _Patch(props, nodes)


def _attach(mesh: Mesh, parent: Node) -> Node:
    node = node_of(mesh)
    node.reparentTo(parent)
    return node
