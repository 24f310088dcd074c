"""The labels that the cursor can jump to lie over the board."""

from collections.abc import Iterable

from frontends.common.presenters.palette import GOLD, NIGHT
from frontends.common.presenters.shortcuts import JumpLabel
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span
from frontends.textual_ui.layout import Grid


def draw_jump_labels(canvas: Canvas, grid: Grid, labels: Iterable[JumpLabel]) -> None:
    """A label takes the tile's lowest row, so that the piece above it can still be told."""
    for label in labels:
        box = grid.box(label.cell)
        text = label.text.center(3) if box.height > 1 else label.text
        left = box.x + (box.width - len(text)) // 2 if box.height > 1 else box.x
        canvas.write(left, box.bottom - 1, Span(text, GOLD, NIGHT, BOLD | CHIP))
