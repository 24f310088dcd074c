"""The still part of the scene: sky, scenery, tiles and the bodies of pieces.

Each is built again only when what it shows has changed.
"""

from typing import NamedTuple

from panda3d import core

from frontends.ursina_3d.art.looks import Art, Pose, Scenery
from frontends.ursina_3d.mesh import Mesh, Spot, group
from frontends.ursina_3d.mesh.shadows import MARGIN, ShadowMap
from frontends.ursina_3d.scene.nodes import Node, node_of, repaint, texture_of
from frontends.ursina_3d.scene.stage import Stage
from frontends.ursina_3d.scene.troupe import Troupe
from td_rules.view import Board, Terrain, View

type Rows = tuple[tuple[Terrain, ...], ...]


class _Row(NamedTuple):
    made_from: Rows  # Itself and those beside it, since a tile's look may depend on them.
    props: Mesh
    nodes: tuple[Node, ...]


class Land:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._ground = stage.still.attachNewNode("ground")
        self._bodies = Troupe(stage.still.attachNewNode("pieces"))
        self._fixed: list[Node] = []
        self._rows: dict[int, _Row] = {}
        self._board: Rows = ()
        self._shadows = ShadowMap(1, 1)
        self.scenery = Scenery()

    @property
    def bodies(self) -> list[Pose]:
        return self._bodies.poses

    def set_out(self, art: Art, view: View) -> None:
        for node in (*self._fixed, *(node for row in self._rows.values() for node in row.nodes)):
            node.removeNode()
        self.scenery, self._rows, self._board = art.scenery(view), {}, ()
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
        for y, (old, new) in enumerate(zip(self._board, board.rows, strict=False)):
            self._stage.changed((x, -y) for x, terrain in enumerate(new) if terrain != old[x])
        self._board = board.rows
        self._bodies.show(bodies)
        for y in range(board.height):
            self._lay_row(art, board, y)
        fixed = [self.scenery.props, *(r.props for r in self._rows.values())]
        casters: list[tuple[Mesh, Spot]] = [(mesh, (0, 0)) for mesh in fixed]
        casters += [(pose.mesh, (pose.at[0], pose.at[2])) for pose in bodies]
        repaint(self._ground.getTexture(), self._shadows.picture(casters))

    def _lay_row(self, art: Art, board: Board, y: int) -> None:
        made_from, old = board.rows[max(0, y - 1) : y + 2], self._rows.get(y)
        if art.tile is None or (old and old.made_from == made_from):
            return
        for node in old.nodes if old else ():
            node.removeNode()
        tiles = [art.tile(board, (x, y)) for x in range(board.width)]
        ground = group(*(tile.ground.at(x, 0, -y) for x, tile in enumerate(tiles)))
        props = group(*(tile.props.at(x, 0, -y) for x, tile in enumerate(tiles)))
        nodes = _attach(ground, self._ground), _attach(props, self._stage.still)
        self._rows[y] = _Row(made_from, props, nodes)


def _attach(mesh: Mesh, parent: Node) -> Node:
    node = node_of(mesh)
    node.reparentTo(parent)
    return node
