"""The timeline of a recording, and the buttons that move along it."""

from functools import lru_cache

from frontends.common.controller import Controller
from frontends.common.modes.replay import SEEK
from frontends.common.presenters import panels
from frontends.ursina_3d.hud.card import MIDDLE, RIGHT, Box, Card
from frontends.ursina_3d.hud.layout import BOTTOM, Sheet
from frontends.ursina_3d.hud.parts import Style, bar, pill
from frontends.ursina_3d.hud.theme import BAD, EDGE, FOCUS, GAP, PAPER, SOFT
from td_rules.events import Leak, Loss, WaveStart
from td_rules.replay.timeline import Timeline

_WIDTH, _PAD, _LENGTH, _STEP = 620, 18, 500, 5


def draw_reel(sheet: Sheet, style: Style, c: Controller, timeline: Timeline) -> float:
    """Gives its top."""
    box = sheet.put(_track(style, timeline), EDGE, sheet.height - EDGE, down=BOTTOM)
    share = c.view.tick / max(1, timeline.ticks)
    sheet.put(_knob(style.scale), box.x + _PAD + _LENGTH * share, box.y + 26, MIDDLE, MIDDLE)
    sheet.put(_tick(style.scale, c.view.tick), box.right - _PAD, box.y + 10, RIGHT)
    x: float = EDGE
    for button in panels.transport(c):
        x = sheet.put(pill(style, button, PAPER, 32), x, box.y - GAP, down=BOTTOM).right
        x += GAP if button.label else 2
    return box.y - 32 - 2 * GAP


@lru_cache(maxsize=1)
def _track(style: Style, timeline: Timeline) -> Card:
    card = Card(style.scale, _WIDTH, 44).clickable()
    bar(card, Box(_PAD, 23, _LENGTH, 6), 0, FOCUS)
    written = 0.0
    for event in (event for event in timeline.events if not event.hidden):
        x = _PAD + _LENGTH * event.tick / max(1, timeline.ticks)
        if isinstance(event, WaveStart):
            card.slab(Box(x, 20, 2, 12), SOFT, 1)
            if x > written + 4:
                written = card.text(x - 2, 11, str(event.wave), 10, SOFT)
        elif isinstance(event, Leak | Loss):
            card.slab(Box(x - 2, 33, 5, 5), BAD, 2)
    for x in range(0, _LENGTH + 1, _STEP):
        tick = timeline.ticks * x // _LENGTH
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
