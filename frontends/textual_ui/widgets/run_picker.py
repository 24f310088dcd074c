"""A list of the player's runs, which is filtered by typing."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.widgets import DataTable, Input, Static

from frontends.textual_ui.widgets import theme

_MOVES = {"up": "cursor_up", "down": "cursor_down", "pageup": "page_up", "pagedown": "page_down"}


class RunPicker(App[int]):
    """It returns the number of the row that was picked, or None."""

    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = "Input"
    CSS = theme.CSS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,ctrl+c", "quit", priority=True),
        *(Binding(key, f"move('{action}')", priority=True) for key, action in _MOVES.items()),
    ]

    def __init__(
        self, columns: Sequence[str], rows: Sequence[Sequence[str]], *, ascii: bool = False
    ) -> None:
        super().__init__()
        self._columns, self._rows, self._ascii = columns, rows, ascii
        self._table, self._status = DataTable[Text](cursor_type="row"), Static(classes="bar")
        self._table.can_focus = False  # Letters must always reach the filter.
        self._shown: list[int] = []

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([theme.AsciiFilter()] if self._ascii else [])]

    def compose(self) -> ComposeResult:
        yield Input(placeholder="Type to filter, such as: farm defeat", compact=True)
        yield self._table
        yield self._status

    def on_mount(self) -> None:
        self._table.add_columns(*self._columns)
        self._filter("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._filter(event.value)

    def on_input_submitted(self) -> None:
        if self._shown:
            self.exit(self._shown[self._table.cursor_row])

    def on_data_table_row_selected(self) -> None:
        self.on_input_submitted()

    async def action_move(self, action: str) -> None:
        await self._table.run_action(action)

    def _filter(self, typed: str) -> None:
        words, texts = typed.casefold().split(), (" ".join(row).casefold() for row in self._rows)
        self._shown = [n for n, text in enumerate(texts) if all(word in text for word in words)]
        self._table.clear().add_rows(map(Text, self._rows[n]) for n in self._shown)
        watch = "Up Down: choose   Enter: watch   " if self._shown else ""
        self._status.update(f" {len(self._shown)} of {len(self._rows)} runs   {watch}Esc: leave")
