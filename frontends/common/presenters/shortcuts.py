"""What is shown while a shortcut is under way: its labels, and what to do next."""

from msgspec import Struct

from frontends.common.input.shapes import gate
from frontends.common.line import Line
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from td_rules.grid import Cell


class JumpLabel(Struct, frozen=True):
    cell: Cell
    text: str  # This much of it is left to type.


def present_labels(mode: Mode) -> tuple[JumpLabel, ...]:
    labels = mode.shortcuts.labels if isinstance(mode, PlayMode) else {}
    return tuple(JumpLabel(cell, text.upper()) for text, cell in labels.items())


def present_shortcut_advice(mode: Mode, *, by_mouse: bool) -> Line | None:
    """A question, a notice and a refusal all come first, and are left to the usual advice."""
    if not isinstance(mode, PlayMode) or not mode.playing or mode.prompt or mode.notice:
        return None
    cursor, key = mode.cursor, mode.keys.label
    enter, cancel = ("A click", "A right-click") if by_mouse else (key("confirm"), key("cancel"))
    if cursor.moving == cursor.cell:
        how = "Type a label, or go" if mode.shortcuts.labels else "Go"
        if by_mouse:
            return Line(f"Click its new place. {cancel} cancels.")
        return Line(f"{how} to its new place. {cancel} cancels.")
    if mode.shortcuts.labels and not (by_mouse and cursor.moving):
        return Line(f"Type a label to jump there. {key('cancel')} cancels.")
    placement = mode.offers.placement(cursor)
    if placement and placement.refusal and not cursor.spent:
        return None
    if cursor.outline and not cursor.anchor:
        if by_mouse:
            return Line("Drag from corner to corner of an outline. “Line” goes back to lines.")
        return Line(f"{enter} marks a corner of an outline. {key('outline')} goes back to lines.")
    if not placement or not (batch := placement.batch) or placement.refusal:
        return None
    if placement.preview.warning or cursor.pending:
        return None
    if cursor.far_corner:
        return Line(f"Now move the gate. {enter} lays the outline: it {batch.cost}.")
    if cursor.outline and by_mouse:
        return Line("Go to the opposite corner. The gate comes next.")
    if by_mouse:
        how = "Go on to the end, to" if cursor.anchor and cursor.bends else "Click to"
        return Line(f"{how} {batch.what}: it {batch.cost}. {cancel} cancels.")
    if cursor.outline and cursor.anchor and gate(cursor.anchor, cursor.cell, cursor.cell):
        return Line(f"Go to the opposite corner. {enter} marks it, and the gate comes next.")
    if cursor.outline:
        return Line(f"Go to the opposite corner. {enter} here lays it whole: too thin for a gate.")
    return Line(f"{enter} to {batch.what}: it {batch.cost}. {cancel} cancels.")
