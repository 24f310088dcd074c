"""What the screen would say if the cursor were where the mouse is."""

from copy import copy

from msgspec.structs import replace

from frontends.common.controller import Controller
from frontends.common.input.cursor import Cursor
from td_rules.grid import Cell


def at_tile(c: Controller, cell: Cell) -> Controller:
    """Only to be read, by `panels`: it shares the run with the real one."""
    return _with(c, Cursor(cell))


def at_button(c: Controller, action: str) -> Controller:
    """As if that button had the focus. Only to be read."""
    return _with(c, replace(c.cursor, focus=action))


def _with(c: Controller, cursor: Cursor) -> Controller:
    twin = copy(c)
    twin.cursor = cursor
    return twin
