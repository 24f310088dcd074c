"""The shape of an art table. A kind that is not in it gets a plain look from its role."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from frontends.common.palette import BLACK, GOLD, PAPER, SLATE, WHITE, Colour
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Sprite
from td_rules.view import Board, Terrain

LIFE = "*life"  # No level can name a kind so.

type Sprites = Mapping[int, tuple[Sprite, ...]]  # By the least tile size that they suit, in pixels.


def sprites_for(sprites: Sprites, size: int) -> tuple[Sprite, ...]:
    return sprites.get(max((least for least in sprites if least <= size), default=0), ())


@dataclass(frozen=True)
class TileLook:
    ground: Colour
    ink: Colour = WHITE
    blocks: tuple[str, str] | None = None  # Three cells by two, where block glyphs can be used.
    sign: str = "   "  # Three cells, elsewhere.
    texture: str = " "  # Fills the tile where there is no colour.
    checker: int = 0  # How much lighter every other tile is, in percent.
    chip: bool = False
    clear: bool = False  # Shows the backdrop, where there is one.


@dataclass(frozen=True)
class PieceLook:
    ink: Colour
    signs: tuple[str, ...]  # Three cells for each tier.
    sprites: Sprites = field(default_factory=dict)  # One for each tier.
    aura: Colour | None = None  # Tints the route that it reaches.
    plate: Colour = SLATE

    def sprite(self, tier: int, size: int) -> Sprite | None:
        tiers = sprites_for(self.sprites, size)
        return tiers[min(tier, len(tiers) - 1)] if tiers else None

    def sign(self, tier: int) -> str:
        return self.signs[min(tier, len(self.signs) - 1)]


@dataclass(frozen=True)
class EnemyLook:
    colour: Colour
    sign: str
    sprites: Sprites = field(default_factory=dict)  # The steps of its walk, facing right.


@dataclass(frozen=True)
class ShotLook:
    """The dark ink is for light ground, and the bright one for dark."""

    dark: Colour = BLACK
    bright: Colour = GOLD
    ball: bool = False
    size: int = 2


@dataclass(frozen=True, eq=False)
class Art:
    tiles: Mapping[str, TileLook] = field(default_factory=dict)
    pieces: Mapping[str, PieceLook] = field(default_factory=dict)
    enemies: Mapping[str, EnemyLook] = field(default_factory=dict)
    shots: Mapping[str, tuple[ShotLook, ...]] = field(default_factory=dict)  # For each tier.
    legend: tuple[tuple[str, Colour, Colour, str], ...] = ()  # Sign, ink, ground, meaning.
    frozen: Colour | None = 0x5CD3FF  # The chip of a slowed enemy; None shows no frost.
    water: Colour = 0x1F78C2  # Of a sweep.
    ripples: tuple[str, ...] = ()  # The terrain that moves.
    lives_on: str = ""  # The terrain on which the piece LIFE stands, one for each life.
    backdrop: Callable[[Board, Grid], Picture] | None = None  # Around and under the glyph tiles.
    scenery: Callable[[Board, Grid], Picture] | None = None  # All that never moves, in pixels.

    def tile(self, terrain: Terrain) -> TileLook:
        if terrain.buildable:
            return self.tiles.get(terrain.name, TileLook(0x3F8347, sign=" + ", checker=4))
        return self.tiles.get(terrain.name, TileLook(SLATE, sign=f" {terrain.name[0]} "))

    def piece(self, kind: str) -> PieceLook:
        letter = kind[0].upper()
        return self.pieces.get(kind) or PieceLook(
            PAPER, (f" {letter} ", f"‹{letter}›", f"«{letter}»")
        )

    def enemy(self, kind: str) -> EnemyLook:
        return self.enemies.get(kind) or EnemyLook(0x8A1F6B, kind[0])

    def shot(self, kind: str, tier: int) -> ShotLook:
        looks = self.shots.get(kind, (ShotLook(),))
        return looks[min(tier, len(looks) - 1)]
