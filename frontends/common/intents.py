"""What a key or a click means on the screen that is showing."""

from frontends.common import panels, screens
from frontends.common.controller import Controller
from frontends.common.log import Line
from td_rules.commands import Build
from td_rules.grid import Cell

_WAYS: dict[str, Cell] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STEPS = {"next": 1, "previous": -1}


def press(c: Controller, key: str) -> None:
    for action in c.keys.actions(key):
        if act(c, action):
            return


def act(c: Controller, action: str) -> bool:
    """False if the action means nothing on this screen."""
    if action == "quit":
        c.quitting = True
    elif c.helping:
        c.helping = action not in ("help", "cancel", "confirm")
    elif action == "help":
        c.helping = True
    elif action == "confirm" and (focus := screens.focus(c)):
        if not c.grace:
            click_button(c, focus)
    elif c.playing:
        c.notice = None
        return _steer(c, action) or _pace(c, action) or _build(c, action) or _leave(c, action)
    else:
        return _menu(c, action) or _leave(c, action)
    return True


def click_button(c: Controller, action: str) -> None:
    """As its key does, except that a build button builds at once on a tile that was picked."""
    kind = _kind_for(c, action) if c.playing and c.cursor.picked else None
    if kind is None:
        act(c, action)
    elif isinstance(c.command(Build(kind, c.cursor.cell)), list):
        c.cursor.go(c.cursor.cell)


def click_tile(c: Controller, cell: Cell) -> None:
    if not c.playing or c.helping or cell not in c.view.board:
        return
    c.notice = None
    c.cursor.go(cell)
    if c.view.piece_at(cell):
        c.cursor.chosen = None  # Or the cursor would follow the mouse on its way to the panel.
    elif c.cursor.chosen:
        act(c, "place")
    else:
        c.cursor.picked = c.view.board[cell].buildable


def hover(c: Controller, cell: Cell) -> None:
    if c.playing and c.cursor.chosen and cell in c.view.board and cell != c.cursor.cell:
        c.notice = None
        c.cursor.go(cell)


def put_down(c: Controller) -> bool:
    """Lets go of the focused button or the chosen piece; false if there was neither."""
    cursor = c.cursor
    held = bool(cursor.focus or cursor.chosen)
    if not cursor.focus:
        cursor.chosen = None
    cursor.go(cursor.cell)
    return held


def _menu(c: Controller, action: str) -> bool:
    first = c.phase == "start"
    if first and action in ("left", "right"):
        c.first_screen(turn=_WAYS[action][0])
    elif first and action == "resume" and c.lobby.unfinished:
        c.resume(c.lobby.unfinished)
    elif action == "new_run":
        c.start()
    elif action in _STEPS or action in _WAYS:
        c.cursor.focus = screens.focus(c)
        actions = [button.action for button in screens.buttons(c)]
        c.cursor.cycle((), actions, _STEPS.get(action) or sum(_WAYS[action]))
    else:
        return False
    return True


def _leave(c: Controller, action: str) -> bool:
    """Only from the pause and end screens, so that one slip cannot end a run."""
    if action not in ("restart", "first_screen") or c.phase == "start":
        return False
    if c.playing and not c.pace.paused:
        c.notice = Line(f"Pause first, with {c.keys.label('pause')}.")
    elif action == "restart":
        c.start()
    else:
        c.first_screen()
    return True


def _steer(c: Controller, action: str) -> bool:
    board = c.view.board
    if action in _WAYS:
        c.cursor.step(board, _WAYS[action])
    elif action.removeprefix("far_") in _WAYS:
        c.cursor.jump(board, _WAYS[action.removeprefix("far_")])
    elif action in _STEPS:
        c.cursor.focus = screens.focus(c)
        c.cursor.cycle(board.stops, [b.action for b in screens.buttons(c)], _STEPS[action])
    else:
        return False
    return True


def _pace(c: Controller, action: str) -> bool:
    match action:
        case "speed":
            c.pace.toggle()
        case "faster" | "slower":
            c.pace.shift(1 if action == "faster" else -1)
        case "cancel" if put_down(c):
            pass
        case "pause" | "cancel":
            c.pace.paused = not c.pace.paused
        case _:
            return False
    return True


def _build(c: Controller, action: str) -> bool:
    cursor = c.cursor
    if action in ("confirm", "place"):
        _confirm(c)
    elif action == "page":
        c.page = c.page + 1 if (c.page + 1) * panels.PAGE < len(panels.wares(c)) else 0
    elif kind := _kind_for(c, action):
        cursor.go(cursor.cell)
        cursor.chosen = kind
    elif offer := (panels.deeds(c, None) | panels.deeds(c, cursor.cell)).get(action):
        if isinstance(c.command(offer.command), list):
            c.notice = c.notice or _explanation(c, action)
            if action == "start_wave":
                c.pace.paused, cursor.focus = False, None
    elif any(action == kind.__struct_config__.tag for kind in c.game.level.world.commands):
        c.notice = Line(f"There is nothing to {action} here.", "bad")
    else:
        return False
    return True


def _confirm(c: Controller) -> None:
    """Builds what is in hand; with nothing, goes to the buttons for this tile."""
    cursor = c.cursor
    if kind := panels.in_hand(c):
        if isinstance(c.command(Build(kind, cursor.cell)), list):
            cursor.go(cursor.cell)
    elif buttons := panels.deed_buttons(c, cursor.cell):
        cursor.focus = buttons[0].action
    elif c.view.board[cursor.cell].buildable and (shop := panels.shop(c)):
        cursor.focus, cursor.picked = shop[0].action, True
    else:
        c.notice = Line(f"Nothing can be built here. {c.keys.label('next')} finds a place.", "bad")


def _explanation(c: Controller, verb: str) -> Line | None:
    offer = panels.deeds(c, c.cursor.cell).get(verb)
    return Line(offer.note) if offer and offer.note else None


def _kind_for(c: Controller, action: str) -> str | None:
    return next((b.kind for b in panels.shop(c) if b.action == action and b.kind), None)
