"""Draws a page of Help that has rows: the almanac, the waves, the log or the results."""

from functools import lru_cache

from frontends.common.input.actions import PICK_ROW
from frontends.common.modes.help_tables import Table
from frontends.common.presenters.screens.help_page import HelpPage
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.drawing.table import Column, columns_for, draw_row
from frontends.ursina_3d.hud.drawing.theme import FOCUS, LINE, PAPER, SOFT, TONES, WELL
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.screens.entry_card import entry_card, model_for
from frontends.ursina_3d.mesh import Mesh, mix
from frontends.ursina_3d.scene.actors import figure
from td_rules.view import View

WIDTH, HEIGHT = 1000, 650
_PAD, _FOOT, _HEADING, _LIST_WIDTH, _BAR = 20, 40, 32, 280, 22
_ENTRY_ROW, _TEXT_ROW, _TEXT = 42, 28, 14
_BAR_STEPS = 60  # The scroll bar can be clicked at so many places.


class HelpRows:
    """It scrolls no farther than it must, so that a clicked row stays under the mouse."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._first = 0

    def draw(
        self, layout: Layout, style: Style, page: HelpPage, view: View, left: float, top: float
    ) -> None:
        table, has_entries = page.table, page.entry is not None
        below = _PAD + (_HEADING if table.columns else 0)
        step = _ENTRY_ROW if has_entries else _TEXT_ROW
        fit, width = (
            (HEIGHT - _FOOT - below) // step,
            _LIST_WIDTH if has_entries else WIDTH - 2 * _PAD,
        )
        first = self._first if table is self._table else 0
        self._table, self._first = table, max(page.selected - fit + 1, min(first, page.selected))
        layout.rows_in_sight = shown = range(self._first, min(len(table.rows), self._first + fit))
        layout.put(_paper(style, table, page.how), left, top)
        if len(table.rows) > fit:
            bar = _scroll_bar(style, shown, len(table.rows), fit * step)
            layout.put(bar, left + _PAD + width - _BAR, top + below)
        for place, n in enumerate(shown):
            model = _model(style, page, n, view)
            row = _row(style, table, n, model, (width - _BAR, step), selected=n == page.selected)
            layout.put(row, left + _PAD, top + below + step * place)
        if entry := page.entry:
            room = WIDTH - _LIST_WIDTH - 3 * _PAD
            card = entry_card(style, entry, model_for(style, entry, view), room, large=True)
            layout.put(card, left + _LIST_WIDTH + 2 * _PAD, top + _PAD / 2)


def _model(style: Style, page: HelpPage, n: int, view: View) -> Mesh | None:
    row = page.table.rows[n]
    if page.name == "waves":
        arrivals = (a for wave in view.forecast for a in wave if a.title in row.cells)
        return next((figure(style.art.enemy(a.kind, a.details)) for a in arrivals), None)
    return model_for(style, row.entry, view) if row.entry else None


@lru_cache(maxsize=2)
def _columns(table: Table) -> tuple[Column, ...]:
    cells = (row.cells for row in table.rows)
    return columns_for(table.columns, cells, _TEXT, 44, WIDTH - 2 * _PAD - _BAR - 44)


@lru_cache(maxsize=2)
def _paper(style: Style, table: Table, how: str) -> Card:
    card = Card(style.scale, WIDTH, HEIGHT, radius=24)
    if table.columns:
        columns = [column._replace(x=column.x + _PAD) for column in _columns(table)]
        draw_row(card, columns, table.columns, _PAD + 12, _TEXT, SOFT, bold=True)
        card.rounded_rect(Box(_PAD, _PAD + _HEADING - 5, WIDTH - 2 * _PAD, 1), LINE, 0)
    if not table.rows:
        card.text(WIDTH / 2, HEIGHT / 2, "There is nothing here yet.", 16, SOFT, align=MIDDLE)
    card.text(WIDTH / 2, HEIGHT - _FOOT / 2, f"{how}   Wheel: scroll", 12, SOFT, align=MIDDLE)
    return card


@lru_cache(maxsize=48)
def _row(
    style: Style, table: Table, n: int, model: Mesh | None, size: tuple[int, int], *, selected: bool
) -> Card:
    card, row, y = Card(style.scale, *size, None, 9), table.rows[n], size[1] / 2
    if selected or (n % 2 and not row.entry):
        card.rounded_rect(
            card.box, mix(FOCUS, PAPER, 0.84) if selected else mix(WELL, PAPER, 0.4), 9
        )
    if model:
        card.figure(y + 4, y, model, size[1] - 6)
    if table.columns:
        draw_row(card, _columns(table), row.cells, y, _TEXT, TONES[row.tone], bold=selected)
    else:
        x, points = size[1] + 14 if model else 14, _TEXT + bool(row.entry)
        card.text(x, y, row.cells[0], points, TONES[row.tone], bold=selected, room=size[0] - x - 8)
    return card.clickable(f"{PICK_ROW}{n}")


@lru_cache(maxsize=2)
def _scroll_bar(style: Style, shown: range, count: int, height: int) -> Card:
    card, knob = Card(style.scale, _BAR, height, None), max(24, height * len(shown) / count)
    card.rounded_rect(Box(9, 0, 8, height), WELL, 4)
    top = (height - knob) * shown.start / (count - len(shown))
    card.rounded_rect(Box(9, top, 8, knob), mix(SOFT, PAPER, 0.3), 4)
    for n in range(_BAR_STEPS):
        part = Box(0, height * n / _BAR_STEPS, _BAR, height / _BAR_STEPS)
        card.clickable(f"{PICK_ROW}{(count - 1) * n // (_BAR_STEPS - 1)}", part, 4)
    return card
