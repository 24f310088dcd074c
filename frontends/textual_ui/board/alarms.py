"""Marks the place of each leak or breach, and of each piece that a sweep has taken."""

from frontends.common.modes.feedback.moment import Moment
from frontends.common.presenters.palette import REFUSED, WHITE, blend
from frontends.common.presenters.scene import Scene
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.layout import Grid

_RED = 0xFF1030
_PULSE, _PULSES = 0.6, 3  # A ring spreads in so many seconds, so many times.


def draw_alarms(canvas: Canvas, grid: Grid, scene: Scene, colour_mode: ColourMode) -> None:
    for mark in scene.moments.taken:
        x, y = map(int, grid.place(mark.at))
        if not scene.view.piece_at(grid.cell_at(x, y)) and 0 < x < canvas.width - 1:
            canvas.write(x - 1, y, Span(" × ", WHITE, REFUSED, BOLD | CHIP))
    for alarm in scene.moments.alarms:
        _ring(canvas, grid, alarm.moment, colour_mode, scene.timing.calm)
        if alarm.moment.kind != "lost":
            _pointers(canvas, grid, alarm.moment, scene)


def _ring(canvas: Canvas, grid: Grid, alarm: Moment, colour_mode: ColourMode, calm: bool) -> None:
    """It recolours cells, or reverses them, and so hides nothing that is in them."""
    pulse, spread = divmod(alarm.seconds / _PULSE, 1)
    still = calm or alarm.kind == "lost" or pulse >= _PULSES
    radius = 1100 if still else int(1100 + 1500 * spread)
    inside = set(grid.within(alarm.at, radius - (550 if grid.tile_height > 1 else 900)))
    for x, y in set(grid.within(alarm.at, radius)) - inside:
        char, ink, ground, flags = canvas.rows[y][x]
        if flags & CHIP:  # An enemy or a sign keeps its own colours.
            continue
        red = colour_mode.signal(REFUSED) if colour_mode.colour_blind else _RED
        strength = 70 if colour_mode.tints else 100
        ink = blend(ink, red, strength) if "▀" <= char <= "▟" else WHITE  # Blocks are pictures.
        canvas.rows[y][x] = char, ink, blend(ground, red, strength), flags | CHIP


def _pointers(canvas: Canvas, grid: Grid, alarm: Moment, scene: Scene) -> None:
    """They stand to each side, and at the board's edge if the place is scrolled out of view."""
    x, y = grid.place(alarm.at)
    row = max(0, min(canvas.height - 1, int(y)))
    enemies = [grid.place(enemy.at) for enemy in scene.view.enemies]
    for text, middle in (("!▶", x - grid.tile_width / 2 - 2), ("◀!", x + grid.tile_width / 2 + 2)):
        left = max(0, min(canvas.width - 2, round(middle) - 1))
        reach = grid.tile_width / 2 + 1.5, grid.tile_height / 2 + 0.5
        if all(
            abs(ex - left - 1) > reach[0] or abs(ey - row - 0.5) > reach[1] for ex, ey in enemies
        ):
            canvas.write(left, row, Span(text, WHITE, REFUSED, BOLD | CHIP))
