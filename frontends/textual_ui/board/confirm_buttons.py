"""A cross and a check mark float over what is being placed."""

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import ALLOWED, NIGHT, PAPER, REFUSED, WHITE
from frontends.common.presenters.scene import Ghost
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span, width_of
from frontends.textual_ui.layout import Grid


def draw_confirm_buttons(canvas: Canvas, grid: Grid, ghost: Ghost, confirm: Button) -> None:
    """A refused price is in brackets, so that the red is not all that tells."""
    price = str(abs(confirm.price)) if confirm.price else ""
    text = f"✓{price}" if ghost.allowed else f"({price or 'no'})"
    spans = (
        Span(" × ", PAPER, NIGHT, BOLD, "cancel"),
        Span(text.center(3), WHITE, ALLOWED if ghost.allowed else REFUSED, BOLD | CHIP, "place"),
    )
    box, width = grid.area(ghost.outline), width_of(spans)
    x = max(0, min(canvas.width - width, box.x + (box.width - width) // 2))
    # Above the board there are labels, or nothing at all.
    canvas.write(x, box.y - 1 if box.y > max(0, grid.top) else box.bottom, *spans)
