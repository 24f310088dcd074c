"""Finds a place for a panel that covers neither its tile nor what that tile's piece reaches."""

from functools import lru_cache
from itertools import product
from math import cos, dist, sin, tau

from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.scene import corners_at
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.bars import bottom_bar, top_bar
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card
from frontends.ursina_3d.hud.drawing.theme import EDGE, GAP, NIGHT
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.viewpoint import Pixel, Viewpoint
from td_rules.grid import Cell, rectangle
from td_rules.units import MILLI
from td_rules.view import Area, Disc, Route

_LANE = 20  # A panel can keep off a reach of up to so many tiles.
_GROWTH = 0.4  # A range is given so many more tiles, for its upgrade.
_NEAR = 9  # A panel stands within so many tiles, so nothing farther off can be covered.
_DOT_GAP = 14


class PanelPlaces:
    """A panel keeps its place while it is open, so that its buttons stay under the mouse."""

    def __init__(self) -> None:
        self._before: dict[object, Pixel] = {}
        self._now: dict[object, Pixel] = {}

    def next_frame(self) -> None:
        self._before, self._now = self._now, {}

    def put(
        self,
        layout: Layout,
        screen: Screen,
        eye: Viewpoint,
        card: Card,
        cell: Cell,
        reach: float = 0,
    ) -> None:
        """`reach` is the range of what might be built on a tile that is empty."""
        key = cell, eye, card.width, bool(card.hits), reach
        x, y = self._now[key] = self._before.get(key) or _best(
            layout, screen, eye, card, cell, reach
        )
        box = Box(x, min(y, layout.height - EDGE - card.height), card.width, card.height)
        _draw_leader(layout, eye, box, cell)
        layout.put(card, box.x, box.y)


def _best(
    layout: Layout, screen: Screen, eye: Viewpoint, card: Card, cell: Cell, reach: float
) -> Pixel:
    def seen(x: float, y: float, height: float = 0) -> Pixel:
        return layout.point(eye.pixel((x, height, -y)))

    view, piece = screen.scene.view, screen.scene.view.piece_at(cell)
    (x, y), (x2, y2) = corners = corners_at(view, cell)
    own = [seen(*at) for at in product((x - 0.6, x2 + 0.6), (y - 0.5, y2 + 0.6))]
    own.append(seen(x, y, 1.3 if piece else 0.6))
    reached = []
    for overlay in piece.overlays if piece else ():
        if isinstance(overlay, Disc):
            reach = overlay.radius / MILLI + _GROWTH
        elif isinstance(overlay, Area) and len(overlay.cells) <= _LANE:
            edges = product((-0.45, 0, 0.45), repeat=2)
            reached += [seen(a + da, b + db) for (da, db), (a, b) in product(edges, overlay.cells)]
    for n, share in product(range(24), (0.4, 0.7, 1) if reach else ()):
        far, way = reach * share, tau * n / 24
        reached.append(seen((x + x2) / 2 + far * cos(way), (y + y2) / 2 + far * sin(way)))
    routes = (overlay.cells for overlay in view.overlays if isinstance(overlay, Route))
    near = (at for cells in (*routes, [p.cell for p in view.pieces]) for at in cells)
    others = [seen(*at) for at in dict.fromkeys(near) if dist(at, cell) < _NEAR]
    middle, body = seen((x + x2) / 2, (y + y2) / 2), _bounds(own)
    tiles = [seen(*tile) for tile in rectangle(*corners)]
    buttons = [box for each, box, _ in layout.placed if each.hits]
    # A panel may also reach down between the shop and the forecast.
    top, floors = (
        top_bar.SECOND_ROW,
        (layout.height - bottom_bar.height(screen) - GAP, layout.height - EDGE),
    )

    def cost(box: Box) -> float:
        return (
            1000 * (box.overlaps(body) + sum(box.holds(*tile) for tile in tiles))
            + 200 * sum(map(box.overlaps, buttons))
            + 60 * sum(map(box.overlaps, layout.advice))
            + 30 * sum(box.holds(*point) for point in reached)
            + 3 * sum(box.holds(*point) for point in others)
            + dist(_nearest(box, middle), middle) / 12
            + dist((box.x + box.width / 2, box.y + box.height / 2), middle) / 100
        )

    places = (
        Box(
            max(EDGE, min(left, layout.width - EDGE - card.width)),
            max(ceiling, min(high, floor - card.height)),
            card.width,
            card.height,
        )
        for clear in (_bounds(own + reached), body)
        for left, high in _places_round(clear, card)
        for floor in floors
        for ceiling in (top, *(box.bottom + GAP for box in layout.advice[-1:]))
    )
    return min(dict.fromkeys(places), key=cost)[:2]


def _places_round(clear: Box, card: Card) -> list[Pixel]:
    shares = 0.5, 0.25, 0.75, 0, 1
    beside = clear.right + GAP, clear.x - GAP - card.width
    over = clear.bottom + GAP, clear.y - GAP - card.height
    return [
        *product(beside, (clear.y + clear.height / 2 - card.height * share for share in shares)),
        *product((clear.x + clear.width / 2 - card.width * share for share in shares), over),
    ]


def _bounds(points: list[Pixel]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _nearest(box: Box, point: Pixel) -> Pixel:
    return max(box.x, min(point[0], box.right)), max(box.y, min(point[1], box.bottom))


def _draw_leader(layout: Layout, eye: Viewpoint, panel: Box, cell: Cell) -> None:
    """Dots lead from a panel that stands off to its tile."""
    tile = layout.point(eye.pixel((cell[0], 0.1, -cell[1])))
    half_a_tile = dist(tile, layout.point(eye.pixel((cell[0] + 0.55, 0.1, -cell[1]))))
    x, y = _nearest(panel, tile)
    far = dist((x, y), tile)
    for along in range(_DOT_GAP // 2, int(far - half_a_tile), _DOT_GAP):
        at = x + (tile[0] - x) * along / far, y + (tile[1] - y) * along / far
        layout.put(_dot(layout.scale), *at, MIDDLE, MIDDLE)


@lru_cache(maxsize=1)
def _dot(scale: float) -> Card:
    card = Card(scale, 7, 7, None)
    card.rounded_rect(card.box, NIGHT, 3.5)
    card.rounded_rect(Box(1, 1, 5, 5), WHITE, 2.5)
    return card
