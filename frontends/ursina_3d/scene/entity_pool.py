"""Shows each frame's poses, and nothing that was posed before: so nothing can be left behind."""

from collections.abc import Iterable

from panda3d import core

from frontends.ursina_3d.art.looks import Pose
from frontends.ursina_3d.mesh import Mesh
from frontends.ursina_3d.scene.entities import Node, node_of

_MOST_IDLE = 300  # Meshes that are kept ready, out of sight.


class Troupe:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._nodes: dict[Mesh, list[Node]] = {}
        self._shown: dict[Mesh, int] = {}
        self.poses: list[Pose] = []

    def show(self, poses: Iterable[Pose]) -> None:
        self.poses, before, shown = list(poses), self._shown, dict[Mesh, int]()
        for mesh, at, turn, size, tip, opacity in self.poses:
            count = shown.get(mesh, 0)
            shown[mesh] = count + 1
            nodes = self._nodes.setdefault(mesh, [])
            if count == len(nodes):
                nodes.append(nodes[0].copyTo(core.NodePath()) if nodes else _first(mesh))
            node = nodes[count]
            if count >= before.get(mesh, 0):
                node.reparentTo(self._root)
            scale = size if isinstance(size, tuple) else (max(size, 0.001),) * 3
            node.setPosHprScale(at, (turn, 0, -tip), scale)
            if mesh.is_clear:
                node.setAlphaScale(round(opacity * 16) / 16)  # Each value is a render state.
        for mesh, count in before.items():
            for node in self._nodes[mesh][shown.get(mesh, 0) : count]:
                node.detachNode()
        self._shown = shown
        if len(self._nodes) > len(shown) + _MOST_IDLE:
            self._nodes = {mesh: self._nodes[mesh] for mesh in shown}


def _first(mesh: Mesh) -> Node:
    node = node_of(mesh)
    if mesh.is_clear and mesh.height < 0.01:
        node.setBin("fixed", 0)
    elif mesh.is_clear:
        node.setBin("fixed", 1)  # Over all that lies on the ground.
    return node
