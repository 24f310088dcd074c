"""The log's newest lines show for a few seconds, and then fade."""

from functools import lru_cache

from frontends.common.line import Line
from frontends.ursina_3d.hud.drawing import theme
from frontends.ursina_3d.hud.drawing.card import RIGHT, Card, measure
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.mesh import faded

LOG_WIDTH, _LINES, _ROW = 230, 3, 23
_SHOWN, _FADING = 3.5, 1.0  # These are seconds.


class FadingLog:
    def __init__(self) -> None:
        self._ages: list[tuple[Line, float]] = []

    def follow(self, lines: tuple[Line, ...], seconds: float) -> None:
        """A line that has the words of an older one is still news, so lines go by identity."""
        known = {id(line): age + seconds for line, age in self._ages}
        self._ages = [(line, known.get(id(line), 0)) for line in lines[-_LINES:]]

    def draw(self, layout: Layout, style: Style, top: float, *, calm: bool) -> None:
        """The newest line is the lowest. Under reduced motion they all go at once."""
        for line, age in self._ages:
            left = (_SHOWN + _FADING - (self._ages[-1][1] if calm else age)) / _FADING
            if left > 0:
                opacity = 1 if calm else min(1, left)
                layout.put(_line(style, line), layout.width - theme.EDGE, top, RIGHT, 0, opacity)
                top += _ROW


@lru_cache(maxsize=8)
def _line(style: Style, line: Line) -> Card:
    card = Card(style.scale, min(LOG_WIDTH, measure(line.text, 12) + 20), _ROW - 2, None)
    card.rounded_rect(card.box, faded(theme.NIGHT, 0.74), 10)
    card.text(10, 10.5, line.text, 12, theme.TONES_ON_DARK[line.tone], room=LOG_WIDTH - 20)
    return card
