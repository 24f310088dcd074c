"""The shape of an art table. Looks are functions, so that a mesh is built when it is first seen."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from frontends.common.modes.effects import Kind
from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.mesh import Mesh, Spot, Vec, group
from td_rules.grid import Cell
from td_rules.view import Board, EnemyView, Overlay, Role, View

NOTHING = Mesh()
FLYING_HEIGHT = 0.7


class Pose(NamedTuple):
    mesh: Mesh
    at: Vec
    turn: float = 0  # Degrees to the left of east.
    size: float | Vec = 1
    tip: float = 0  # Degrees nose up.
    opacity: float = 1  # Of a mesh that is partly clear.


class Moment(NamedTuple):
    """What an ornament may react to."""

    clock: float  # Stands still in a pause, and under reduced motion.
    alarm: float  # 1 at a leak, and back to 0 within a second.
    calm: bool  # Reduced motion.
    view: View


class Cue(NamedTuple):
    """An effect, for art that has its own way to show it."""

    subject: Pose  # The piece or enemy as it was last seen, if it has one.
    spot: Spot  # Where it happens.
    age: float  # From 0 to 1.
    corners: tuple[Cell, Cell]  # Of the tiles that it covers.
    calm: bool  # Reduced motion.


type Ornament = Callable[[Moment], Iterable[Pose]]
type Show = Callable[[Cue], Iterable[Pose]]
type Shows = Mapping[Kind, Show]  # In place of the usual ones.


@dataclass(frozen=True)
class Scenery:
    """All that stays as it is throughout a run, in the board's own coordinates."""

    ground: Mesh = NOTHING  # Takes shadows.
    props: Mesh = NOTHING  # Cast shadows.
    surroundings: Mesh = NOTHING  # Cliffs and clouds.
    ornaments: tuple[Ornament, ...] = ()
    in_view: tuple[Vec, ...] = ()  # What the camera keeps in view, besides the board.


class Tile(NamedTuple):
    """Ground that can change, about its own centre."""

    ground: Mesh
    props: Mesh = NOTHING


class Form(NamedTuple):
    """All that the look of a kind of piece may depend on."""

    tier: int = 0
    size: Cell = (1, 1)
    condition: str = ""
    joints: tuple[Cell, ...] = ()  # The ways in which something stands that it joins up with.


_NEW = Form()


@dataclass(frozen=True, eq=False)
class PieceLook:
    body: Mesh  # About the middle of its tiles.
    head: Mesh = NOTHING  # Turns to aim, about the top of the body.
    neck: float = 0  # The height at which the head sits, and shots leave.
    muzzle: float = 0.4  # How far out the flash is.
    shot: Mesh = NOTHING
    lob: float = 0  # How high a shot arcs.
    hovers: bool = False  # The head floats.
    # Parts that move by the clock, such as sails, about the middle of its tiles.
    motion: Callable[[float], Iterable[Pose]] | None = None
    recoil: tuple[Mesh, ...] = ()  # The head, through the second after a shot.
    shows: Shows = field(default_factory=dict)

    @cached_property
    def whole(self) -> Mesh:
        moving = (pose for pose in self.motion(0) if not pose.mesh.is_clear) if self.motion else ()
        parts = (pose.mesh.tipped(pose.tip).turned(pose.turn).at(*pose.at) for pose in moving)
        return group(self.body, self.head.up(self.neck), *parts)


@dataclass(frozen=True, eq=False)
class EnemyLook:
    colour: Colour  # Of its pieces, when it bursts.
    walk: Callable[[float], Mesh]  # From its stride: -1 is left foot forward, and 1 right.
    girth: float = 0.3  # The radius of its shadow.
    pace: float = 0.7  # Tiles for two steps.
    askew: float = 0  # Degrees between its way and where it faces.
    strays: float = 0  # Tiles to either side of its way, so that a close file can be counted.
    soars: float = FLYING_HEIGHT
    flinches: bool = True  # One that is hit all the time would never show its colour.
    shows: Shows = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Art:
    """Start from `plain.PLAIN` with `dataclasses.replace`, and what is left out has a look."""

    scenery: Callable[[View], Scenery]
    tile: Callable[[Board, Cell], Tile] | None  # None if the scenery has all the ground.
    other_piece: Callable[[str, Form], PieceLook]
    other_enemy: Callable[[str], EnemyLook]
    other_figure: Callable[[str], Mesh]
    sky: tuple[Colour, ...]  # From the top down.
    pieces: Mapping[str, Callable[[Form], PieceLook]] = field(default_factory=dict)
    enemies: Mapping[str, EnemyLook] = field(default_factory=dict)
    # Those on the player's side, from their condition and a swing between -1 and 1.
    figures: Mapping[str, Callable[[str, float], Mesh]] = field(default_factory=dict)
    # Overlays that it draws in its own way.
    signs: Mapping[Role, Callable[[Overlay], Iterable[Pose]]] = field(default_factory=dict)
    joins: Mapping[str, Collection[str]] = field(default_factory=dict)  # Kinds, by kind.
    icons: Mapping[str, Mesh] = field(default_factory=dict)  # For `lives`, and each currency.
    frost: Colour | None = None  # The tint of a slowed enemy.
    frosted: Callable[[EnemyView], bool] = lambda enemy: enemy.slowed
    beyond: tuple[str, ...] = ()  # The terrain that need not be kept in view.
    inks: Mapping[Role, Colour] = field(default_factory=dict)  # Of overlays, to suit the ground.
    depths: Mapping[str, float] = field(default_factory=dict)  # How far enemies sink, by terrain.
    shows: Shows = field(default_factory=dict)

    def piece(self, kind: str, form: Form = _NEW) -> PieceLook:
        return _piece(self, kind, form)

    def enemy(self, kind: str) -> EnemyLook:
        return self.enemies.get(kind) or self.other_enemy(kind)

    def figure(self, kind: str, condition: str = "", swing: float = 0) -> Mesh:
        return _figure(self, kind, condition, swing)


@cache
def _figure(art: Art, kind: str, condition: str, swing: float) -> Mesh:
    return art.figures[kind](condition, swing) if kind in art.figures else art.other_figure(kind)


@cache
def _piece(art: Art, kind: str, form: Form) -> PieceLook:
    return art.pieces[kind](form) if kind in art.pieces else art.other_piece(kind, form)
