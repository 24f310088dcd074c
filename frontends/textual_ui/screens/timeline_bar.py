"""The timeline of a recording, and the buttons that move along it."""

from itertools import pairwise

from frontends.common.controller import Controller
from frontends.common.modes.replay import SEEK
from frontends.common.modes.replay_player import Reel
from frontends.common.presenters import panels
from frontends.common.presenters.advice import advice
from frontends.common.presenters.palette import CORAL, GOLD, MINT, MIST, NIGHT, PAPER, STEEL, WHITE
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import button_row

_FAULT = 0xD4143C


def draw_reel(canvas: Canvas, box: Box, reel: Reel, now: int) -> None:
    """Each wave's number stands where it starts, if there is room, and a heart at each leak."""
    digits = len(str(reel.length))
    label = Span(f" tick {now:>{digits}}", PAPER, flags=BOLD), Span(f" / {reel.length} ", MIST)
    left = canvas.write(box.x, box.y, *label)
    last = box.right - left - 2

    def column(tick: int) -> int:
        return left + tick * last // max(1, reel.length)

    for step in range(last + 1):
        past, tick = left + step <= column(now), -(-step * reel.length // last)
        line = Span("━" if past else "─", MINT if past else STEEL, action=f"{SEEK}{tick}")
        canvas.write(left + step, box.y, line)
    starts = [*map(column, reel.waves), box.right]
    for wave, (start, end) in enumerate(pairwise(starts), 1):
        sign = str(wave) if len(str(wave)) + 1 < end - start else "┼"
        canvas.write(start, box.y, Span(sign, MIST))
    for x in set(map(column, reel.leaks)):
        canvas.put(x, box.y, "♥", CORAL, None, BOLD)
    for x in set(map(column, reel.faults)):
        canvas.put(x, box.y, "!", WHITE, _FAULT, BOLD | CHIP)
    char = canvas.rows[box.y][column(now)][0]
    canvas.put(column(now), box.y, char if char in "♥!" else "●", NIGHT, GOLD, BOLD | CHIP)


def draw_transport(canvas: Canvas, box: Box, c: Controller) -> None:
    """On the advice line, unless advice needs the room."""
    buttons = button_row(panels.transport(c), None, c.keys)
    if len(advice(c).text) + 4 + width_of(buttons) <= box.width:
        canvas.write_right(box.right, box.y, *buttons)
