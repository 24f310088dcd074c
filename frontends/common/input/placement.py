"""Turns the tool in hand and the cursor into the command that Enter would give."""

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.input.cursor import Cursor
from frontends.common.input.trial import Batch
from td_rules.commands import Command
from td_rules.game import Game
from td_rules.grid import Cell
from td_rules.plans import Choice, Preview, Refusal


class Placement(Struct, frozen=True):
    tool: Choice
    command: Command
    corners: tuple[Cell, Cell]  # The two ends of what the player has marked out.
    preview: Preview
    refusal: str | None
    batch: Batch | None = None  # If it takes several commands, `command` is only the first.


def place(game: Game, tool: Choice, cursor: Cursor) -> Placement:
    start, end = cursor.anchor or cursor.cell, cursor.cell
    if tool.aim == "line":  # It snaps to the longer axis.
        level = abs(end[0] - start[0]) >= abs(end[1] - start[1])
        end = (end[0], start[1]) if level else (start[0], end[1])
    ends = {"to": end} if tool.aim == "target" else {"at": start}
    if tool.aim in ("line", "rectangle"):
        ends = {"at": start} if start == end else {"at": start, "to": end}
    command = tool.command if tool.aim == "nothing" else replace(tool.command, **ends)
    answer = game.preview(command)
    if isinstance(answer, Refusal):
        return Placement(
            tool, command, (start, end), answer.preview, None if answer.discreet else answer.reason
        )
    return Placement(tool, command, (start, end), answer, None)


def first_tile(tool: Choice) -> Cell | None:
    """The tile where the world suggests using the tool."""
    return getattr(tool.command, "to" if tool.aim == "target" else "at", None)


def home_tile(tool: Choice) -> Cell | None:
    """The tile of the piece that is being aimed."""
    return getattr(tool.command, "at", None) if tool.aim == "target" else None
