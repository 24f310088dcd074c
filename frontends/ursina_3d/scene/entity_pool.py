"""Shows each frame's poses, and nothing that was posed before: so nothing can be left behind."""

from collections.abc import Iterable

from frontends.ursina_3d.art.looks import Pose
from frontends.ursina_3d.mesh import Mesh
from frontends.ursina_3d.scene.entities import entity_of, model_of

from ursina import Entity, destroy
from ursina import Mesh as Model

_MOST_IDLE = 300  # The entities of so many meshes are kept ready, disabled.


class EntityPool:
    def __init__(self, parent: Entity) -> None:
        self._parent = parent
        self._models: dict[Mesh, Model] = {}
        self._entities: dict[Mesh, list[Entity]] = {}
        self._shown: dict[Mesh, list[Pose]] = {}
        self.poses: list[Pose] = []

    def show(self, poses: Iterable[Pose]) -> None:
        self.poses, before, shown = list(poses), self._shown, dict[Mesh, list[Pose]]()
        for pose in self.poses:
            shown.setdefault(pose.mesh, []).append(pose)
        for mesh, wanted in shown.items():
            if wanted != before.get(mesh):
                self._show_mesh(mesh, wanted, before.get(mesh, []))
        for mesh in before.keys() - shown.keys():
            self._show_mesh(mesh, [], before[mesh])
        self._shown = shown
        if len(self._entities) > len(shown) + _MOST_IDLE:
            self._destroy(self._entities.keys() - shown.keys())

    def forget(self) -> None:
        """Whatever is shown next is built afresh."""
        self._destroy([*self._entities])
        self._shown, self.poses = {}, []

    def _destroy(self, meshes: Iterable[Mesh]) -> None:
        for mesh in meshes:
            del self._models[mesh]
            for entity in self._entities.pop(mesh):
                destroy(entity)

    def _show_mesh(self, mesh: Mesh, poses: list[Pose], before: list[Pose]) -> None:
        if mesh not in self._entities:
            self._models[mesh], self._entities[mesh] = model_of(mesh), []
        entities = self._entities[mesh]
        for entity in entities[len(poses) : len(before)]:
            entity.enabled = False
        for entity in entities[len(before) : len(poses)]:
            entity.enabled = True
        while len(entities) < len(poses):
            entities.append(self._new_entity(mesh, poses[len(entities)].at[1]))
        clear = mesh.is_clear
        for entity, (_, (x, y, z), turn, size, tip, opacity) in zip(entities, poses, strict=False):
            long, tall, wide = size if isinstance(size, tuple) else (max(size, 0.001),) * 3
            # One call is far quicker than setting `position`, `rotation` and `scale`.
            entity.setPosHprScale(x, y, z, turn, 0, -tip, long, tall, wide)
            if clear:
                entity.setAlphaScale(round(opacity * 16) / 16)  # Each value is a render state.

    def _new_entity(self, mesh: Mesh, height: float) -> Entity:
        entity = entity_of(mesh, self._parent, self._models[mesh])
        if mesh.is_clear:  # What lies on the ground is drawn from the lowest up, and then the rest.
            entity.render_queue = round(1000 * min(height, 0.2)) if mesh.height < 0.01 else 1000
        return entity
