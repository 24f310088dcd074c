"""Draws an arrow at the thing that the advice tells the mouse to click."""

from functools import lru_cache
from math import sin

from frontends.common.input.actions import CHOICES
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card
from frontends.ursina_3d.hud.drawing.primitives import Outline
from frontends.ursina_3d.hud.drawing.theme import NIGHT, SUNNY
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.viewpoint import Viewpoint

_SIZE, _BOB = 40, 5
_DOWN: Outline = ((3.2, 0), (6.8, 0), (6.8, 4.4), (9.8, 4.4), (5, 10), (0.2, 4.4), (3.2, 4.4))
_INSIDE: Outline = ((3.8, 0.6), (6.2, 0.6), (6.2, 5), (8.5, 5), (5, 9.1), (1.5, 5), (3.8, 5))


def arrow_target(layout: Layout, screen: Screen, eye: Viewpoint) -> Box | None:
    action, panels = screen.advice.points_at, screen.panels
    if action == "confirm" and panels and panels.shop.picked:
        action = next((b.action for b, _ in panels.shop.picked if b.action in CHOICES), "")
    elif action == "confirm":
        column, row = screen.scene.cursor
        return Box(*layout.point(eye.pixel((column, 0.2, -row))), 0, 0)
    hit = layout.button(action)
    return hit.box if hit else None


def draw_arrow(layout: Layout, screen: Screen, eye: Viewpoint) -> None:
    """It comes from above, or from where it hides no other button."""
    if not (at := arrow_target(layout, screen, eye)):
        return
    timing, x, y = screen.scene.timing, at.x + at.width / 2, at.y + at.height / 2
    away = 4 + (0 if timing.calm else round(_BOB * (1 + sin(5 * timing.clock))))

    def is_free(x: float, y: float) -> bool:
        within = _SIZE < x < layout.width - _SIZE and y > _SIZE
        return within and not layout.hit((x * layout.scale, y * layout.scale))

    if not at.width or is_free(x, at.y - 16):
        layout.put(_arrow(layout.scale, "down"), x, at.y - away, MIDDLE, BOTTOM)
    elif is_free(at.right + 24, y):
        layout.put(_arrow(layout.scale, "left"), at.right + away, y, down=MIDDLE)
    elif at.y < layout.height / 2:
        layout.put(_arrow(layout.scale, "up"), x, at.bottom + away, MIDDLE)
    else:
        layout.put(_arrow(layout.scale, "down"), x, at.y - away, MIDDLE, BOTTOM)


@lru_cache(maxsize=3)
def _arrow(scale: float, way: str) -> Card:
    card = Card(scale, _SIZE, _SIZE, None)
    for outline, ink in ((_DOWN, NIGHT), (_INSIDE, SUNNY)):
        turned = ({"down": (x, y), "up": (x, 10 - y), "left": (10 - y, x)}[way] for x, y in outline)
        card.symbol(_SIZE / 2, _SIZE / 2, (tuple(turned),), _SIZE, ink)
    return card
