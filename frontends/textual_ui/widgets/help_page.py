"""Help's pages after the first: the almanac, the waves, the log and the results.

The controller has the keys and the selection. The widgets follow it, and hand it their clicks.
"""

from collections.abc import Callable

from rich.console import Group
from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen as TextualScreen
from textual.widgets import DataTable, OptionList, Static

from frontends.common.input.actions import PICK_ROW
from frontends.common.modes.help_tables import Row, Table
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import GOLD, MINT, MIST, Colour
from frontends.common.presenters.screens.help_page import HelpPage
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.screens.parts import TONES
from frontends.textual_ui.widgets import theme
from td_rules.explanations import Entry


class ActionLabel(Static):
    def __init__(self, text: str, action: str, click: Callable[[str], None]) -> None:
        super().__init__(Text(text))
        self.action_name, self._click = action, click

    def on_click(self) -> None:
        self._click(self.action_name)


class HelpPageScreen(TextualScreen[None], inherit_bindings=False):
    AUTO_FOCUS = ""
    SCOPED_CSS = False
    CSS = f"""{theme.CSS}
    OptionList.names {{ width: 22; }}
    VerticalScroll {{ max-width: 84; padding: 0 1 0 2; }}
    #how {{ width: 1fr; padding: 0 1; }}
    """

    def __init__(
        self,
        page: HelpPage,
        tabs: tuple[Button, ...],
        back: Button,
        colour_mode: ColourMode,
        click: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._page, self._tabs, self._colour_mode, self._click = page, tabs, colour_mode, click
        self._labels = [ActionLabel(tab.label, tab.action, click) for tab in tabs]
        self._back = ActionLabel(f"{back.key}  {back.label}", back.action, click)
        self._list, self._entry = OptionList(), Static()
        self._table = DataTable[Text](cursor_type="row")
        self._beside = VerticalScroll(self._entry)
        self._filled: Table | None = None

    def compose(self) -> ComposeResult:
        yield Horizontal(*self._labels, classes="bar")
        yield Horizontal(self._list, self._beside, self._table)
        yield Horizontal(Static(Text(self._page.how), id="how"), self._back, classes="bar")

    def on_mount(self) -> None:
        self._follow()

    def on_resize(self) -> None:
        self.call_after_refresh(self._scroll_to_row)

    def show(self, page: HelpPage, tabs: tuple[Button, ...]) -> None:
        changed, self._page, self._tabs = page != self._page, page, tabs
        if changed and self._filled:
            self._follow()

    def on_option_list_option_highlighted(self) -> None:
        if not self._page.table.columns and self._list.highlighted is not None:
            self._pick(self._list.highlighted)

    def on_data_table_row_highlighted(self) -> None:
        if self._page.table.columns:
            self._pick(self._table.cursor_row)

    def _pick(self, row: int) -> None:
        """A message may be stale, so the row is the one that the widget has now."""
        if row != self._page.selected:
            self._click(f"{PICK_ROW}{row}")

    def _follow(self) -> None:
        page = self._page
        if page.table is not self._filled:
            self._fill(page.table)
            self.call_after_refresh(self._scroll_to_row)  # The widget has no size before then.
        if page.table.columns:
            self._table.move_cursor(row=page.selected)
        elif page.table.rows:
            self._list.highlighted = page.selected
        if page.entry:
            self._entry.update(self._about(page.entry, page.answer_label))

    def _scroll_to_row(self) -> None:
        self._list.scroll_to_highlight()

    def _fill(self, table: Table) -> None:
        self._filled = table
        for label, tab in zip(self._labels, self._tabs, strict=True):
            label.set_class(tab.chosen, "chosen")
        self._table.display, self._list.display = bool(table.columns), not table.columns
        self._beside.display = self._page.entry is not None
        self._list.set_class(self._page.entry is not None, "names")
        if table.columns:
            self._table.clear(columns=True).add_columns(*map(Text, table.columns))
            self._table.add_rows(map(self._cells, table.rows))
        else:
            self._list.set_options(self._cells(row)[0] for row in table.rows)

    def _cells(self, row: Row) -> list[Text]:
        style = "" if row.tone == "plain" else self._ink(TONES[row.tone])
        return [Text(cell, style) for cell in row.cells]

    def _about(self, entry: Entry, answer_label: str) -> Group:
        stats = Grid.grid(padding=(0, 2))
        for stat in entry.stats:
            stats.add_row(Text(stat.name, self._ink(MIST)), Text(stat.value))
        answer = Text.assemble((f"\n{answer_label}: ", f"bold {self._ink(MINT)}"), entry.answer)
        return Group(
            Text(entry.title, f"bold {self._ink(GOLD)}"),
            *([stats] if entry.stats else []),
            Text(f"\n{entry.rule}"),
            *([answer] if entry.answer else []),
        )

    def _ink(self, colour: Colour) -> str:
        return theme.css_colour(self._colour_mode.signal(colour))
