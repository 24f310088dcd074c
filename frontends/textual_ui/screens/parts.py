"""Several screens use these parts: key caps, buttons, bars and cards."""

from collections.abc import Iterable

from frontends.common.input.key_map import KeyMap
from frontends.common.line import Line
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import CORAL, GOLD, MINT, MIST, NIGHT, PAPER, STEEL, Colour
from frontends.common.presenters.screen import Screen
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Canvas, Span
from td_rules.replay.results.stars import MOST_STARS

TONES = {"plain": PAPER, "good": MINT, "warning": GOLD, "bad": CORAL}


def key_cap(key: str, action: str = "") -> Span:
    return Span(f" {key} ", PAPER, STEEL, BOLD, action)


def button_spans(button: Button, enter: str = "") -> list[Span]:
    """A button with the focus shows the key that presses it."""
    if enter:
        return [Span(f"▸{enter}  {button.label} ", NIGHT, GOLD, BOLD | CHIP, button.action)]
    label = [Span(f" {button.label} ", action=button.action)] if button.label else []
    return [key_cap(button.key, button.action), *label] if button.key else label


def button_row(
    buttons: Iterable[Button], focus: str | None, keys: KeyMap, *, tight: bool = False
) -> list[Span]:
    enter = keys.label("confirm")
    drawn = (button_spans(b, enter if b.action == focus else "") for b in buttons)
    spans = [span for button in drawn for span in (*button, Span("" if tight else " "))]
    return spans[:-1]


def dialog_buttons(screen: Screen) -> list[Span]:
    return button_row(screen.dialog_buttons, screen.focus, screen.keys)


def star_spans(stars: int, gap: str = "") -> list[Span]:
    won, missing = f"★{gap}" * stars, f"☆{gap}" * (MOST_STARS - stars)
    return [Span(won, GOLD, flags=BOLD), Span(missing, MIST)]


def line_span(line: Line, plain: Colour = PAPER) -> Span:
    return Span(line.text, plain if line.tone == "plain" else TONES[line.tone])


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
