"""Pieces that several screens use."""

from collections.abc import Iterable

from frontends.common.input.key_map import KeyMap
from frontends.common.modes.event_log import Line
from frontends.common.presenters.palette import CORAL, GOLD, MINT, NIGHT, PAPER, STEEL, Colour
from frontends.common.presenters.panels import Button
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Canvas, Span

_TONES = {"plain": PAPER, "good": MINT, "warning": GOLD, "bad": CORAL}


def key_cap(key: str, action: str = "") -> Span:
    return Span(f" {key} ", PAPER, STEEL, BOLD, action)


def button_spans(button: Button, enter: str = "") -> list[Span]:
    """With the focus, it shows the key that presses it."""
    if enter:
        return [Span(f"▸{enter}  {button.label} ", NIGHT, GOLD, BOLD | CHIP, button.action)]
    label = [Span(f" {button.label} ", action=button.action)] if button.label else []
    return [key_cap(button.key, button.action), *label]


def button_row(buttons: Iterable[Button], focus: str | None, keys: KeyMap) -> list[Span]:
    enter = keys.label("confirm")
    spans = [s for b in buttons for s in (*button_spans(b, enter * (b.action == focus)), Span(" "))]
    return spans[:-1]


def line_span(line: Line, plain: Colour = PAPER) -> Span:
    return Span(line.text, plain if line.tone == "plain" else _TONES[line.tone])


def bar(part: int, whole: int, width: int, ink: Colour, char: str = "━") -> list[Span]:
    full = -(-part * width // whole) if whole else 0
    return [Span(char * full, ink), Span("─" * (width - full), STEEL, flags=FAINT)]


def card(width: int, height: int, edge: Colour) -> Canvas:
    canvas = Canvas.blank(width, height)
    canvas.frame(edge)
    return canvas


def lay_over(canvas: Canvas, card: Canvas) -> None:
    """Only the card can be clicked afterwards."""
    canvas.buttons.clear()
    canvas.paste(card, (canvas.width - card.width) // 2, (canvas.height - card.height) // 2)
