"""Draws the end screen's stars, which land one by one."""

from functools import lru_cache
from math import cos, sin, tau

from frontends.common.presenters.messages.moments import STAR_LANDS
from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.scene import Scene
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Card
from frontends.ursina_3d.hud.drawing.card_motion import ease_out, enlarged
from frontends.ursina_3d.hud.drawing.icons import STAR
from frontends.ursina_3d.hud.drawing.theme import PRICE, SUNNY
from frontends.ursina_3d.hud.layout import Layout

_SPARKS = 8


def draw_stars(
    layout: Layout, scene: Scene, count: int, middle: tuple[float, float], size: float
) -> None:
    """They land on the empty ones that `parts.stars` has painted about the same middle."""
    star, spark = _star(layout.scale, size), _spark(layout.scale, size / 4)
    for n, age in enumerate(scene.moments.stars[:count]):
        x, y = middle[0] + (n - 1) * size * 1.1, middle[1]
        if age >= STAR_LANDS:
            layout.put(star, x, y, MIDDLE, MIDDLE)
        if scene.timing.calm or not 0 <= age < 1:
            continue
        if age < STAR_LANDS:
            left = 1 - (age / STAR_LANDS) ** 2
            falling = enlarged(star, 1 + 1.6 * left)
            layout.put(falling, x, y + size * left, MIDDLE, MIDDLE, min(1, 3 * age / STAR_LANDS))
            continue
        since = (age - STAR_LANDS) / (1 - STAR_LANDS)
        far = size * (0.5 + 0.55 * ease_out(since))
        for way in (tau * (k + 0.5) / _SPARKS for k in range(_SPARKS)):
            layout.put(spark, x + far * cos(way), y + far * sin(way), MIDDLE, MIDDLE, 1 - since**2)


@lru_cache(maxsize=1)
def _star(scale: float, size: float) -> Card:
    card = Card(scale, size * 1.14, size * 1.14, None)
    card.symbol(size * 0.57, size * 0.57, STAR, size * 1.14, PRICE)
    card.symbol(size * 0.57, size * 0.57, STAR, size * 0.9, SUNNY)
    return card


@lru_cache(maxsize=1)
def _spark(scale: float, size: float) -> Card:
    card = Card(scale, size, size, None)
    card.symbol(size / 2, size / 2, STAR, size, WHITE)
    return card
