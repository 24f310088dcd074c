"""Under the first screen's diorama stand the world's levels, each with its stars."""

from functools import lru_cache

from frontends.common.presenters.campaign_row import LevelTile, page_with_chosen
from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.hud import icons
from frontends.ursina_3d.hud.card import MIDDLE, Box, Card, wrap
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.hud.parts import Style, stars
from frontends.ursina_3d.hud.theme import EDGE, GOOD, INK, LINE, NIGHT, SOFT, WELL
from frontends.ursina_3d.mesh import mix

_HEIGHT, _ARROW, _PAD = 108, 34, 8
_NARROWEST, _WIDEST = 62, 104


def draw_campaign_row(
    layout: Layout, style: Style, row: tuple[LevelTile, ...], left: float
) -> None:
    room = layout.width - EDGE - left - 2 * _ARROW
    page = page_with_chosen(row, max(1, int(room // _NARROWEST)))
    card = _card(style, page, min(_WIDEST, int(room // len(page))), len(row) > 1)
    layout.put(card, (left + layout.width - EDGE) / 2, layout.height - 2 * EDGE, MIDDLE, BOTTOM)


@lru_cache(maxsize=2)
def _card(style: Style, page: tuple[LevelTile, ...], step: int, arrows: bool) -> Card:
    side = _ARROW if arrows else _PAD
    card = Card(style.scale, 2 * side + step * len(page), _HEIGHT, radius=20).clickable()
    ends = ("up", icons.UP, 0), ("down", icons.DOWN, card.width - _ARROW)
    for action, symbol, x in ends if arrows else ():
        card.symbol(x + _ARROW / 2, _HEIGHT / 2, symbol, 11, SOFT)
        card.clickable(action, Box(x, 0, _ARROW, _HEIGHT), 16)
    for n, tile in enumerate(page):
        _tile(card, Box(side + step * n + 2, _PAD, step - 4, _HEIGHT - 2 * _PAD), tile)
    return card


def _tile(card: Card, box: Box, tile: LevelTile) -> None:
    middle, ink = box.x + box.width / 2, WHITE if tile.chosen else INK
    card.rounded_rect(box, NIGHT if tile.chosen else WELL, 13)
    if tile.number is None:
        card.symbol(middle, box.y + 17, icons.CALENDAR if tile.daily else icons.DIE, 17, ink)
    else:
        card.text(middle, box.y + 16, str(tile.number), 16, ink, bold=True, align=MIDDLE)
    lines = wrap(tile.name, 11, box.width - 8)
    lines[1:] = [" ".join(lines[1:])] if len(lines) > 1 else []
    for n, line in enumerate(lines):
        y = box.y + 51 + 13 * n - 6.5 * len(lines)
        card.text(middle, y, line, 11, ink, align=MIDDLE, room=box.width - 6)
    empty = mix(NIGHT, WHITE, 0.35) if tile.chosen else mix(LINE, SOFT, 0.3)
    stars(card, middle, box.bottom - 16, tile.stars, 16, empty)
    if tile.unaided:
        card.rounded_rect(Box(box.right - 19, box.y + 4, 15, 15), GOOD, 7.5)
        card.symbol(box.right - 11.5, box.y + 11.5, icons.CHECK, 9, WHITE)
    card.clickable(tile.action, box, 13)
