"""Lines show where enemies walk or would walk, where they break in, and what feeds what."""

from collections.abc import Container, Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from frontends.common.presenters.palette import GOLD, WHITE, Colour, blend, is_light
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.scene import StillLayer
from frontends.textual_ui.canvas import BOLD, Canvas
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture
from td_rules.grid import SIDES, Cell, centre
from td_rules.view import Link, Role, Route

type Way = Route | Link

ARROWS = "↑→↓←"


class _Look(Struct, frozen=True):
    colour: Colour
    percent: int  # How much it tints a glyph tile.
    ink: Colour
    signs: str  # For each heading.
    dash: int = 0  # One pixel in so many is drawn; with 0, it is a broad band.


_LOOKS: dict[Role, _Look] = {  # Each lies over those before it.
    "errand": _Look(WHITE, 0, 0x14308F, "····", dash=4),
    "path": _Look(0xE6D29E, 88, 0x6B4A1E, ARROWS),
    "trail": _Look(0xDFFBFF, 38, 0x0B3FB0, "••••", dash=2),
    "breach": _Look(0xF2A99A, 92, 0xC40F2E, "^>v<", dash=2),
    "heading": _Look(WHITE, 0, 0x6B4A1E, ARROWS, dash=2),
    "aim": _Look(0xFF7AD9, 0, 0xB0107A, "····", dash=2),
    "link": _Look(GOLD, 0, 0xC77700, "~~~~", dash=2),
}


def drawn(art: Art, still: StillLayer) -> list[Way]:
    found = [o for o in dict.fromkeys(still.overlays) if isinstance(o, Route | Link)]
    walked = {way.cells for way in found if isinstance(way, Route) and way.role == "path"}
    found = [o for o in found if not (o.role == "trail" and getattr(o, "cells", ()) in walked)]
    roles = [role for role in _LOOKS if role != "path" or not art.paved]
    return [way for role in roles for way in found if way.role == role]


def write(canvas: Canvas, grid: Grid, ways: Iterable[Way], tints: bool) -> None:
    """Where routes share a tile, it is tinted once."""
    done: set[tuple[Role, Cell]] = set()
    for way in ways:
        look = _LOOKS[way.role]
        if isinstance(way, Link):
            for x, y in _line(grid.place(centre(way.start)), grid.place(centre(way.end))):
                canvas.put(x, y, look.signs[0], look.ink, None, BOLD)
            continue
        for (x, y), (x2, y2) in pairwise(way.cells):
            if (way.role, (x, y)) in done:
                continue
            done.add((way.role, (x, y)))
            box = grid.box((x, y))
            if look.percent:
                all_or_nothing = 100 if look.percent > 50 else 0
                percent = look.percent if tints else all_or_nothing
                canvas.fill(box, blend(canvas.ground_at(box.x, box.y), look.colour, percent))
            sign = look.signs[SIDES.index((x2 - x, y2 - y))]
            middle = box.x + box.width // 2, box.y + (box.height - 1) // 2
            canvas.put(*middle, sign, look.ink, None, BOLD)


def paint(picture: Picture, grid: Grid, ways: Iterable[Way]) -> None:
    size = grid.tile_width
    for way in ways:
        look = _LOOKS[way.role]
        cells = way.cells if isinstance(way, Route) else (way.start, way.end)
        side = 1 if look.dash else size
        inset = (size - side) // 2
        for start, end in pairwise(map(grid.corner_pixel, cells)):
            for step, (x, y) in enumerate([*_line(start, end)][: -1 if look.dash else None]):
                if not look.dash or step % look.dash == 0:
                    # A dot takes whichever of its colours stands out from the ground.
                    dark = look.dash and is_light(picture.at(x + inset, y + inset))
                    colour = look.ink if dark or way.role == "breach" else look.colour
                    picture.block(x + inset, y + inset, side, side, colour)


def write_arrows(canvas: Canvas, grid: Grid, ways: Iterable[Way], covered: Container[Cell]) -> None:
    """A band of pixels shows no heading, so an arrow is written on each free tile of a route."""
    for way in ways:
        if isinstance(way, Route) and way.role in ("path", "breach"):
            look = _LOOKS[way.role]
            for (x, y), (x2, y2) in pairwise(way.cells):
                if (x, y) not in covered:
                    box, sign = grid.box((x, y)), look.signs[SIDES.index((x2 - x, y2 - y))]
                    middle = box.x + box.width // 2, box.y + (box.height - 1) // 2
                    canvas.put(*middle, sign, look.ink, look.colour if look.dash else None, BOLD)


def _line(start: tuple[float, float], end: tuple[float, float]) -> Iterator[tuple[int, int]]:
    (x, y), (x2, y2) = start, end
    steps = max(1, round(max(abs(x2 - x), abs(y2 - y))))
    for step in range(steps + 1):
        yield int(x + (x2 - x) * step / steps), int(y + (y2 - y) * step / steps)
