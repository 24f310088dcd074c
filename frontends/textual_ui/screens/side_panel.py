"""The panel beside the board holds the selection, the shop, the next wave and the log."""

from functools import lru_cache
from typing import NamedTuple

from frontends.common.line import Line
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import GOLD, MINT, MIST, NIGHT, ROSE, STEEL, WHITE
from frontends.common.presenters.panels import Forecast, Panels
from frontends.common.presenters.selection import Selection
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Box, Canvas, Span, width_of
from frontends.textual_ui.layout import SELECTION_ROWS, Layout
from frontends.textual_ui.screens.hud import draw_log
from frontends.textual_ui.screens.rows import NARROW, Row, button, spread, title, value
from frontends.textual_ui.text_cells import crop, pad, text_width, wrap
from td_rules.view import Trait

_PAIRED = ("move_piece", "upgrade_all")


class _Content(NamedTuple):
    selection: Selection | None
    heading: str
    shop: tuple[Button, ...]
    forecast: Forecast | None
    actions: tuple[Button, ...]
    log: tuple[Line, ...] | None
    focus: str | None
    tabs: tuple[Button, ...]


def draw_panel(panels: Panels, art: Art, layout: Layout, focus: str | None) -> Canvas:
    bottom_rows, shop = layout.bottom_panel.height, panels.shop
    heading = f"Build: {shop.page}" if shop.page else "Build"
    content = _Content(
        None if bottom_rows else panels.selection,
        heading if shop.picked is None else "Build here",
        shop.on_offer,
        None if layout.forecast.height else panels.forecast,
        () if bottom_rows else panels.actions,
        None if layout.log.height or bottom_rows else panels.log,
        focus,
        shop.tabs,
    )
    return _draw(content, art, layout.panel)


def draw_forecast(canvas: Canvas, box: Box, forecast: Forecast, art: Art) -> None:
    rows = _forecast(forecast, art, box.width - 2, box.height)
    for y, row in enumerate(rows[: box.height], box.y):
        canvas.write(box.x + 1, y, *row)


@lru_cache(maxsize=1)
def _draw(content: _Content, art: Art, box: Box) -> Canvas:
    canvas, selection = Canvas.blank(box.width, box.height), content.selection
    width = box.width - (2 if selection else 1)

    def buttons(found: tuple[Button, ...]) -> list[Row]:
        """The shortcuts share a row, since the smallest terminal has only one to spare."""
        rows = [button(b, art, width, content.focus) for b in found if b.action not in _PAIRED]
        pair = [button(b, art, 0, content.focus) for b in found if b.action in _PAIRED]
        return [*rows, [span for each in pair for span in each]] if pair else rows

    sections = [
        [*_selection(selection, art, width), *buttons(selection.buttons)] if selection else [],
        [_shop_heading(content, width), *buttons(content.shop)] if content.shop else [],
        buttons(content.actions),
    ]
    height = box.height - sum(map(len, sections))
    coming = _forecast(content.forecast, art, width, height) if content.forecast else []
    coming += [[]] if coming and box.height >= 30 else []
    sections[2][:0] = coming
    spare = box.height - sum(map(len, sections))
    if selection:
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
        Span("─" * (width - text_width(text) - 1), STEEL, None, FAINT),
    ]


def _shop_heading(content: _Content, width: int) -> Row:
    """Arrows turn to the pages on either side, and where there is room a dot goes to each."""
    if not content.tabs:
        return _heading(content.heading, width)
    dots = [
        Span("•" if t.chosen else "·", GOLD if t.chosen else MIST, action=t.action)
        for t in content.tabs
    ]
    back, on = Span("‹", GOLD, None, BOLD, "page_back"), Span("›", GOLD, None, BOLD, "page")
    name = [Span(crop(content.heading, width - 4), MIST, flags=BOLD)]
    roomy = width_of([*name, *dots]) + 3 <= width
    return spread(name, [back, *(dots if roomy else [Span(" ")]), on], width)


def _selection(selection: Selection, art: Art, width: int) -> list[Row]:
    rows = [spread(*title(selection, art), width)]
    rows += [[Span(pad(stat.name, 8), MIST), *value(stat, selection)] for stat in selection.stats]
    return rows + [[Span(line, MIST)] for line in wrap(selection.note, width)]


def _forecast(forecast: Forecast, art: Art, width: int, height: int) -> list[Row]:
    """Columns give way to long names, from the right; then a name keeps its first word.

    Traits that have no room for a row show only their signs, so that every kind is listed.
    """
    spare = height - 1 - len(forecast.arrivals)
    arrivals, wide = forecast.arrivals, width >= NARROW
    tough = any(arrival.hp > 1 for arrival in arrivals)
    columns = [Span("   HP" if tough else "", MIST), Span("   $", GOLD), Span("  ♥", ROSE)]
    longest = max([len(forecast.title), *(5 + text_width(arrival.kind) for arrival in arrivals)])
    while len(columns) > 1 and longest + width_of(columns) > width:
        columns.pop()
    rows = [spread([Span(forecast.title, MIST, flags=BOLD)], columns, width)]
    for arrival in arrivals:
        look, name = art.enemy(arrival.kind, arrival.details), arrival.title
        right = [
            Span(f"{arrival.hp:>{4 if wide else 0}}" if tough else "", MIST),
            Span(f" {arrival.bounty:>3}", GOLD),
            Span(f" {arrival.lives:>2}", ROSE),
        ][: len(columns)]
        traits = arrival.details.traits if len(arrival.details.traits) <= spare else ()
        marks = f" {look.marks}" if look.marks and not traits else ""
        spare -= len(traits)
        count = f"{arrival.count:>{3 if wide else 2}} "
        room = width - 2 - len(count + marks) - width_of(right)
        name = name if text_width(name) <= room else crop(name.split()[0], room)
        left = [Span(look.sign, WHITE, look.colour, BOLD | CHIP), Span(count + name)]
        rows.append(spread([*left, Span(marks, MINT, flags=BOLD)], right, width))
        rows += [_trait(trait, art, width) for trait in traits]
    return rows


def _trait(trait: Trait, art: Art, width: int) -> Row:
    """The answer is left out where there is no room for it."""
    sign = art.traits[trait.name].sign if trait.name in art.traits else " "
    row = [Span(" "), Span(sign, NIGHT, WHITE, BOLD), Span(f" {trait.label}"[: width - 2], MINT)]
    answer = Span(f": {trait.answer}", MIST)
    return [*row, answer] if width_of([*row, answer]) <= width else row
