"""These are the types of an art table. A kind that is not in it gets a plain look from its role."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from zlib import crc32

from msgspec import Struct

from frontends.common.presenters.palette import (
    BLACK,
    GOLD,
    MIST,
    NIGHT,
    PAPER,
    SLATE,
    WHITE,
    Colour,
    blend,
)
from frontends.textual_ui.art.lighting import LIGHTINGS, Exposure
from frontends.textual_ui.art.seasons import SEASONS, Cover
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Sprite
from frontends.textual_ui.text_cells import text_width
from td_rules.levels.ambience import Ambience
from td_rules.view import NO_DETAILS, Board, EnemyDetails, Terrain

LIFE = "*life"  # No level can name a kind so.
LEVEL = 2 | 8  # The sides of a wall that runs from west to east.
_STONES = (0x2C3352, 0x454A5E, 0x3D3446)
_PLATES = (0x1D4FA8, 0xA8480F, 0x5B35A8, 0x0B6470)  # Unlike any plain ground or enemy.

type SceneryPainter = Callable[[Board, Grid, Ambience], Picture]
type Sprites = Mapping[int, tuple[Sprite, ...]]  # By the least tile size that they suit, in pixels.


def sprites_for(sprites: Sprites, size: int) -> tuple[Sprite, ...]:
    return sprites.get(max((least for least in sprites if least <= size), default=0), ())


class TileLook(Struct, frozen=True):
    ground: Colour
    ink: Colour = WHITE
    blocks: tuple[str, str] | None = None  # Three cells by two, where block glyphs can be used.
    sign: str = "   "  # Three cells, elsewhere.
    texture: str = " "  # Fills the tile where there is no colour.
    checker: int = 0  # How much lighter every other tile is, in percent.
    chip: bool = False
    clear: bool = False  # Shows the backdrop, where there is one.


class Joints(Struct, frozen=True):
    """How a wall joins up. Sides are bits: north 1, east 2, south 4, west 8."""

    lines: str  # A glyph for each set of sides.
    sprite: Callable[[int, int], Sprite]  # For the sides, and a tile size.
    scar: str = ""  # Stands in its middle, when it is damaged.

    def sign(self, sides: int) -> str:
        arm = self.lines[2 | 8]
        west, east = (arm if sides & side else " " for side in (8, 2))
        return west + (self.scar or self.lines[sides]) + east


class PieceLook(Struct, frozen=True):
    ink: Colour
    signs: tuple[str, ...]  # Three cells for each tier.
    sprites: Sprites = {}  # One for each tier.
    aura: Colour | None = None  # Tints the route that it reaches.
    plate: Colour | None = SLATE  # None shows the ground.
    under: str = ""  # A second row of three cells, in place of the pips of its tier.
    joints: Joints | None = None  # For a wall, in place of its signs and sprites.
    conditions: Mapping[str, "PieceLook"] = {}

    @property
    def on_dark(self) -> Colour:
        """The piece's name, and its sign off the board, are written in this colour."""
        return self.ink if self.plate is not None or max(self.ink.to_bytes(3)) > 160 else PAPER

    def sprite(self, tier: int, size: int, sides: int = LEVEL) -> Sprite | None:
        if self.joints:
            return self.joints.sprite(sides, size)
        tiers = sprites_for(self.sprites, size)
        return tiers[min(tier, len(tiers) - 1)] if tiers else None

    def sign(self, tier: int, sides: int = LEVEL) -> str:
        if self.joints:
            return self.joints.sign(sides)
        return self.signs[min(tier, len(self.signs) - 1)]


class EnemyLook(Struct, frozen=True):
    colour: Colour
    sign: str
    sprites: Sprites = {}  # The steps of its walk, facing right.
    marks: str = ""  # Each of its traits has a sign, which stands before its own.


class TraitLook(Struct, frozen=True):
    sign: str
    emblem: Sprite  # It is drawn over the enemy's head.


class ShotLook(Struct, frozen=True):
    """The dark ink is for light ground, and the bright one for dark."""

    dark: Colour = BLACK
    bright: Colour = GOLD
    ball: bool = False
    size: int = 2


def _by_name(colours: tuple[Colour, ...], name: str) -> Colour:
    return colours[crc32(name.encode()) % len(colours)]


def _initial(name: str) -> str:
    """A sign has one cell, which a letter of some scripts would overflow."""
    return name[0] if text_width(name[0]) == 1 else "*"


def _plain_tile(terrain: Terrain, ambience: Ambience) -> TileLook:
    """Only the grass takes the season and the light, since the stones are dark already."""
    if terrain.buildable:
        grass = SEASONS[ambience.season].colour("lawn", 0x3F8347)
        return TileLook(LIGHTINGS[ambience.light].colour(grass, "mild"), sign=" + ", checker=4)
    return TileLook(_by_name(_STONES, terrain.name), MIST, sign=f" {_initial(terrain.name)} ")


def _plain_scenery(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    """Glyph tiles would leave gaps, since a tile in pixels can end halfway down a cell."""
    picture = Picture.blank(grid.width, 2 * grid.height, NIGHT)
    for y, row in enumerate(board.rows):
        for x, look in enumerate(_plain_tile(terrain, ambience) for terrain in row):
            colour = blend(look.ground, WHITE, grid.checker((x, y), look.checker))
            picture.block(*grid.pixel_area(((x, y), (x, y))), colour)
    return picture


class Art(Struct, frozen=True, eq=False):
    tiles: Mapping[str, TileLook] = {}
    pieces: Mapping[str, PieceLook] = {}
    enemies: Mapping[str, EnemyLook] = {}
    traits: Mapping[str, TraitLook] = {}
    shots: Mapping[str, tuple[ShotLook, ...]] = {}  # For each tier.
    legend: tuple[tuple[str, Colour, Colour, str], ...] = ()  # Sign, ink, ground, meaning.
    frozen: Colour | None = 0x5CD3FF  # The chip of a slowed enemy; None shows no frost.
    water: Colour = 0x1F78C2  # Of a sweep.
    ripples: tuple[str, ...] = ()  # The terrain that moves.
    paved: bool = False  # The terrain shows where enemies walk, so routes need no drawing.
    confirms_all: bool = (
        False  # The cross and the check mark float over every ghost, not only over lines.
    )
    lives_on: str = ""  # The terrain on which the piece LIFE stands, one for each life.
    backdrop: SceneryPainter | None = None  # Around and under the glyph tiles.
    scenery: SceneryPainter | None = _plain_scenery  # What never moves.
    covers: Mapping[Colour, Cover] = {}  # The seasons change these colours of the tiles.
    roofed: tuple[str, ...] = ()  # Snow lies on these pieces.
    exposure: Exposure = "full"  # The glyph tiles take so much of the light's tint.
    range_colours: tuple[Colour, Colour] = WHITE, 0xF4FFB8  # Its ring and its fill, off the route.
    ambience: Ambience = Ambience()  # `ambient_art_for` sets it, and repaints the looks above.

    def tile(self, terrain: Terrain) -> TileLook:
        return self.tiles.get(terrain.name) or _plain_tile(terrain, self.ambience)

    def piece(self, kind: str, condition: str = "") -> PieceLook:
        """Returns the look of a piece or of a figure."""
        if look := self.pieces.get(kind):
            return look.conditions.get(condition, look)
        letter, plate = _initial(kind.upper()), _by_name(_PLATES, kind)
        return PieceLook(PAPER, (f" {letter} ", f"‹{letter}›", f"«{letter}»"), plate=plate)

    def enemy(self, kind: str, details: EnemyDetails = NO_DETAILS) -> EnemyLook:
        if details is not NO_DETAILS:
            return _detailed(self, kind, details)
        return self.enemies.get(kind) or EnemyLook(0x8A1F6B, _initial(kind))

    def shot(self, kind: str, tier: int) -> ShotLook:
        looks = self.shots.get(kind, (ShotLook(),))
        return looks[min(tier, len(looks) - 1)]


@lru_cache(maxsize=256)
def _detailed(art: Art, kind: str, details: EnemyDetails) -> EnemyLook:
    look = art.enemy(details.look or kind)
    traits = [art.traits[trait.name] for trait in details.traits if trait.name in art.traits]
    emblems = [trait.emblem for trait in traits]
    sprites = {
        size: tuple(step.topped(emblems) for step in steps) for size, steps in look.sprites.items()
    }
    marks = "".join(trait.sign for trait in traits)
    return EnemyLook(look.colour, details.letter or look.sign, sprites, marks)
