"""The rows under a wide board hold the selection, its buttons and the other actions."""

from collections.abc import Iterable

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import MIST
from frontends.common.presenters.panels import Panels
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.canvas import Box, Canvas, Span
from frontends.textual_ui.screens import rows
from frontends.textual_ui.screens.hud import draw_log
from frontends.textual_ui.screens.rows import Row


def draw_bottom_panel(
    canvas: Canvas, box: Box, panels: Panels, art: Art, focus: str | None
) -> None:
    """With fewer rows the log goes first, and then the note."""

    def buttons(found: Iterable[Button]) -> Row:
        spans = (rows.button(b, art, 0, focus) for b in found)
        return [span for row in spans for span in (Span(" "), *row)][1:]

    selection = panels.selection
    name, tier = rows.title(selection, art)
    heading = [*name, *([Span(" "), *tier] if tier else [])]
    for stat in selection.stats:
        heading += Span(f"  {stat.name} ", MIST), *rows.value(stat, selection)
    lines = [heading, [Span(selection.note, MIST)], buttons(selection.buttons)]
    if box.height <= len(lines):
        del lines[1]
    for y, line in enumerate(lines, box.y):
        canvas.write(box.x + 1, y, *line)
    canvas.write_right(box.right, box.bottom - 1, *buttons(panels.actions))
    log = Box(box.x, box.y + len(lines), box.width, box.height - len(lines) - 1)
    draw_log(canvas, log, panels.log)
