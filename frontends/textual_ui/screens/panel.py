"""The panel beside the board: the selection, the shop, the next wave and the log."""

from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from frontends.common import panels
from frontends.common.controller import Controller
from frontends.common.log import Line
from frontends.common.palette import CORAL, GOLD, MINT, MIST, NIGHT, PAPER, ROSE, STEEL, WHITE
from frontends.common.panels import Button, Forecast, Selection
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.chips import pips
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Box, Canvas, Span, width_of
from frontends.textual_ui.layout import SELECTION_ROWS, Layout
from frontends.textual_ui.screens.hud import draw_log
from frontends.textual_ui.screens.parts import key_cap
from td_rules.text import title_of

type Row = list[Span]


class _Content(NamedTuple):
    selection: Selection
    shop: tuple[Button, ...]
    forecast: Forecast | None
    deeds: tuple[Button, ...]
    log: tuple[Line, ...] | None
    focus: str | None
    chosen: str | None
    picked: bool


def draw_panel(c: Controller, art: Art, layout: Layout, focus: str | None) -> Canvas:
    content = _Content(
        panels.selection(c),
        tuple(panels.shop(c)),
        None if layout.forecast.height else panels.forecast(c),
        panels.deed_buttons(c, None),
        None if layout.log.height else tuple(c.log.lines),
        focus,
        c.cursor.chosen,
        c.cursor.picked,
    )
    return _draw(content, art, layout.panel)


def draw_forecast(canvas: Canvas, box: Box, forecast: Forecast, art: Art) -> None:
    for y, row in enumerate(_forecast(forecast, art, box.width - 2)[: box.height], box.y):
        canvas.write(box.x + 1, y, *row)


@lru_cache(maxsize=1)
def _draw(content: _Content, art: Art, box: Box) -> Canvas:
    canvas, width = Canvas.blank(box.width, box.height), box.width - 2

    def buttons(found: tuple[Button, ...]) -> list[Row]:
        focus, chosen = content.focus, content.chosen
        return [
            _button(b, art, width, b.action == focus, chosen in (b.kind, b.action)) for b in found
        ]

    coming = _forecast(content.forecast, art, width) if content.forecast else []
    coming += [[]] if coming and box.height >= 30 else []
    sections = [
        [*_selection(content.selection, art, width), *buttons(content.selection.buttons)],
        [_heading("Build here" if content.picked else "Build", width), *buttons(content.shop)],
        [*coming, *buttons(content.deeds)],
    ]
    spare = box.height - sum(map(len, sections))
    sections[0] += [[]] * max(0, min(spare, SELECTION_ROWS - len(sections[0])))
    if spare < 0:  # A wave of many kinds gives way, but not the button that starts it.
        del sections[2][max(1, len(coming) + spare) : len(coming)]
    if box.height >= max(26, sum(map(len, sections)) + len(sections)):
        sections = [[[], *section] for section in sections]
    elif sum(map(len, sections)) < box.height:
        sections[2].insert(0, [])
    rows = [row for section in sections for row in section]
    for y, row in enumerate(rows):
        canvas.write(1, y, *row)
    if content.log is not None and (room := box.height - len(rows) - 2) > 0:
        canvas.write(1, len(rows) + 1, *_heading("Log", width))
        draw_log(canvas, Box(0, len(rows) + 2, box.width, min(room, 14)), content.log)
    return canvas


def _heading(text: str, width: int) -> Row:
    return [
        Span(f"{text} ", MIST, flags=BOLD),
        Span("─" * (width - len(text) - 1), STEEL, None, FAINT),
    ]


def _spread(left: Row, right: Row, width: int, filler: Span | None = None) -> Row:
    gap = " " * max(1, width - width_of(left) - width_of(right))
    return [*left, filler._replace(text=gap) if filler else Span(gap), *right]


def _selection(selection: Selection, art: Art, width: int) -> list[Row]:
    ink = art.piece(selection.kind).ink if selection.kind else PAPER
    tier = []
    if selection.tiers > 1:
        tier = [
            Span(f"tier {selection.tier + 1} ", MIST),
            Span(pips(selection.tier, selection.tiers), ink),
        ]
    rows = [_spread([Span(selection.title, ink, flags=BOLD)], tier, width)]
    for name, before, after in ((s.name, s.before, s.after) for s in selection.stats):
        row = [Span(f"{name:8}", MIST), Span(before or after)]
        if before and before != after:
            row += [Span(" → ", MIST), Span(after, MINT if selection.kind else GOLD, flags=BOLD)]
        rows.append(row)
    return rows + [[Span(line, MIST)] for line in wrap(selection.note, width)]


def _button(button: Button, art: Art, width: int, focused: bool, chosen: bool) -> Row:
    look = art.piece(button.kind) if button.kind else None
    label = f"{look.sign(0)} {button.label}" if look else f" {button.label}"
    price = f"{-button.price:+}" if button.price < 0 else str(button.price)
    price = f"{price} {button.currency}".strip() if button.price else ""
    price = f"({price})" if price and not button.allowed else f"{price} "
    if focused or chosen:
        base = Span("", NIGHT, GOLD if focused else PAPER, BOLD | CHIP, button.action)
        key = f"{'▸' if focused else ' '}{button.key} "
        return _spread([base._replace(text=key + label)], [base._replace(text=price)], width, base)
    base = Span("", look.ink if look else PAPER, action=button.action)
    if not button.allowed:
        base = base._replace(ink=MIST, flags=FAINT)
    elif button.action == "start_wave":
        base = Span("", WHITE, 0x1E8E4E, BOLD, button.action)
    ink = CORAL if not button.allowed else MINT if button.price < 0 else GOLD
    left = [key_cap(button.key, button.action), base._replace(text=label)]
    return _spread(left, [base._replace(text=price, ink=ink)], width, base)


def _forecast(forecast: Forecast, art: Art, width: int) -> list[Row]:
    tough = any(arrival.hp > 1 for arrival in forecast.arrivals)
    columns = [Span("   HP" * tough, MIST), Span("   $", GOLD), Span("  ♥", ROSE)]
    rows = [_spread([Span(forecast.title, MIST, flags=BOLD)], columns, width)]
    for arrival in forecast.arrivals:
        look = art.enemy(arrival.kind)
        name = f" {arrival.count:>2} {title_of(arrival.kind)}"[: width - 9 - 5 * tough]
        left = [Span(look.sign, WHITE, look.colour, BOLD | CHIP), Span(name)]
        right = [
            Span(f"{arrival.hp:>5}" * tough, MIST),
            Span(f" {arrival.bounty:>3}", GOLD),
            Span(f" {arrival.lives:>2}", ROSE),
        ]
        rows.append(_spread(left, right, width))
    return rows
