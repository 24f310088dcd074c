"""What the keys and the mouse do to the board: choose, mark out, confirm, and act on a piece."""

from frontends.common.controller import Controller
from frontends.common.input import placement
from frontends.common.modes.event_log import Line
from frontends.common.presenters import panels
from td_rules.grid import Cell, in_rectangle, rectangle, squared_distance
from td_rules.plans import Choice, Offer

_NO_USE = {
    "feed": "There is nothing to feed.",
    "repair_all": "Nothing needs repair.",
    "send": "Nobody can be sent here.",
    "expand": "There is no room left to expand.",
}


def act(c: Controller, action: str) -> bool:
    """False if the action is none of these."""
    if action in ("confirm", "place"):
        _confirm(c)
    elif action == "page":
        c.page = (c.page + 1) % len(panels.pages(c.offers()))
    elif offer := panels.shelf(c).get(action):
        _choose(c, offer)
    elif offer := panels.deeds_here(c).get(action):
        _do(c, offer)
    else:
        if action in c.game.level.world.verbs:  # Unless the key has another meaning, which answers.
            c.notice = Line(_NO_USE.get(action, f"There is nothing to {action} here."), "bad")
        return False
    return True


def build_on_picked_tile(c: Controller, action: str) -> bool:
    """False unless a tile was picked, and the action is a build button's."""
    offer = panels.shelf(c).get(action) if c.playing and c.cursor.picked else None
    if offer and isinstance(c.command(placement.place(c.game, offer, c.cursor).command), list):
        c.cursor.go(c.cursor.cell)
        c.cursor.picked = bool(offer.lock)  # Unlocking it has built nothing yet.
    return offer is not None


def put_down(c: Controller) -> bool:
    """Lets go of the focused button, or else the anchor, or else the tool; false with none."""
    cursor = c.cursor
    held = bool(cursor.focus or cursor.tool)
    if cursor.focus:
        cursor.go(cursor.cell)
    elif cursor.anchor:
        cursor.take(cursor.tool)
    else:
        cursor.cell = (cursor.tool and placement.home_tile(cursor.tool)) or cursor.cell
        cursor.take(None)
    return held


def press_tile(c: Controller, cell: Cell) -> None:
    if not _on_board(c, cell):
        return
    cursor, c.notice = c.cursor, None
    if cursor.pending and (plan := panels.placement(c)):
        if in_rectangle(cell, *plan.corners):
            _confirm(c)
            return
        cursor.take(cursor.tool)
    cursor.go(cell)
    stretches = cursor.tool and cursor.tool.aim in ("line", "rectangle")  # Even from a piece.
    if stretches or (cursor.tool and cursor.tool.aim != "nothing" and panels.placement(c)):
        _confirm(c)
    else:
        cursor.take(None)  # Or the cursor would follow the mouse on its way to the panel.
        cursor.picked = _is_vacant(c, cell)


def release_mouse(c: Controller) -> None:
    """A drag leaves its line pending. A click selects a piece that the tool cannot replace."""
    cursor = c.cursor
    cursor.pending = cursor.anchor not in (None, cursor.cell)
    clicked = cursor.anchor == cursor.cell and c.view.piece_at(cursor.cell)
    if clicked and (plan := panels.placement(c)) and plan.refusal and panels.kind_of(plan.tool):
        cursor.take(None)


def hover(c: Controller, cell: Cell) -> bool:
    """Whether that moved the cursor."""
    cursor = c.cursor
    aiming = cursor.tool and cursor.tool.aim != "nothing" and not cursor.pending
    if not aiming or cell == cursor.cell or not _on_board(c, cell):
        return False
    c.notice = None
    cursor.go(cell)
    return True


def _on_board(c: Controller, cell: Cell) -> bool:
    return c.playing and not (c.helping or c.prompt) and cell in c.view.board


def _is_vacant(c: Controller, cell: Cell) -> bool:
    return c.view.board[cell].buildable and not c.view.piece_at(cell)


def _take_unlocked(c: Controller, tool: Choice) -> None:
    """The ware itself, if that is what was unlocked, and not one of its upgrades."""
    wares = panels.wares(c).values()
    c.cursor.take(next((ware for ware in wares if ware.label == tool.label), None))
    c.notice = c.notice or Line(f"{tool.label} is unlocked.", "good")


def _choose(c: Controller, offer: Offer) -> None:
    """After a tool that left the cursor on ground of no use, it goes to the nearest that is."""
    cursor, board = c.cursor, c.view.board
    if cursor.spent and not board[cursor.cell].buildable:
        cells = rectangle((0, 0), (board.width - 1, board.height - 1))
        sites = (cell for cell in cells if board[cell].buildable)
        cursor.go(min(sites, key=lambda s: squared_distance(s, cursor.cell), default=cursor.cell))
    cursor.take(offer)


def _do(c: Controller, offer: Offer) -> None:
    cursor, verb = c.cursor, offer.command.verb
    if offer.aim != "nothing" and not offer.refusal:
        cursor.take(offer)
        if offer.aim == "target" or placement.place(c.game, offer, cursor).refusal:
            cursor.go(placement.first_tile(offer) or cursor.cell)
    elif isinstance(c.command(offer.command), list):
        if verb == "start_wave":
            c.pace.paused = False
            cursor.take(cursor.tool if cursor.chosen in panels.wares(c) else None)
        elif offer.preview.warning:
            c.notice = c.notice or Line(offer.preview.warning, "warning")
        elif (now := panels.deeds_here(c).get(verb)) and not now.preview.price:
            c.notice = c.notice or (Line(now.note) if now.note and not now.refusal else None)


def _confirm(c: Controller) -> None:
    """Uses what is in hand; with nothing, goes to the buttons for this tile."""
    cursor = c.cursor
    if tool := panels.in_hand(c):
        if tool.aim in ("line", "rectangle") and not (cursor.anchor or cursor.picked):
            cursor.anchor, cursor.spent = cursor.cell, False
        elif isinstance(c.command(placement.place(c.game, tool, cursor).command), list):
            cursor.take(cursor.tool)
            cursor.spent = True
            if tool.aim == "target":
                put_down(c)
            elif tool.lock:
                _take_unlocked(c, tool)
    elif _is_vacant(c, cursor.cell) and (shop := panels.shop(c)):
        cursor.focus, cursor.picked = shop[0].action, True
    elif buttons := panels.deed_buttons(c, cursor.cell):
        cursor.focus = buttons[0].action
    else:
        c.notice = Line(f"Nothing can be built here. {c.view.board[cursor.cell].note}", "bad")
