"""Draws an entry of the almanac: beside a list in Help, or over what the mouse points at."""

from functools import lru_cache

from frontends.common.presenters.screens.help_page import ANSWER_LABELS
from frontends.ursina_3d.hud.drawing.card import Box, Card, measure, wrap
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.drawing.theme import EDGE, GAP, GOOD, INK, PAPER, SOFT, WELL
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.mesh import Mesh
from frontends.ursina_3d.scene.actors import figure
from td_rules.explanations import Entry
from td_rules.view import View

_TOOLTIP_WIDTH, _PAD = 380, 14
_BACKDROP = 0xDDEEF8


def model_for(style: Style, entry: Entry, view: View) -> Mesh | None:
    if entry.topic == "pieces":
        return style.art.piece(entry.name).whole
    arrivals = (a for wave in view.forecast for a in wave if a.kind == entry.name)
    arrival = next(arrivals, None) if entry.topic == "enemies" else None
    return figure(style.art.enemy(arrival.kind, arrival.details)) if arrival else None


def draw_tooltip(layout: Layout, style: Style, entry: Entry, view: View, over: Box) -> None:
    """It stands clear of the whole card that has the portrait, if that is low in the window."""
    card = entry_card(style, entry, model_for(style, entry, view), _TOOLTIP_WIDTH, large=False)
    left = max(EDGE, min(over.x, layout.width - EDGE - card.width))
    bars = (box.y for _, box, _ in layout.docked if box.overlaps(over) and not layout.blocked)
    top = min(bars, default=over.y) - GAP - card.height
    layout.put(card, left, top if top >= EDGE else over.bottom + GAP)


@lru_cache(maxsize=8)
def entry_card(
    style: Style, entry: Entry, model: Mesh | None, width: float, *, large: bool
) -> Card:
    """A large one has no paper of its own."""
    size, step, side, title = (16, 25, 168, 26) if large else (13, 19, 76, 17)
    left, inner = _PAD + (side + step if model else 0), width - 2 * _PAD
    names = max((measure(stat.name, size) for stat in entry.stats), default=0) + 14
    room = width - _PAD - left - names
    stats = [
        ("" if n else stat.name, line)
        for stat in entry.stats
        for n, line in enumerate(wrap(stat.value, size, room * 0.94))
    ]
    answer = f"{ANSWER_LABELS.get(entry.topic, 'Answer')}: {entry.answer}" if entry.answer else ""
    texts = [(wrap(text, size, inner), ink) for text, ink in ((entry.rule, INK), (answer, GOOD))]
    stats_top = _PAD + title * 1.5
    y = max(stats_top + step * len(stats), _PAD + side if model else 0) + step / 2
    height = y + sum(step * (len(lines) + 0.4) for lines, _ in texts if lines) + _PAD / 2
    card = Card(style.scale, width, height, None if large else PAPER)
    if model:
        card.rounded_rect(Box(_PAD, _PAD, side, side), _BACKDROP, side / 7)
        card.figure(_PAD + side / 2, _PAD + side / 2, model, side * 0.8)
    card.text(left, _PAD + title * 0.6, entry.title, title, bold=True, room=width - _PAD - left)
    for n, (name, value) in enumerate(stats):
        card.text(left, stats_top + step * (n + 0.5), name, size, SOFT)
        card.text(left + names, stats_top + step * (n + 0.5), value, size, bold=True, room=room)
    card.rounded_rect(Box(_PAD, y - 3, inner, 1), WELL, 0)
    for lines, ink in texts:
        for line in lines:
            card.text(_PAD, y + step * 0.6, line, size, ink, room=inner)
            y += step
        y += step * 0.4 if lines else 0
    return card
