"""Draws a board in plain text, with a legend. It needs only the view, so any world will do."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_letters, digits

from td_rules.grid import Cell, rectangle
from td_rules.text import counted, plain
from td_rules.view import Area, Badge, Edge, Route, View

_ARROWS = {(1, 0): ">", (-1, 0): "<", (0, -1): "^", (0, 1): "v"}
_LETTERS = (ascii_letters + digits).replace("v", "")
_GROUND, _INCOMING, _EDGE, _STEP = ".", "!", "|", "*"


def sketch(view: View) -> Iterator[str]:
    """Yields the lines of the map, the legend, and then the routes."""
    board = view.board
    routes = [each for each in view.overlays if isinstance(each, Route) and each.cells]
    edges = {each.column: each.role for each in view.overlays if isinstance(each, Edge)}
    arrows, incoming = _arrows(routes), _incoming(view)
    marks = arrows | dict.fromkeys(incoming, _INCOMING)
    things = {cell: thing for cell, thing in _things(view).items() if cell not in marks}
    signs = _signs(Counter(things.values()))
    marks |= {cell: signs[thing] for cell, thing in things.items()}

    if board.width > 10:
        tens = (f"{x // 10 if x and x % 10 == 0 else '':>2}" for x in range(board.width))
        yield f"    {''.join(tens)}".rstrip()
    yield "    " + "".join(f"{x % 10:2}" for x in range(board.width))
    for y in range(board.height):
        tiles = ((_EDGE if x in edges else " ") + marks[x, y] for x in range(board.width))
        yield f"{y:3} {''.join(tiles)}"

    legend = [(sign, plain(name), plain(note, 100)) for (name, note), sign in signs.items()]
    if incoming:
        legend.append((_INCOMING, "incoming", f"Where wave {view.wave} comes in."))
    legend += [(_EDGE, role, f"The line before x = {column}.") for column, role in edges.items()]
    for route in routes:
        steps = counted(len(route.cells) - 1, "step")
        legend.append((">", route.role, f"{route.cells[0]} to {route.cells[-1]}, {steps}"))
    yield ""
    width = max(len(name) for _, name, _ in legend)
    yield from (f"  {sign} {name:{width}}  {note}".rstrip() for sign, name, note in legend)


def _things(view: View) -> dict[Cell, tuple[str, str]]:
    """Returns the name of what is on each tile, and a note on it."""
    board = view.board
    cells = rectangle((0, 0), (board.width - 1, board.height - 1))
    things = {cell: (board[cell].name, board[cell].note) for cell in cells}
    for piece in view.pieces:
        (x, y), (width, height) = piece.cell, piece.size
        covered = rectangle((x, y), (x + width - 1, y + height - 1))
        things |= dict.fromkeys(covered, (piece.kind, "There from the start."))
    return things


def _signs(things: Counter[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """The commonest thing gets a dot. Each other gets a free letter, from its name if it can."""
    signs: dict[tuple[str, str], str] = {}
    for thing, _ in things.most_common():
        name = thing[0]
        wishes = name[:1].lower() + name[:1].upper() + name + _LETTERS
        free = (sign for sign in wishes if sign in _LETTERS and sign not in signs.values())
        signs[thing] = next(free, "?") if signs else _GROUND
    return signs


def _arrows(routes: list[Route]) -> dict[Cell, str]:
    """A route's two ends are left bare, to show what it joins."""
    return {
        here: _ARROWS.get((there[0] - here[0], there[1] - here[1]), _STEP)
        for route in routes
        for here, there in pairwise(route.cells[1:])
    }


def _incoming(view: View) -> list[Cell]:
    cells: list[Cell] = []
    for overlay in view.overlays:
        if overlay.role == "incoming" and isinstance(overlay, Area | Badge):
            cells += overlay.cells if isinstance(overlay, Area) else [overlay.cell]
    return cells
