"""Draws the timeline of a recording, and the buttons that move along it."""

from functools import lru_cache

from frontends.common.input.actions import SEEK
from frontends.common.presenters.timeline_bar import TimelineBar, TimelineMarks
from frontends.ursina_3d.hud.drawing.card import MIDDLE, RIGHT, Box, Card
from frontends.ursina_3d.hud.drawing.parts import Style, bar, pill
from frontends.ursina_3d.hud.drawing.theme import BAD, EDGE, FOCUS, GAP, PAPER, SOFT
from frontends.ursina_3d.hud.layout import BOTTOM, Layout

_WIDTH, _PAD, _LENGTH, _STEP = 620, 18, 500, 5


def draw_timeline(layout: Layout, style: Style, timeline: TimelineBar) -> float:
    """Returns the top of what it draws."""
    box = layout.put(_track(style, timeline.marks), EDGE, layout.height - EDGE, down=BOTTOM)
    share = timeline.tick / max(1, timeline.marks.length)
    layout.put(_knob(style.scale), box.x + _PAD + _LENGTH * share, box.y + 26, MIDDLE, MIDDLE)
    layout.put(_tick(style.scale, timeline.tick), box.right - _PAD, box.y + 10, RIGHT)
    x: float = EDGE
    for button in timeline.buttons:
        x = layout.put(pill(style, button, PAPER, 32), x, box.y - GAP, down=BOTTOM).right
        x += GAP if button.label else 2
    return box.y - 32 - 2 * GAP


@lru_cache(maxsize=1)
def _track(style: Style, marks: TimelineMarks) -> Card:
    card = Card(style.scale, _WIDTH, 44).clickable()
    bar(card, Box(_PAD, 23, _LENGTH, 6), 0, FOCUS)

    def place(tick: int) -> float:
        return _PAD + _LENGTH * tick / max(1, marks.length)

    written = 0.0
    for wave, start in enumerate(map(place, marks.waves), 1):
        card.rounded_rect(Box(start, 20, 2, 12), SOFT, 1)
        if start > written + 4:
            written = card.text(start - 2, 11, str(wave), 10, SOFT)
    for leak in map(place, marks.leaks):
        card.rounded_rect(Box(leak - 2, 33, 5, 5), BAD, 2)
    for x in range(0, _LENGTH + 1, _STEP):
        tick = marks.length * x // _LENGTH
        card.clickable(f"{SEEK}{tick}", Box(_PAD + x - _STEP / 2, 4, _STEP, 36), 2)
    return card


@lru_cache(maxsize=1)
def _knob(scale: float) -> Card:
    return Card(scale, 14, 14, FOCUS, 7)


@lru_cache(maxsize=1)
def _tick(scale: float, tick: int) -> Card:
    card = Card(scale, 74, 24, None)
    card.text(72, 15, f"Tick {tick}", 12, SOFT, align=RIGHT, room=70)
    return card
