"""In the sky over the first screen's diorama float the world's levels, each with its stars."""

from functools import lru_cache

from PIL import Image

from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.screens.campaign_row import LevelTile, page_with_chosen
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.art.miniature import miniature, unknown_island
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card, measure
from frontends.ursina_3d.hud.drawing.icons import Symbol
from frontends.ursina_3d.hud.drawing.parts import Style, stars
from frontends.ursina_3d.hud.drawing.theme import EDGE, GOOD, INK, LINE, NIGHT, PAPER, SOFT, SUNNY
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.mesh import faded, mix
from frontends.ursina_3d.mesh.portrait import painting
from td_rules.game import Game
from td_rules.levels.level import Level

_WIDTH, _HEIGHT, _ISLAND, _ARROW = 128, 124, (116, 92), 28
_NARROWEST, _WIDEST = 65, 100  # Islands are so far apart, and every other one hangs lower.
_TOP, _PITCH = 8, 30
BOTTOM = _TOP + 2 * _HEIGHT


def draw_campaign_row(
    layout: Layout, style: Style, row: tuple[LevelTile, ...], left: float
) -> None:
    right = layout.width - EDGE
    room = right - left - _WIDTH
    page = page_with_chosen(row, 1 + max(0, int(room // _NARROWEST)))
    step = min(_WIDEST, room // max(1, len(page) - 1))
    x = (left + right - _WIDTH - step * (len(page) - 1)) / 2
    for n, tile in enumerate(page):
        layout.put(_island(style, tile), x + step * n, _TOP + _HEIGHT * (n % 2))
    if len(row) > 1:  # Each arrow has the gap that its end of the row leaves.
        last = x + step * (len(page) - 1) + _WIDTH - _ARROW
        layout.put(_arrow(style.scale, "up", icons.BACK), x, _TOP + 1.3 * _HEIGHT)
        down = _TOP + (len(page) % 2 + 0.3) * _HEIGHT
        layout.put(_arrow(style.scale, "down", icons.PLAY), last, down)


@lru_cache(maxsize=2)
def _arrow(scale: float, action: str, symbol: Symbol) -> Card:
    card = Card(scale, _ARROW, _ARROW, PAPER, _ARROW / 2)
    card.symbol(_ARROW / 2, _ARROW / 2, symbol, 10, SOFT)
    return card.clickable(action)


@lru_cache(maxsize=64)
def _island(style: Style, tile: LevelTile) -> Card:
    card, middle = Card(style.scale, _WIDTH, _HEIGHT, None, 18), _WIDTH / 2
    if tile.chosen:
        card.rounded_rect(card.box, faded(WHITE, 0.4), 18)
        card.rounded_rect(card.box, SUNNY, 18, rim=3)
    card.paste(_picture(style.art, tile.level, style.scale), middle - _ISLAND[0] / 2, 5)
    if tile.level is None:
        card.rounded_rect(Box(middle - 16, 9, 32, 32), WHITE, 9)
        card.symbol(middle, 25, icons.CALENDAR if tile.daily else icons.DIE, 20, NIGHT)
    name = f"{tile.number}  {tile.name}" if tile.number else tile.name
    width = max(64, min(_WIDTH - 10, measure(name, 12, True) + 16))
    plate = Box(middle - width / 2, 84, width, 36)
    card.rounded_rect(plate, NIGHT if tile.chosen else PAPER, 11)
    ink = WHITE if tile.chosen else INK
    card.text(middle, plate.y + 11, name, 12, ink, bold=True, align=MIDDLE, room=_WIDTH - 20)
    empty = mix(NIGHT, WHITE, 0.35) if tile.chosen else mix(LINE, SOFT, 0.3)
    stars(card, middle, plate.y + 26, tile.stars, 14, empty)
    if tile.unaided:
        card.rounded_rect(Box(middle + 27, plate.y + 20, 13, 13), GOOD, 6.5)
        card.symbol(middle + 33.5, plate.y + 26.5, icons.CHECK, 8, WHITE)
    return card.clickable(tile.action)


@lru_cache(maxsize=64)
def _picture(art: Art, level: Level | None, scale: float) -> Image.Image:
    mesh = miniature(art, Game(level).view().board, level.ambience) if level else unknown_island()
    return painting(
        mesh, (max(1, round(_ISLAND[0] * scale)), max(1, round(_ISLAND[1] * scale))), _PITCH
    )
