"""Puts the scene together from the view."""

from collections.abc import Iterator
from itertools import product

from frontends.common.controller import Controller
from frontends.ursina_3d.art.looks import Art, Moment
from frontends.ursina_3d.art.sky import DUSK
from frontends.ursina_3d.mesh import Vec
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.scene.actors import Cast
from frontends.ursina_3d.scene.effect_poses import bursts, confetti
from frontends.ursina_3d.scene.entity_pool import Troupe
from frontends.ursina_3d.scene.ground_marks import marks
from frontends.ursina_3d.scene.stage import Stage
from frontends.ursina_3d.scene.static_scene import Land
from frontends.ursina_3d.scene.wall_joints import bodies
from frontends.ursina_3d.window import Window
from td_rules.view import Board


class Diorama:
    def __init__(self, window: Window) -> None:
        self.stage = Stage(window)
        self.land = Land(self.stage)
        self.troupe = Troupe(self.stage.moving)
        self.cast = Cast()
        self.extent: tuple[Vec, ...] = ()  # What the camera keeps in view.
        self._level: object = None

    def begin(self, c: Controller, art: Art) -> None:
        self.cast.forget()
        if self._level != c.game.level.data:
            self._level = c.game.level.data
            self.land.set_out(art, c.view)
            self.extent = (*_extent(art, c.view.board), *self.land.scenery.in_view)

    def show(self, c: Controller, art: Art, pointer: Pointer, seconds: float) -> None:
        view, effects = c.view, c.effects.live
        # The ground and the pieces look as they did until the sweep that changes them is in.
        earlier = next((e.board for e in effects if e.board and e.age < 0.5), None)
        pieces = [*view.pieces, *(e.piece for e in effects if e.piece and e.age < 0)]
        self.land.show(art, earlier or view.board, list(bodies(art, pieces)))
        lost = view.phase == "defeat"
        self.stage.set_sky(DUSK if lost else art.sky, dim=lost)
        alarm = max((1 - e.age for e in effects if e.kind == "leak"), default=0.0)
        moment = Moment(c.clock, alarm, c.reduced_motion, view)
        self.troupe.show(
            [
                *(pose for ornament in self.land.scenery.ornaments for pose in ornament(moment)),
                *(marks(c, art, pointer) if c.playing and not earlier else ()),
                *self.cast.poses(c, art, pieces, seconds),
                *bursts(c, art, self.cast),
                *(
                    confetti(view.board, c.clock)
                    if view.phase == "victory" and not c.reduced_motion
                    else ()
                ),
            ]
        )


def _extent(art: Art, board: Board) -> Iterator[Vec]:
    """The corners of each row's end tiles; and room around a tiny board."""
    for y, row in enumerate(board.rows):
        if kept := [x for x, terrain in enumerate(row) if terrain.name not in art.beyond]:
            yield from product((kept[0] - 0.5, kept[-1] + 0.5), (0,), (0.5 - y, -0.5 - y))
    x, z = (board.width - 1) / 2, (1 - board.height) / 2
    yield from ((x - 6.5, 0, z), (x + 6.5, 0, z))
