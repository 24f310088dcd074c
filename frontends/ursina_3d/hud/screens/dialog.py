"""Draws a question with its answers, over a dimmed scene."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.panels import Panels
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.bars.top_bar import SECOND_ROW
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card, measure, wrap
from frontends.ursina_3d.hud.drawing.parts import Style, pill
from frontends.ursina_3d.hud.drawing.theme import BAD, EDGE, GAP, GO, PAPER, SOFT, WELL
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.hud.screens.veil import draw_veil
from frontends.ursina_3d.viewpoint import Viewpoint
from td_rules.grid import Cell
from td_rules.view import Area

_WIDTH, _PAD, _ANSWER = 440, 24, 42
_SPOTLIGHT = 1.7  # A hint's tile is lit so many tiles to each side.


def draw_question(layout: Layout, style: Style, screen: Screen, eye: Viewpoint) -> None:
    """A hint's tiles stay bright, and its card stands where it covers none of them."""
    marks = screen.scene.assist_marks
    tiles = [c for o in marks if isinstance(o, Area) and o.role == "hint" for c in o.cells]
    lit = [_around(layout, eye, tile) for tile in tiles]
    searching = len(screen.toolbar) == 1
    if not searching:  # A veil would slow the search down.
        draw_veil(layout, lit)
    layout.block_clicks()
    pills = _pills(style, screen.toolbar)
    card = _card(style, screen.advice.text, "", "", _least_width(pills))
    middle = Box((layout.width - card.width) / 2, 0, card.width, card.height)
    tops = (layout.height - card.height) / 2, layout.height - EDGE - card.height, SECOND_ROW
    places = [middle._replace(y=top) for top in tops[searching or bool(lit) :]]
    places += [places[0]._replace(x=x) for x in (EDGE, layout.width - EDGE - card.width)]
    place = min(places, key=lambda box: sum(box.overlaps(spot) for spot in lit))
    _put_answers(layout, pills, layout.put(card, place.x, place.y))


def being_unlocked(panels: Panels) -> Button | None:
    """Returns the locked card of the shop that the player has chosen, if there is one."""
    chosen = (button for button in panels.shop.buttons if button.chosen and button.lock)
    return next(chosen, None) if panels.placing and panels.shop.picked is None else None


def draw_unlock(layout: Layout, style: Style, panels: Panels, locked: Button) -> None:
    """The question stands over its card, which stays bright. A click elsewhere drops it."""
    placing = panels.placing
    own = [(c, box) for c, box, _ in layout.placed if c.hits and c.hits[0].action == locked.action]
    if not (placing and own):
        return
    offer, at = own[-1]
    draw_veil(layout)
    layout.put(offer, at.x, at.y)
    confirm = placing.confirm
    if not confirm.allowed:  # The card says why, and no key may promise what would be refused.
        confirm = replace(confirm, key="", hindrance="")
    pills = _pills(style, (confirm, placing.cancel))
    title = f"Unlock {locked.label}?"
    card = _card(style, title, panels.selection.note, placing.refusal, _least_width(pills))
    left = max(EDGE, min(at.x + (at.width - card.width) / 2, layout.width - EDGE - card.width))
    layout.put(_tail(style.scale), at.x + at.width / 2, at.y - 3, MIDDLE, BOTTOM)
    _put_answers(layout, pills, layout.put(card, left, at.y - 14, down=BOTTOM))


def _around(layout: Layout, eye: Viewpoint, tile: Cell) -> Box:
    x, y = layout.point(eye.pixel((tile[0], 0.3, -tile[1])))
    reach = max(12, layout.point(eye.pixel((tile[0] + _SPOTLIGHT, 0.3, -tile[1])))[0] - x)
    return Box(x - reach, y - reach * 0.85, 2 * reach, 1.7 * reach)


def _pills(style: Style, answers: Sequence[Button]) -> list[Card]:
    """The answer that goes ahead is the bright one, unless it has a price to be read."""
    return [
        pill(style, each, WELL if each.action == "cancel" or each.price else GO, _ANSWER)
        for each in answers
    ]


def _least_width(pills: Sequence[Card]) -> float:
    return sum(card.width + GAP for card in pills) + 2 * _PAD


def _put_answers(layout: Layout, pills: Sequence[Card], card: Box) -> None:
    x = card.x + (card.width - sum(each.width + GAP for each in pills) + GAP) / 2
    for each in pills:
        x = layout.put(each, x, card.bottom - 18, down=BOTTOM).right + GAP


@lru_cache(maxsize=2)
def _card(style: Style, question: str, note: str, refusal: str, least: float) -> Card:
    width = max(least, _WIDTH, min(640, measure(question, 18, True) + 2 * _PAD))
    inner = width - 2 * _PAD
    asked = wrap(question, 18, inner if measure(question, 18, True) <= inner else inner * 0.92)
    said = [(n, ink) for text, ink in ((note, SOFT), (refusal, BAD)) for n in wrap(text, 13, inner)]
    card = Card(style.scale, width, 54 + _ANSWER + 26 * len(asked) + 19 * len(said), radius=22)
    for n, line in enumerate(asked):
        card.text(width / 2, 34 + 26 * n, line, 18, bold=True, align=MIDDLE, room=inner)
    for n, (line, ink) in enumerate(said):
        card.text(width / 2, 33 + 26 * len(asked) + 19 * n, line, 13, ink, align=MIDDLE)
    return card.clickable()


@lru_cache(maxsize=1)
def _tail(scale: float) -> Card:
    card = Card(scale, 24, 24, None)
    card.symbol(12, 12, (((0, 4), (5, 10), (10, 4)),), 24, PAPER)
    return card
