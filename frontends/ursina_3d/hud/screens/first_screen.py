"""The first screen: beside the level stand the name, the goal, the controls and the best wave."""

from functools import lru_cache

from frontends.common.line import Line
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.first_screen import FirstScreen
from frontends.ursina_3d.hud.bars.top_bar import note
from frontends.ursina_3d.hud.bars.window_buttons import window_buttons
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import MIDDLE, RIGHT, Box, Card, wrap
from frontends.ursina_3d.hud.drawing.parts import Style, button_stack, key_cap
from frontends.ursina_3d.hud.drawing.theme import EDGE, GAP, GOOD, NIGHT, SOFT, WELL
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.hud.screens.campaign_row import draw_campaign_row
from frontends.ursina_3d.hud.screens.logo import logo

LEFT, WIDTH, _PAD, _ROW = 36, 384, 22, 28
_USUAL_HEIGHT = 512
_MOUSE = "Or play with the mouse alone: click and drag."


def draw_first(layout: Layout, style: Style, screen: Screen, content: FirstScreen) -> None:
    middle = LEFT + WIDTH / 2
    card, name = _card(style, content), logo(style.scale)
    # The top stays put whatever the card says, so that its arrows stay under the mouse.
    top = (layout.height - _USUAL_HEIGHT - name.height) / 2
    box = layout.put(card, LEFT, layout.put(name, middle, top, MIDDLE).bottom + GAP)
    button_stack(layout, style, screen.dialog_buttons, box)
    left = box.right + 2 * GAP
    draw_campaign_row(layout, style, content.row, left)
    right = layout.width - EDGE
    for own in window_buttons(style, screen)[::-1]:
        right = layout.put(own, right, layout.height - EDGE, RIGHT, BOTTOM).x - GAP
    layout.dock()
    line = Line(content.trouble, "bad") if content.trouble else screen.advice
    if line.text:
        said = note(style, line, layout.width - left - LEFT)
        layout.put(said, (left + layout.width) / 2, layout.height - 2 * GAP - 42, MIDDLE, BOTTOM)


@lru_cache(maxsize=2)
def _card(style: Style, content: FirstScreen) -> Card:
    inner, middle = WIDTH - 2 * _PAD, WIDTH / 2
    goal = wrap(content.goal, 18, inner - 20)
    hint, goal_top = wrap(content.hint, 13, inner), 124 if len(content.difficulties) > 1 else 84
    keys_top, rows = goal_top + 26 * len(goal) + 20 * len(hint), -(-len(content.controls) // 2)
    keys_end = keys_top + _ROW * rows + 38
    # Start stays under the mouse while the levels change, so a short card is stretched.
    spare = max(0, _USUAL_HEIGHT + 6 - 180 - keys_end)
    goal_top, keys_top, keys_end = goal_top + spare // 2, keys_top + spare // 2, keys_end + spare
    card = Card(style.scale, WIDTH, keys_end + 180, radius=24)
    card.clickable(box=Box(0, 0, WIDTH, 106))  # A near miss at an arrow must not start a run.
    card.rounded_rect(Box(_PAD, 18, inner, 38), WELL, 19)
    card.text(middle, 37, content.place, 15, bold=True, align=MIDDLE, room=inner - 90)
    for action, symbol, x in (("left", icons.BACK, _PAD), ("right", icons.PLAY, _PAD + inner - 44)):
        if content.other_worlds:
            card.symbol(x + 22, 37, symbol, 12)
            card.clickable(action, Box(x, 18, 44, 38), 19)
    if len(content.difficulties) > 1:
        _difficulties(card, Box(_PAD, 64, inner, 30), content.difficulties)
    for n, line in enumerate(goal):
        card.text(middle, goal_top + 26 * n, line, 18, bold=True, align=MIDDLE)
    for n, line in enumerate(hint):
        card.text(middle, keys_top - 20 * (len(hint) - n), line, 13, GOOD, align=MIDDLE)
    well = _ROW * rows + 38
    card.rounded_rect(Box(_PAD, keys_end - well, inner, well), WELL, 14)
    for n, (key, does) in enumerate(content.controls):
        x, y = _PAD + 18 + (inner // 2 - 6) * (n % 2), keys_end - 16 - _ROW * (rows - n // 2)
        key_cap(card, x, y, key)
        card.text(x + 62, y, does.replace("_", " "), 13, SOFT, room=inner / 2 - 78)
    card.text(middle, keys_end - 17, _MOUSE, 13, SOFT, align=MIDDLE, room=inner - 16)
    ink = GOOD if content.has_best else SOFT
    card.text(middle, keys_end + 24, content.best, 13, ink, align=MIDDLE, room=inner)
    return card


def _difficulties(card: Card, box: Box, choices: tuple[Button, ...]) -> None:
    left = key_cap(card, box.x + 2, box.y + box.height / 2, choices[0].key) + GAP
    step = (box.right - left) / len(choices)
    card.rounded_rect(box._replace(x=left, width=box.right - left), WELL, 15)
    for n, choice in enumerate(choices):
        part = Box(left + step * n, box.y, step, box.height)
        if choice.chosen:
            card.rounded_rect(part, NIGHT, 15)
        ink, middle = WHITE if choice.chosen else SOFT, (part.x + step / 2, part.y + 15)
        card.text(*middle, choice.label, 13, ink, bold=choice.chosen, align=MIDDLE)
        card.clickable(choice.action, part, 15)
