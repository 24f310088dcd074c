"""A recording has a timeline, and buttons that move along it."""

from itertools import pairwise

from frontends.common.input.actions import SEEK
from frontends.common.presenters.palette import CORAL, GOLD, MINT, MIST, NIGHT, PAPER, STEEL, WHITE
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.timeline_bar import TimelineBar
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import button_row
from frontends.textual_ui.text_cells import text_width

_FAULT = 0xD4143C


def draw_timeline(canvas: Canvas, box: Box, timeline: TimelineBar) -> None:
    """Each wave's number stands where it starts, if there is room, and a heart at each leak."""
    marks, now = timeline.marks, timeline.tick
    digits = len(str(marks.length))
    label = Span(f" tick {now:>{digits}}", PAPER, flags=BOLD), Span(f" / {marks.length} ", MIST)
    left = canvas.write(box.x, box.y, *label)
    last = box.right - left - 2

    def column(tick: int) -> int:
        return left + tick * last // max(1, marks.length)

    for step in range(last + 1):
        past, tick = left + step <= column(now), -(-step * marks.length // last)
        line = Span("━" if past else "─", MINT if past else STEEL, action=f"{SEEK}{tick}")
        canvas.write(left + step, box.y, line)
    starts = [*map(column, marks.waves), box.right]
    for wave, (start, end) in enumerate(pairwise(starts), 1):
        sign = str(wave) if len(str(wave)) + 1 < end - start else "┼"
        canvas.write(start, box.y, Span(sign, MIST))
    for x in set(map(column, marks.leaks)):
        canvas.put(x, box.y, "♥", CORAL, None, BOLD)
    for x in set(map(column, marks.faults)):
        canvas.put(x, box.y, "!", WHITE, _FAULT, BOLD | CHIP)
    char = canvas.rows[box.y][column(now)][0]
    canvas.put(column(now), box.y, char if char in "♥!" else "●", NIGHT, GOLD, BOLD | CHIP)


def draw_playback_buttons(canvas: Canvas, box: Box, screen: Screen, timeline: TimelineBar) -> None:
    """The buttons go on the advice line, unless advice needs the room."""
    buttons = button_row(timeline.buttons, None, screen.keys)
    if text_width(screen.advice.text) + 4 + width_of(buttons) <= box.width:
        canvas.write_right(box.right, box.y, *buttons)
