"""Which page of Help is open, and which of its rows is selected."""

from frontends.common.input.actions import HELP_ACTIONS, PICK_HELP_PAGE, PICK_ROW
from frontends.common.modes.help_tables import Table, table_of
from frontends.common.modes.mode import Mode
from frontends.common.modes.running import RunningMode
from td_rules.grid import tile_of

KEYS = "keys"  # This first page is the card of rules and keys, and has no rows.
_TURNS = {"left": -1, "previous": -1, "right": 1, "next": 1}
_STEPS = {"up": -1, "down": 1, "far_up": -10, "far_down": 10}


class HelpPages:
    """It lasts while Help is open. The game stands still meanwhile, so each page is made once."""

    def __init__(self, mode: Mode, page: str = KEYS) -> None:
        self._mode = mode
        self.names: tuple[str, ...] = (KEYS, "pieces", "enemies", "terms", "waves")
        self.names += ("log", "results") if isinstance(mode, RunningMode) else ()
        self.page = page if page in self.names else KEYS
        self._tables: dict[str, Table] = {}
        self._selected: dict[str, int] = {}

    @property
    def table(self) -> Table | None:
        if self.page != KEYS and self.page not in self._tables:
            self._tables[self.page] = table = table_of(self.page, self._mode.game)
            self._selected[self.page] = self._first_row(table)
        return self._tables.get(self.page)

    @property
    def selected(self) -> int:
        return self._selected[self.page] if self.table else 0

    def handle(self, action: str) -> bool:
        """Returns whether Help stays open. The key that opens a page closes it too."""
        if action in ("help", "cancel", "confirm") or HELP_ACTIONS.get(action) == self.page:
            return False
        if action in _TURNS:
            self.page = self.names[(self.names.index(self.page) + _TURNS[action]) % len(self.names)]
        elif (name := action.removeprefix(PICK_HELP_PAGE)) in self.names:
            self.page = name
        elif action in _STEPS:
            self._select(self.selected + _STEPS[action])
        elif action.startswith(PICK_ROW):
            self._select(int(action.removeprefix(PICK_ROW)))
        return True

    def _select(self, row: int) -> None:
        if table := self.table:
            self._selected[self.page] = max(0, min(len(table.rows) - 1, row))

    def _first_row(self, table: Table) -> int:
        """The log opens at its end, and the almanac at what is in hand or under the cursor."""
        if self.page == "log":
            return max(0, len(table.rows) - 1)
        cursor, view = self._mode.cursor, self._mode.view
        piece = view.piece_at(cursor.cell)
        kinds = {cursor.chosen or (piece and piece.kind)}
        kinds.update(e.kind for e in view.enemies if tuple(map(tile_of, e.at)) == cursor.cell)
        rows = enumerate(table.rows)
        return next((n for n, row in rows if row.entry and row.entry.name in kinds), 0)
