"""Puts the scene together from the view."""

from collections.abc import Iterator
from itertools import product

from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.art.looks import Art, Moment, Pose
from frontends.ursina_3d.mesh import Vec
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.scene.actors import Actors
from frontends.ursina_3d.scene.effect_poses import confetti, effect_poses
from frontends.ursina_3d.scene.entities import forget_colours
from frontends.ursina_3d.scene.entity_pool import EntityPool
from frontends.ursina_3d.scene.ground_marks import marks, routes
from frontends.ursina_3d.scene.moment_poses import moment_poses, still_standing
from frontends.ursina_3d.scene.scene_root import SceneRoot
from frontends.ursina_3d.scene.static_scene import StaticScene
from frontends.ursina_3d.scene.wall_joints import bodies
from frontends.ursina_3d.viewpoint import spot_at
from frontends.ursina_3d.window import Window
from td_rules.levels.level import Level
from td_rules.view import Board, View

_FIGURE_HEIGHT = 0.7  # A figure is framed up to here. Its head fits in the gap under the top row.


class GameScene:
    def __init__(self, window: Window) -> None:
        self.root = SceneRoot(window)
        self.static = StaticScene(self.root)
        self.routes = EntityPool(self.root.routes)
        self.moving = EntityPool(self.root.moving)
        self.actors = Actors()
        self.extent: tuple[Vec, ...] = ()  # The camera keeps these points in view.
        self._level: object = None
        self._land: object = None
        self._bodies: tuple[object, list[Pose]] = None, []
        self._fight: tuple[object, tuple[Vec, ...]] = None, ()
        self._figures: tuple[Vec, ...] = ()  # The camera keeps these in view as it closes in.

    def begin(self, level: Level, view: View, art: Art) -> None:
        """Forgets the last run. The scenery is kept if the level, or else its map, is the same."""
        self.actors.forget()
        kept = (spot_at(one.at) for one in view.figures if one.kind in art.figures_in_view)
        self._figures = tuple((x, y, z) for x, z in kept for y in (0, _FIGURE_HEIGHT))
        self._fight = None, ()
        land = art, level.ambience, view.board.rows, view.overlays if art.tile is None else ()
        known, self._level = self._level == level.data or self._land == land, level.data
        if not known:
            self._land = land
            self.static.build(art, view, level.ambience)
            self.extent = (*_extent(art, view.board), *self.static.scenery.in_view)

    def recolour(self) -> None:
        """The signal colours have changed, so all is built again, from the next `begin` on."""
        forget_colours()
        self.routes.forget()
        self.moving.forget()
        self.static.forget_bodies()
        self._level = self._land = None

    def fight_extent(self, board: Board) -> tuple[Vec, ...]:
        """Returns the corners of the ground that can be built on, with room to walk round it."""
        if self._fight[0] is not board.rows:
            rows = enumerate(board.rows)
            sites = [(x, -y) for y, row in rows for x, tile in enumerate(row) if tile.buildable]
            xs, zs = zip(*sites or [(0, 0)], strict=True)
            across, along = (min(xs) - 1.5, max(xs) + 1.5), (min(zs) - 0.6, max(zs) + 1.2)
            self._fight = board.rows, (*product(across, (0.0,), along), *self._figures)
        return self._fight[1]

    def show(self, screen: Screen, art: Art, pointer: Pointer, seconds: float) -> None:
        scene = screen.scene
        view, effects, pieces = scene.view, scene.effects, scene.view.pieces + still_standing(scene)
        if pieces is not self._bodies[0]:  # They are the same tuple until the next tick.
            self._bodies = pieces, list(bodies(art, pieces))
        self.static.show(art, scene.board, self._bodies[1])
        self.root.set_sky(art.sky, lost=view.phase == "defeat")
        alarm = max((1 - e.age for e in effects if e.kind == "leak"), default=0.0)
        moment = Moment(scene.timing.clock, alarm, scene.timing.calm, view)
        marked = screen.panels and not scene.sweeping
        if (ways := list(routes(screen, art, pointer)) if marked else []) != self.routes.poses:
            self.routes.show(ways)
            self.root.cache.docked.stale = True
        self.moving.show(
            [
                *(pose for ornament in self.static.scenery.ornaments for pose in ornament(moment)),
                *(marks(screen, art, pointer) if marked else ()),
                *self.actors.poses(scene, art, pieces, seconds),
                *effect_poses(scene, art, self.actors),
                *moment_poses(scene, art, self.actors),
                *(
                    confetti(scene)
                    if screen.end and screen.end.celebrates and not scene.timing.calm
                    else ()
                ),
            ]
        )


def _extent(art: Art, board: Board) -> Iterator[Vec]:
    """Yields the corners of each row's end tiles, and some room around a tiny board."""
    for y, row in enumerate(board.rows):
        if kept := [x for x, terrain in enumerate(row) if terrain.name not in art.out_of_view]:
            yield from product((kept[0] - 0.5, kept[-1] + 0.5), (0,), (0.5 - y, -0.5 - y))
    x, z = (board.width - 1) / 2, (1 - board.height) / 2
    yield from ((x - 6.5, 0, z), (x + 6.5, 0, z))
