"""How a plug-in's world looks, as plain data that each front end draws in its own way."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from msgspec import Struct

from td_rules.errors import BadInput
from td_rules.text import plain, suggest

type Form = Literal["box", "cylinder", "cone", "ball", "gem"]

CLEAR = "."
_LARGEST_SPRITE = 8


class Shape(Struct, frozen=True):
    """Its axes run east, up and north, in tiles, from the ground at the middle of the tile."""

    form: Form
    colour: int
    size: tuple[float, float, float]
    at: tuple[float, float, float] = (0, 0, 0)  # The middle of its foot is here.

    def __post_init__(self) -> None:
        if self.form not in (forms := get_args(Form.__value__)):
            raise BadInput(f"unknown form `{plain(self.form)}`; {suggest(str(self.form), forms)}")
        _check_colour(self.colour)
        if len(self.size) != 3 or len(self.at) != 3 or min(self.size) <= 0:
            raise BadInput("a shape's `size` is three numbers above 0, and its `at` three numbers")


class Look(Struct, frozen=True):
    """A front end makes up whatever is left out."""

    colour: int
    letter: str = ""  # It stands for the thing where a tile is too small for its sprite.
    sprite: str = ""  # Each row is a word, and each sign a pixel in the colour of the palette.
    shapes: Sequence[Shape] = ()

    def __post_init__(self) -> None:
        _check_colour(self.colour)
        if len(self.letter) > 1 or not self.letter.isprintable():
            raise BadInput(f"a look's letter is one printable character, not {self.letter!r}")
        rows = self.sprite.split()
        if len(set(map(len, rows))) > 1:
            raise BadInput(f"a sprite's rows must be equally long, unlike those of `{rows[0]}`")
        if rows and max(len(rows), len(rows[0])) > _LARGEST_SPRITE:
            raise BadInput(f"a sprite is at most {_LARGEST_SPRITE} pixels wide and high")
        if rows and not "".join(rows).strip(CLEAR):
            raise BadInput("a sprite needs a pixel that is not clear")


class Art(Struct, frozen=True, kw_only=True):
    """Tiles go by the terrain's name, and the rest by kind. An enemy faces east."""

    palette: Mapping[str, int] = {}
    tiles: Mapping[str, Look] = {}
    pieces: Mapping[str, Look] = {}
    enemies: Mapping[str, Look] = {}
    paved: bool = False  # The tiles show where enemies walk, so the terminal paints no road.

    def __post_init__(self) -> None:
        for colour in self.palette.values():
            _check_colour(colour)
        for name, look in (*self.tiles.items(), *self.pieces.items(), *self.enemies.items()):
            if unknown := sorted(set("".join(look.sprite.split())) - {*self.palette, CLEAR}):
                raise BadInput(
                    f"the sprite of `{name}` has `{unknown[0]}`, which the palette lacks"
                )


def _check_colour(colour: object) -> None:
    if type(colour) is not int or not 0 <= colour <= 0xFFFFFF:
        raise BadInput(f"a colour is a number such as 0xFF8800, not {plain(repr(colour))}")
