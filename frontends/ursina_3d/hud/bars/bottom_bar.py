"""Draws the bottom: the shop, the world's actions, the next wave and its start button."""

from functools import lru_cache
from math import ceil

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.panels import Forecast, Panels
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.about import about
from frontends.ursina_3d.hud.bars.shop_tabs import tabs_card
from frontends.ursina_3d.hud.bars.top_bar import SECOND_ROW
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import MIDDLE, RIGHT, Box, Card
from frontends.ursina_3d.hud.drawing.parts import (
    Style,
    cap_width,
    key_cap,
    pill,
    price,
    price_width,
)
from frontends.ursina_3d.hud.drawing.theme import (
    BAD,
    EDGE,
    GAP,
    GO,
    GOOD,
    INK,
    NIGHT,
    PAPER,
    PRICE,
    SOFT,
    SUNNY,
    WELL,
)
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.mesh import faded, mix
from frontends.ursina_3d.scene.actors import figure
from frontends.ursina_3d.viewpoint import Pixel
from td_rules.view import Arrival, View

_HEIGHT, _ACTION_HEIGHT, _ROW = 108, 36, 24
_START_WIDTH, _FORECAST_WIDTH, _WIDEST_OFFER = 108, 260, 92
_HP, _BOUNTY, _LIVES = 184, 218, 246  # The columns of a forecast end here.
SIDE_WIDTH = 208  # The actions take this much, beside a deep board.
IN_THE_BAR = ("repeat", "outline")  # These buttons of the toolbar stand by what they act on.
_CARD_GAP = 5
_SHORT_LIST = 3  # So many kinds of enemy fit under each other.


def is_deep(view: View) -> bool:
    """A deep board needs all the window's height, so the world's actions stand beside it."""
    return 4 * view.board.height > 3 * view.board.width


def height(screen: Screen) -> float:
    """This is the most that the bar takes in this run, so that the camera need not move."""
    view, actions = screen.scene.view, screen.panels.actions if screen.panels else ()
    above = _ACTION_HEIGHT + GAP if not is_deep(view) and len(actions) > 1 else 0
    return EDGE + max(_HEIGHT + above, _forecast_height(max(map(len, view.forecast))))


def draw_bottom_bar(
    layout: Layout, style: Style, screen: Screen, panels: Panels, *, by_mouse: bool
) -> Pixel:
    """Returns the corner of the room above it. The mouse has a tile's actions by that tile."""
    floor, right = layout.height - EDGE, layout.width - EDGE
    view, shop, on_tile = screen.scene.view, panels.shop, () if by_mouse else panels.tile_actions
    actions = {button.action: button for button in (*panels.actions, *on_tile)}
    if start := actions.pop("start_wave", None):
        right = layout.put(_start(style, start, panels.queued), right, floor, RIGHT, BOTTOM).x - GAP
    beside = {
        b.action: pill(style, b, PAPER, _ACTION_HEIGHT)
        for b in screen.toolbar
        if b.action in IN_THE_BAR
    }
    if "repeat" in beside:
        above = layout.height - EDGE - _forecast_height(len(panels.forecast.arrivals)) - GAP
        layout.put(beside["repeat"], layout.width - EDGE, above, RIGHT, BOTTOM)
    coming = _forecast(style, panels.forecast, screen.hud.bounty_currency)
    layout.put(coming, right, floor, RIGHT, BOTTOM)
    right -= _FORECAST_WIDTH * _columns(max(map(len, view.forecast))) + GAP
    left, cards = float(EDGE), shop.buttons
    if shop.paged:
        tabs, cards = tabs_card(style, shop.tabs, cards[-1]), cards[:-1]
        left = layout.put(tabs, EDGE, floor, down=BOTTOM).right + GAP
    width = min(_WIDEST_OFFER, (right - left) // max(1, len(cards)) - _CARD_GAP)
    for slot, button in enumerate(cards):
        layout.put(
            _offer(style, button, width), left + slot * (width + _CARD_GAP), floor, down=BOTTOM
        )
    top, x = floor - _HEIGHT - GAP, left
    pills = [pill(style, b, NIGHT if b.chosen else PAPER, _ACTION_HEIGHT) for b in actions.values()]
    if is_deep(view):
        # They go upward, so that no dearer one slides under the mouse when one is done and goes.
        own = len(pills) - len(on_tile)
        for n, card in enumerate((*pills[:own][::-1], *pills[own:])):
            layout.put(card, EDGE, SECOND_ROW + n * (_ACTION_HEIGHT + GAP))
        pills = []
    pills += [beside["outline"]] if "outline" in beside else []
    for card in pills:
        if x + card.width > right:
            top, x = top - _ACTION_HEIGHT - GAP, left
        x = layout.put(card, x, top, down=BOTTOM).right + GAP
    return left, top - _ACTION_HEIGHT - GAP if pills else top


@lru_cache(maxsize=32)
def _offer(style: Style, button: Button, width: float) -> Card:
    card, chosen = Card(style.scale, width, _HEIGHT), button.chosen
    well = Box(4, 4, width - 8, 62)
    card.rounded_rect(
        well, mix(SUNNY, PAPER, 0.45) if chosen else 0xDDEEF8 if button.allowed else WELL, 11
    )
    if button.kind:
        card.figure(width / 2 + 3, 36, style.art.piece(button.kind).whole, min(54, width - 22))
    else:
        card.symbol(width / 2, 38, icons.FRAME, 28, SOFT)
    if not button.allowed:
        card.rounded_rect(well, faded(WELL, 0.45), 11)
    if button.lock:
        card.rounded_rect(Box(4, 48, width - 8, 18), faded(NIGHT, 0.8), 9)
        card.symbol(15, 57, icons.LOCK, 10, WHITE)
        card.text(23, 57, button.lock, 11, WHITE, room=width - 30)
    key_cap(card, 6, 16, button.key)
    ink = INK if button.allowed else SOFT
    card.text(width / 2, 78, button.label, 13, ink, bold=True, align=MIDDLE, room=width - 8)
    price(card, style, (width + price_width(button)) / 2, 95, button)
    if chosen:
        card.rounded_rect(card.box, mix(SUNNY, PRICE, 0.2), card.radius, rim=3)
    return card.clickable(button.action)


@lru_cache(maxsize=4)
def _start(style: Style, button: Button, queued: bool) -> Card:
    fill = GOOD if queued else GO if button.allowed else mix(SOFT, PAPER, 0.3)
    card, x = Card(style.scale, _START_WIDTH, _HEIGHT, fill), _START_WIDTH / 2
    card.symbol(x + 1, 30, icons.CHECK if queued else icons.PLAY, 28, WHITE)
    card.text(x, 62, button.label, 15, WHITE, bold=True, align=MIDDLE, room=_START_WIDTH - 12)
    key_cap(card, x - cap_width(button.key) / 2, 87, button.key, fill)
    return card.clickable(button.action)


def _columns(kinds: int) -> int:
    return 1 if kinds <= _SHORT_LIST else 2


def _forecast_height(kinds: int) -> int:
    return max(_HEIGHT, 36 + _ROW * min(ceil(kinds / _columns(kinds)), 8))


@lru_cache(maxsize=2)
def _forecast(style: Style, forecast: Forecast, pays: str) -> Card:
    arrivals, columns = forecast.arrivals, _columns(len(forecast.arrivals))
    card = Card(style.scale, _FORECAST_WIDTH * columns, _forecast_height(len(arrivals)))
    card.clickable()
    tough, rows = any(arrival.hp > 1 for arrival in arrivals), ceil(len(arrivals) / columns)
    card.text(14, 17, forecast.title, 13, bold=True)
    card.rounded_rect(Box(12, 29, card.width - 24, 1), WELL, 0)
    for left in range(0, card.width, _FORECAST_WIDTH):
        if tough:
            card.text(left + _HP, 17, "HP", 11, SOFT, bold=True, align=RIGHT)
        card.icon(left + _BOUNTY - 7, 17, style.icon(pays), 15)
        card.icon(left + _LIVES - 6, 17, style.icon("lives"), 15)
    row = (card.height - 36) / max(1, rows)
    for n, arrival in enumerate(arrivals):
        box = Box(_FORECAST_WIDTH * (n // rows), 31 + row * (n % rows), _FORECAST_WIDTH, row)
        _arrival(card, style, box, arrival, tough)
        card.clickable(about("enemies", arrival.kind), Box(box.x + 4, box.y, box.width - 8, row), 9)
    return card


def _arrival(card: Card, style: Style, box: Box, arrival: Arrival, tough: bool) -> None:
    left, y, size = box.x, box.y + box.height / 2, max(1, min(38, box.height - 2))
    card.figure(left + 27, y, figure(style.art.enemy(arrival.kind, arrival.details)), size)
    x = card.text(left + 50, y, str(arrival.count), 14, bold=True)
    room = left + _HP + (-36 if tough else 8) - x - (6 if arrival.hp > 9999 else 0)
    if traits := arrival.details.traits:
        said = [f"{t.label}: {t.answer}" if len(traits) == 1 else t.label for t in traits]
        card.text(x + 4, y - 5, arrival.title, 12, room=room)
        card.text(x + 4, y + 7, ", ".join(said), 10, GOOD, bold=True, room=room + 8)
    else:
        card.text(x + 4, y, arrival.title, 13, room=room)
    if tough:
        card.text(left + _HP, y, str(arrival.hp), 13, SOFT, align=RIGHT, room=34)
    card.text(left + _BOUNTY, y, str(arrival.bounty), 13, PRICE, bold=True, align=RIGHT, room=28)
    card.text(left + _LIVES, y, str(arrival.lives), 13, BAD, bold=True, align=RIGHT, room=26)
