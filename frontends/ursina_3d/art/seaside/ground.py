"""The tiles that digging and the tide change: dry sand, wet sand, channels and the sea's edge."""

from functools import lru_cache

from frontends.common.presenters.colour_grading import luma
from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.looks import NOTHING, Tile, is_vast
from frontends.ursina_3d.art.seaside import rocks, shore
from frontends.ursina_3d.art.seaside.shore import BANK, BED, DRY, SHALLOWS, WET, Facet, grain
from frontends.ursina_3d.mesh import Face, Mesh, Vec, flat, group, mix
from td_rules.grid import Cell
from td_rules.view import Board

# It is anticlockwise.
_RIM = ((1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1))
_REPEAT = 4  # The grain of the sand comes round again after so many tiles.
_SHEEN, _RIME, _COLD_SAND = 0xC9D6CC, 0xEDF3FC, 0x9A928F
_BARE = Tile(NOTHING)  # The scenery has this ground.


def tile(board: Board, cell: Cell) -> Tile:
    (x, y), name = cell, board[cell].name
    pattern = x % _REPEAT, y % _REPEAT
    if name in ("dry", "wet"):
        wet = name == "wet"
        return _plain_sand(wet, (x + y) % 2) if is_vast(board) else _sand(wet, pattern)
    if name in rocks.NAMES:
        return rocks.tile(board, cell, pattern)
    if name == "flags" or (name == "sea" and board[x - 1, y].name == "sea"):
        return _BARE

    def is_water(dx: int, dy: int) -> bool:
        """Beyond the outer lanes, the ground is as if nothing had been dug."""
        beside = board[x + dx, min(max(y + dy, 0), board.height - 1)].name
        return beside == "sea" or (beside == "channel" and (x + dx, y + dy) in board)

    sunk = tuple(is_water(dx, 0) and is_water(0, dy) and is_water(dx, dy) for dx, dy in _RIM)
    return _water(name == "sea", sunk, pattern)


def in_snow(colour: Colour) -> Colour:
    """Snow lies on the dry sand. The tide keeps the wet sand bare, and the sea does not freeze."""
    _, red, green, blue = colour.to_bytes(4)
    if not red > green > blue:
        return colour
    light = luma(colour)
    snow = mix(0xB4C6E2, _RIME, (light - 195) / 32)
    return mix(mix(colour, _COLD_SAND, 0.3), snow, (light - 182) / 22)


def _fan(middle: Vec, heights: list[float]) -> list[Facet]:
    rim = [(dx / 2, height, -dy / 2) for (dx, dy), height in zip(_RIM, heights, strict=True)]
    return [(middle, rim[n - 1], rim[n]) for n in range(len(rim))]


@lru_cache(maxsize=4)
def _plain_sand(wet: bool, odd: int) -> Tile:
    colour = mix(WET if wet else DRY, BANK, (0.2 if wet else 0.11) * odd)
    return Tile(flat(colour, *((dx / 2, -dy / 2) for dx, dy in _RIM[1::2])))


@lru_cache(maxsize=2 * _REPEAT**2)
def _sand(wet: bool, pattern: Cell) -> Tile:
    """The sand is faintly checkered, so that lanes and columns can be counted."""
    x, y = pattern
    colour = mix(WET if wet else DRY, BANK, (0.2 if wet else 0.11) * ((x + y) % 2))
    middle = 0.5 * grain(x, y) - 0.25, 0.0, 0.5 * grain(y, x + 9) - 0.25
    corners = [(dx / 2, 0.0, -dy / 2) for dx, dy in _RIM[1::2]]
    facets = (
        Face.of(mix(colour, WHITE, 0.09 * grain(x + n, y - n)), middle, corners[n - 1], corners[n])
        for n in range(4)
    )
    if wet:  # The last tide left things here, so that wet sand is not told by colour alone.
        puddle = flat(_SHEEN, (0, -0.2), (0.05, -0.06), (0.04, 0.1), (-0.02, 0.2), (-0.04, 0))
        trifles = puddle + puddle.sized(0.55).at(0.15, 0, -0.12)
    else:
        ripple = flat(mix(colour, BANK, 0.22), (0, -0.15), (0.035, 0), (0, 0.15))
        trifles = group(ripple, ripple.at(0.11, 0, 0.05)) if grain(x, y + 3) < 0.4 else NOTHING
    return Tile(Mesh(facets) + trifles.at(-middle[0], 0.004, middle[2]))


@lru_cache(maxsize=512)
def _water(sea: bool, sunk: tuple[bool, ...], pattern: Cell) -> Tile:
    """The tile is a hollow, whose rim sinks wherever there is water on every side of it."""
    x, y = pattern

    def depth(dx: int, dy: int) -> float:
        """The bed is uneven, so that no bank is ruled straight, but two tiles agree on it."""
        shoal = grain((x + dx / 2) % _REPEAT, (y + dy / 2) % _REPEAT)
        return BED if sea and dx >= 0 else BED * (1 - 0.45 * shoal)

    rim = [depth(*way) if low else 0 for way, low in zip(_RIM, sunk, strict=True)]
    facets = _fan((0, depth(0, 0), 0), rim)
    faces: list[Face] = []
    for n, facet in enumerate(facets):
        across = shore.centre(facet)[0]
        if sea and across > 0:  # From the middle of this tile on, the sea moves.
            continue
        water = shore.sea_colour(across + 0.6) if sea else mix(SHALLOWS, shore.AZURE, y % 2 / 6)
        faces += shore.flooded(facet, WET, mix(water, WHITE, 0.13 * grain(x + n, y - n)))
    return Tile(Mesh(faces))
