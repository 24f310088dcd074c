"""The card that shows victory or defeat, with the run's figures and its chart."""

from functools import lru_cache

from frontends.common.presenters.palette import WHITE, Colour
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.end_screen import EndScreen, Series
from frontends.ursina_3d.art import emblems
from frontends.ursina_3d.hud.drawing import icons, theme
from frontends.ursina_3d.hud.drawing.card import MIDDLE, RIGHT, Box, Card, wrap
from frontends.ursina_3d.hud.drawing.parts import BUTTON_ROW, Style, button_stack, rows_under, stars
from frontends.ursina_3d.hud.drawing.theme import BAD, EDGE, LINE, SOFT, WELL
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.screens.landing_stars import draw_stars
from frontends.ursina_3d.mesh import faded, mix

WIDTH, _HEIGHT, _PAD = 440, 716, 22
_MOST_BARS = 30
_WON, _LOST = 0x22A86A, 0x474468
_EMBLEMS = {True: emblems.heart(), False: emblems.broken_heart()}


def draw_end(layout: Layout, style: Style, screen: Screen, content: EndScreen) -> None:
    """The card goes at the side, so that the field can be seen as the run left it."""
    card = _card(style, content, len(rows_under(screen.dialog_buttons)))
    box = layout.put(card, layout.width - 2 * EDGE, layout.height / 2, RIGHT, MIDDLE)
    button_stack(layout, style, screen.dialog_buttons, box)
    draw_stars(layout, screen.scene, content.stars, (box.x + WIDTH / 2, box.y + 64), 66)


@lru_cache(maxsize=1)
def _card(style: Style, content: EndScreen, button_rows: int) -> Card:
    card, middle = Card(style.scale, WIDTH, _HEIGHT, radius=24), WIDTH / 2
    inner, y = WIDTH - 2 * _PAD, 206
    _banner(card, content)
    for text, ink in ((content.next_star, theme.PRICE), (content.remark, BAD)):
        if text:
            card.text(middle, y, text, 14, ink, bold=ink != BAD, align=MIDDLE, room=inner)
            y += 22
    column = inner / len(content.stats)
    for n, stat in enumerate(content.stats):
        x = _PAD + column * (n + 0.5)
        card.text(x, y + 12, stat.value, 22, bold=True, align=MIDDLE, room=column - 6)
        card.text(x, y + 35, stat.name, 12, SOFT, align=MIDDLE, room=column - 4)
    below = wrap(content.shared, 12, inner) or [content.assists]
    top, foot = y + 54, _HEIGHT - 114 - 16 * len(below) - BUTTON_ROW * button_rows
    step = (foot - top) / len(content.chart)
    inks = emblems.RUBY, theme.SUNNY
    for n, (series, ink) in enumerate(zip(content.chart, inks, strict=False)):
        _chart(card, Box(_PAD, top + step * n, inner, step - 6), series, content.waves, ink)
    card.text(middle, foot + 10, content.level, 12, align=MIDDLE, room=inner)
    for n, line in enumerate(below):
        ink = theme.GOOD if content.shared else SOFT
        card.text(middle, foot + 28 + 16 * n, line, 12, ink, align=MIDDLE, room=inner)
    return card.clickable()


def _banner(card: Card, content: EndScreen) -> None:
    middle, tone = WIDTH / 2, _WON if content.won else _LOST
    card.rounded_rect(Box(8, 8, WIDTH - 16, 176), tone, 18)
    if content.stars:
        stars(card, middle, 64, 0, 66, mix(tone, theme.NIGHT, 0.35))
        if content.unaided:
            card.rounded_rect(Box(middle + 116, 50, 30, 30), WHITE, 15)
            card.symbol(middle + 131, 65, icons.CHECK, 17, tone)
    else:
        card.rounded_rect(Box(middle - 40, 22, 80, 80), faded(WHITE, 0.92), 40)
        card.icon(middle, 64, _EMBLEMS[content.won], 52)
    title = "VICTORY" if content.won else "DEFEAT"
    card.text(middle, 130, title, 34, WHITE, bold=True, align=MIDDLE)
    card.text(middle, 164, content.summary, 14, WHITE, align=MIDDLE, room=WIDTH - 2 * _PAD)


def _chart(card: Card, box: Box, series: Series, waves: int, ink: Colour) -> None:
    """A bar for each wave; a long run shows evenly spaced ones."""
    most, count = max(series.values, default=0), min(waves, _MOST_BARS)
    card.rounded_rect(box, WELL, 12)
    card.text(box.x + 12, box.y + 16, f"{series.name} by wave", 12, bold=True)
    card.text(box.right - 12, box.y + 16, f"highest {most}", 12, SOFT, align=RIGHT)
    step, floor = (box.width - 20) / count, box.bottom - 22
    for n in range(count):
        wave, x = (n + 1) * waves // count, box.x + 10 + step * (n + 0.5)
        value = series.values[wave - 1] if wave <= len(series.values) else 0
        tall, wide = max(3, round((box.height - 54) * value / max(1, most))), min(24, step * 0.72)
        card.rounded_rect(
            Box(x - wide / 2, floor - tall, wide, tall), ink if value else mix(LINE, SOFT, 0.2), 4
        )
        if count <= 12 or n % 5 == 4:
            card.text(x, floor + 11, str(wave), 10, SOFT, align=MIDDLE)
