"""The symbols that the font lacks, as outlines on a grid of ten by ten."""

from math import cos, pi, sin

from frontends.ursina_3d.hud.drawing.primitives import Outline

type Symbol = tuple[Outline, ...]


def _bar(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


_SPEAKER: Outline = ((0, 3.5), (2, 3.5), (5, 1), (5, 9), (2, 6.5), (0, 6.5))

PLAY: Symbol = (((2, 0.7), (9.3, 5), (2, 9.3)),)
BACK: Symbol = (((8, 0.7), (0.7, 5), (8, 9.3)),)
UP: Symbol = (((0.7, 8), (5, 1), (9.3, 8)),)
DOWN: Symbol = (((0.7, 2), (5, 9), (9.3, 2)),)
PAUSE: Symbol = (_bar(1.7, 1, 4.1, 9), _bar(5.9, 1, 8.3, 9))
MINUS: Symbol = (_bar(1, 4.1, 9, 5.8),)
PLUS: Symbol = (*MINUS, _bar(4.1, 1, 5.8, 9))
NO_ENTRY: Symbol = (_bar(0, 3.7, 10, 6.3),)
ARROW: Symbol = (_bar(0, 4.3, 6, 5.7), ((5, 1.5), (10, 5), (5, 8.5)))
CHECK: Symbol = (((0.3, 5.6), (1.8, 4.1), (3.8, 6.1), (8.3, 1.4), (9.8, 2.9), (3.8, 9)),)
CROSS: Symbol = (((1, 2.4), (2.4, 1), (9, 7.6), (7.6, 9)), ((7.6, 1), (9, 2.4), (2.4, 9), (1, 7.6)))
FRAME: Symbol = (_bar(0, 1, 10, 2), _bar(0, 8, 10, 9), _bar(0, 1, 1, 9), _bar(9, 1, 10, 9))
FLAG: Symbol = (_bar(1.2, 0, 2.4, 10), ((2.4, 0.4), (9.6, 3.2), (2.4, 6)))
SOUND: Symbol = (
    _SPEAKER,
    ((6, 3.4), (6.9, 3), (7.6, 5), (6.9, 7), (6, 6.6), (6.5, 5)),
    ((7.6, 1.8), (8.5, 1.3), (9.9, 5), (8.5, 8.7), (7.6, 8.2), (8.8, 5)),
)
SILENCE: Symbol = (_SPEAKER, *(tuple((5.6 + x / 2.1, 2.6 + y / 2.1) for x, y in o) for o in CROSS))
_SQUARE: Symbol = (_bar(0, 0, 10, 1), _bar(0, 9, 10, 10), _bar(0, 0, 1, 10), _bar(9, 0, 10, 10))
_CORNER: Outline = ((0, 0), (4, 0), (4, 1.4), (1.4, 1.4), (1.4, 4), (0, 4))
FULL_SCREEN: Symbol = tuple(
    tuple((abs(right - x), abs(low - y)) for x, y in _CORNER)
    for right in (0, 10)
    for low in (0, 10)
)
REWIND: Symbol = (((5, 1.5), (0, 5), (5, 8.5)), ((10, 1.5), (5, 5), (10, 8.5)))
DIE: Symbol = (*_SQUARE, *(_bar(at - 0.9, at - 0.9, at + 0.9, at + 0.9) for at in (2.8, 5, 7.2)))
CALENDAR: Symbol = (*_SQUARE, _bar(0, 0, 10, 3.2), _bar(5.2, 5.2, 7.8, 7.8))
STAR: Symbol = (
    tuple(
        (5 + reach * sin(n * pi / 5), 5.4 - reach * cos(n * pi / 5))
        for n, reach in enumerate((5.2, 2.5) * 5)
    ),
)
LOCK: Symbol = (
    _bar(1.2, 4.4, 8.8, 10),
    (
        (2.3, 4.4),
        (2.3, 1.8),
        (3.8, 0.3),
        (6.2, 0.3),
        (7.7, 1.8),
        (7.7, 4.4),
        (6.3, 4.4),
        (6.3, 1.9),
        (3.7, 1.9),
        (3.7, 4.4),
    ),
)
