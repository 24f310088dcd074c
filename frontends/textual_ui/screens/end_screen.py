"""The end card shows victory or defeat, with the run's figures and its chart."""

from frontends.common.presenters.palette import CORAL, GOLD, MINT, MIST, NIGHT, ROSE, Colour
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.end_screen import EndScreen, Series
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import button_row, card, line_span, star_spans
from frontends.textual_ui.text_cells import crop, wrap

_WIDTH = 70
_CHART_WIDTH = 32
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def end_card(screen: Screen, content: EndScreen, room: int) -> Canvas:
    tone, buttons = MINT if content.won else CORAL, _button_rows(screen)
    more = button_row(content.more, None, screen.keys)
    lines = [
        [Span(content.summary, flags=BOLD)],
        *([_stars(content)] if content.next_star else []),
        *(
            [Span(line, CORAL)]
            for line in (*wrap(content.remark, _WIDTH - 2), *wrap(content.cause, _WIDTH - 4))
        ),
        [Span(content.level, MIST)],
        *([Span(line, MINT)] for line in wrap(content.shared, _WIDTH - 4)),
        *([] if content.shared else [[Span(content.assists, MIST)]]),
        [Span(f"{content.best}  " if content.best else "", GOLD), *more],
    ]
    others = 10 + len(lines) + len(buttons)
    bars = max(1, min(4 if room < 30 else 8, room - others - 2))
    canvas = card(_WIDTH, others + bars, tone)
    title = "V I C T O R Y" if content.won else "D E F E A T"
    canvas.write_centred(0, Span(" "), Span(f"  {title}  ", NIGHT, tone, BOLD | CHIP), Span(" "))
    for y, line in enumerate(lines, 2):
        canvas.write_centred(y, *line)
    top, column = 3 + len(lines), (_WIDTH - 4) // len(content.stats)
    for n, stat in enumerate(content.stats):
        canvas.write(3 + n * column, top, Span(stat.value.center(column), GOLD, flags=BOLD))
        canvas.write(3 + n * column, top + 1, Span(stat.name.center(column), MIST))
    for series, left, ink in zip(content.chart, (2, 4 + _CHART_WIDTH), (ROSE, GOLD), strict=False):
        canvas.paste(_chart(series, content.waves, bars, ink), left, top + 3)
    for y, row in enumerate(buttons, top + bars + 6):
        canvas.write_centred(y, *row)
    if said := crop(screen.advice.text, _WIDTH - 4):  # The card may cover the line of advice.
        canvas.write_centred(top + bars + 5, line_span(screen.advice)._replace(text=said))
    return canvas


def _stars(content: EndScreen) -> list[Span]:
    mark = Span("✓ " if content.unaided else "", MINT, flags=BOLD)
    return [*star_spans(content.stars, " "), mark, Span(f" {content.next_star}", GOLD)]


def _button_rows(screen: Screen) -> list[list[Span]]:
    """The rows are the same wherever the focus is, though it makes its button wider."""
    buttons, keys = screen.dialog_buttons, screen.keys
    widest = max(width_of(button_row(buttons, b.action, keys)) for b in buttons)
    rows = [buttons] if widest <= _WIDTH - 2 else [buttons[:-3], buttons[-3:]]
    return [button_row(row, screen.focus, keys) for row in rows]


def _chart(series: Series, waves: int, height: int, ink: Colour) -> Canvas:
    """The chart has a bar for each wave; a long run shows evenly spaced ones."""
    canvas, most = Canvas.blank(_CHART_WIDTH, height + 2), max(series.values, default=0)
    canvas.write(0, 0, Span(series.name, ink, flags=BOLD), Span(f" by wave (highest {most})", MIST))
    count = min(waves, _CHART_WIDTH)
    step, labelled = min(3, _CHART_WIDTH // count), -1
    for n in range(count):
        wave, x = (n + 1) * waves // count, n * step
        if x > labelled and x + len(str(wave)) <= _CHART_WIDTH:
            labelled = canvas.write(x, height + 1, Span(str(wave), MIST))
        value = series.values[wave - 1] if wave <= len(series.values) else 0
        eighths = -(-value * height * 8 // most) if most else 0
        for row in range(height):
            block = _EIGHTHS[max(0, min(8, eighths - 8 * row))]
            canvas.write(x, height - row, Span(block * max(1, step - 1), ink))
    return canvas
