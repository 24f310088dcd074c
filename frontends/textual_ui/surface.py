"""The one widget: it shows a canvas, and redraws only the rows that changed."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from frontends.textual_ui.canvas import Canvas
from frontends.textual_ui.inks import Inks, Medium


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self, medium: Medium) -> None:
        super().__init__()
        self.canvas = Canvas([])
        self._inks = Inks(medium)
        self._strips: list[Strip] = []

    def show(self, canvas: Canvas) -> None:
        before, self.canvas = self.canvas, canvas
        if (before.width, before.height) != (canvas.width, canvas.height):
            self._strips = [self._inks.strip(row) for row in canvas.rows]
            self.refresh()
            return
        changed = [y for y, row in enumerate(canvas.rows) if row != before.rows[y]]
        for y in changed:
            self._strips[y] = self._inks.strip(canvas.rows[y])
        if changed:
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The strips are final, so Textual's pass for borders, tints and filters is skipped.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]
