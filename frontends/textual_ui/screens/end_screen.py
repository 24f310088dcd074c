"""The end card shows victory or defeat, with the run's figures and its chart."""

from frontends.common.presenters.end_screen import EndScreen, Series
from frontends.common.presenters.palette import CORAL, GOLD, MINT, MIST, NIGHT, ROSE, Colour
from frontends.common.presenters.screen import Screen
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span
from frontends.textual_ui.screens.parts import card, dialog_buttons

_WIDTH = 70
_CHART_WIDTH = 32
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def end_card(screen: Screen, content: EndScreen, room: int) -> Canvas:
    tone, bars = MINT if content.won else CORAL, 4 if room < 30 else 8
    canvas = card(_WIDTH, bars + 14, tone)
    title = "V I C T O R Y" if content.won else "D E F E A T"
    canvas.write_centred(0, Span(" "), Span(f"  {title}  ", NIGHT, tone, BOLD | CHIP), Span(" "))
    canvas.write_centred(2, Span(content.summary, flags=BOLD))
    canvas.write_centred(3, Span(content.remark, CORAL))
    canvas.write_centred(4 if content.remark else 3, Span(content.assists, MIST))
    column = (_WIDTH - 4) // len(content.stats)
    for n, stat in enumerate(content.stats):
        canvas.write(3 + n * column, 5, Span(stat.value.center(column), GOLD, flags=BOLD))
        canvas.write(3 + n * column, 6, Span(stat.name.center(column), MIST))
    for series, left, ink in zip(content.chart, (2, 4 + _CHART_WIDTH), (ROSE, GOLD), strict=False):
        canvas.paste(_chart(series, content.waves, bars, ink), left, 8)
    canvas.write_centred(bars + 12, *dialog_buttons(screen))
    return canvas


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
