"""The shape of an art table. Looks are functions, so that a mesh is built when it is first seen."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from frontends.common.modes.feedback.effects import Kind
from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art.seasons import Repaint, bare_in_snow
from frontends.ursina_3d.mesh import Mesh, Spot, Vec, group
from frontends.ursina_3d.mesh.shadows import Pool
from td_rules.grid import Cell
from td_rules.levels.ambience import Ambience
from td_rules.view import NO_DETAILS, Board, EnemyDetails, EnemyView, Overlay, Role, View

NOTHING = Mesh()
FLYING_HEIGHT = 0.7


def is_vast(board: Board) -> bool:
    """On such a board a tile is a few pixels wide, and detail would only make it slow to open."""
    return board.width * board.height > 2500


class Pose(NamedTuple):
    mesh: Mesh
    at: Vec
    turn: float = 0  # The mesh faces so many degrees to the left of east.
    size: float | Vec = 1
    tip: float = 0  # Its nose is raised by so many degrees.
    opacity: float = 1  # Only a mesh that is partly clear can fade.


class Moment(NamedTuple):
    """A moment holds all that an ornament may react to."""

    clock: float  # The clock stands still in a pause, and under reduced motion.
    alarm: float  # This is 1 at a leak, and falls to 0 within a second.
    calm: bool  # This is true under reduced motion.
    view: View


class EffectState(NamedTuple):
    """The state of an effect is given to art that has its own way to draw it."""

    subject: Pose  # This is the effect's piece or enemy as it was last seen, if it has one.
    spot: Spot  # The effect happens here.
    age: float  # The age runs from 0 to 1.
    corners: tuple[Cell, Cell]  # The effect covers the tiles between these.
    calm: bool  # This is true under reduced motion.


type Ornament = Callable[[Moment], Iterable[Pose]]
type EffectDrawer = Callable[[EffectState], Iterable[Pose]]
type EffectDrawers = Mapping[Kind, EffectDrawer]  # These replace the usual effects.


@dataclass(frozen=True)
class Scenery:
    """Scenery is all that stays as it is throughout a run, in the board's own coordinates."""

    ground: Mesh = NOTHING  # The ground takes shadows.
    props: Mesh = NOTHING  # Props cast shadows.
    surroundings: Mesh = NOTHING  # These are the cliffs and clouds.
    ornaments: tuple[Ornament, ...] = ()
    in_view: tuple[Vec, ...] = ()  # The camera keeps these in view, besides the board.
    pools: tuple[Pool, ...] = ()  # Lamps light the ground here, when it is dark.


class Tile(NamedTuple):
    """A tile is ground that can change. Its origin is its own centre."""

    ground: Mesh
    props: Mesh = NOTHING


class Form(NamedTuple):
    """A form holds all that the look of a kind of piece may depend on."""

    tier: int = 0
    size: Cell = (1, 1)
    condition: str = ""
    joints: tuple[Cell, ...] = ()  # The piece joins up with its neighbours in these directions.


_NEW = Form()


@dataclass(frozen=True, eq=False)
class PieceLook:
    body: Mesh  # Its origin is the middle of the piece's tiles.
    head: Mesh = NOTHING  # The head turns to aim, about the top of the body.
    neck: float = 0  # The head sits, and shots leave, at this height.
    muzzle: float = 0.4  # The flash is this far out.
    shot: Mesh = NOTHING
    lob: float = 0  # A shot arcs this high.
    hovers: bool = False  # The head floats.
    # These parts, such as sails, move by the clock about the middle of the piece's tiles.
    motion: Callable[[float], Iterable[Pose]] | None = None
    recoil: tuple[Mesh, ...] = ()  # The head takes these shapes in the second after a shot.
    effect_drawers: EffectDrawers = field(default_factory=dict)

    @cached_property
    def whole(self) -> Mesh:
        moving = (pose for pose in self.motion(0) if not pose.mesh.is_clear) if self.motion else ()
        parts = (pose.mesh.tipped(pose.tip).turned(pose.turn).at(*pose.at) for pose in moving)
        return group(self.body, self.head.up(self.neck), *parts)


@dataclass(frozen=True, eq=False)
class EnemyLook:
    colour: Colour  # The enemy bursts into pieces of this colour.
    walk: Callable[[float], Mesh]  # It takes a stride: -1 is left foot forward, and 1 right.
    radius: float = 0.3  # This is the radius of its shadow.
    pace: float = 0.7  # Two steps cover so many tiles.
    extra_turn: float = 0  # It faces so many degrees away from where it goes.
    sideways: float = 0  # It walks so many tiles to either side, so that a file can be counted.
    flying_height: float = FLYING_HEIGHT
    flinches: bool = True  # One that is hit all the time would never show its colour.
    effect_drawers: EffectDrawers = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Art:
    """Start from `defaults.PLAIN` with `dataclasses.replace`, and what is left out has a look."""

    scenery: Callable[[View, Ambience], Scenery]
    tile: Callable[[Board, Cell], Tile] | None  # It is None if the scenery has all the ground.
    other_piece: Callable[[str, Form], PieceLook]
    other_enemy: Callable[[str], EnemyLook]
    other_figure: Callable[[str], Mesh]
    sky: tuple[Colour, ...]  # The colours run from the top down.
    pieces: Mapping[str, Callable[[Form], PieceLook]] = field(default_factory=dict)
    enemies: Mapping[str, EnemyLook] = field(default_factory=dict)
    traits: Mapping[str, Callable[[], Mesh]] = field(default_factory=dict)  # Each has an emblem.
    # A figure is on the player's side, and is built from its condition and a swing of -1 to 1.
    figures: Mapping[str, Callable[[str, float], Mesh]] = field(default_factory=dict)
    # The world draws these overlays in its own way.
    overlay_drawers: Mapping[Role, Callable[[Overlay], Iterable[Pose]]] = field(
        default_factory=dict
    )
    joins: Mapping[str, Collection[str]] = field(default_factory=dict)  # A kind joins these.
    icons: Mapping[str, Mesh] = field(default_factory=dict)  # Lives and currencies have icons.
    frost: Colour | None = None  # A slowed enemy takes this tint.
    frosted: Callable[[EnemyView], bool] = lambda enemy: enemy.slowed
    out_of_view: tuple[str, ...] = ()  # This terrain need not be kept in view.
    overlay_colours: Mapping[Role, Colour] = field(default_factory=dict)  # These recolour overlays.
    depths: Mapping[str, float] = field(default_factory=dict)  # Enemies sink so far in a terrain.
    effect_drawers: EffectDrawers = field(default_factory=dict)
    in_snow: Repaint = bare_in_snow  # It repaints the ground in winter, before the snow.
    # A level's little island on the first screen shows each terrain in a colour, with any prop.
    miniature: Mapping[str, tuple[Colour, str]] = field(default_factory=dict)
    closes_in: bool = False  # During a wave the camera frames only the ground that is built on.
    figures_in_view: tuple[str, ...] = ()  # It frames these figures too. They must stand still.

    def piece(self, kind: str, form: Form = _NEW) -> PieceLook:
        return _piece(self, kind, form)

    def enemy(self, kind: str, details: EnemyDetails = NO_DETAILS) -> EnemyLook:
        if details is not NO_DETAILS:
            return _detailed(self, kind, details)
        return self.enemies.get(kind) or self.other_enemy(kind)

    def figure(self, kind: str, condition: str = "", swing: float = 0) -> Mesh:
        return _figure(self, kind, condition, swing)


@lru_cache(maxsize=256)
def _detailed(art: Art, kind: str, details: EnemyDetails) -> EnemyLook:
    """The emblems of an enemy's traits float in a row over its head."""
    look = art.enemy(details.look or kind)
    emblems = [art.traits[trait.name]() for trait in details.traits if trait.name in art.traits]
    if not emblems:
        return look
    row = group(*(mesh.at(0.32 * (n - (len(emblems) - 1) / 2)) for n, mesh in enumerate(emblems)))
    row = row.sized(max(1, look.radius / 0.45)).up(look.walk(0).height + 0.04)
    return replace(look, walk=lambda stride: look.walk(stride) + row)


@cache
def _figure(art: Art, kind: str, condition: str, swing: float) -> Mesh:
    return art.figures[kind](condition, swing) if kind in art.figures else art.other_figure(kind)


@cache
def _piece(art: Art, kind: str, form: Form) -> PieceLook:
    return art.pieces[kind](form) if kind in art.pieces else art.other_piece(kind, form)
