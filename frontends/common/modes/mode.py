"""What a key or a click means on the screen that is showing."""

from frontends.common.controller import Controller
from frontends.common.modes import builder, play, replay
from frontends.common.modes.event_log import Line
from frontends.common.presenters import screens
from td_rules.grid import Cell

_WAYS: dict[str, Cell] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STEPS = {"next": 1, "previous": -1}


def press(c: Controller, key: str) -> None:
    if c.prompt and c.prompt.type(key):
        return
    for action in c.keys.actions(key):
        if act(c, action):
            return


def act(c: Controller, action: str) -> bool:
    """False if the action means nothing on this screen."""
    if action == "quit":
        c.quitting = True
    elif action == "mute":
        c.muted = not c.muted
    elif prompt := c.prompt:
        c.prompt = None
        if action == "confirm" and prompt.purpose == "rewind":
            play.rewind(c)
        elif action == "confirm":
            replay.answer(c, prompt)
    elif c.helping:
        c.helping = action not in ("help", "cancel", "confirm")
    elif action == "help":
        c.helping = True
    elif action == "confirm" and (focus := screens.focus(c)):
        if not c.grace:
            click_button(c, focus)
    elif c.watching:
        c.notice = None
        rest = (_steer, _pace) if c.playing else (_menu,)
        action = "take_over" if action == "confirm" else action
        return action != "new_run" and any(way(c, action) for way in (replay.act, *rest))
    elif c.playing:
        c.notice = None
        ways = _steer, _pace, play.act, replay.act, builder.act, _leave
        return any(way(c, action) for way in ways)
    else:
        return any(way(c, action) for way in (_menu, play.act, replay.act, _leave))
    return True


def click_button(c: Controller, action: str) -> None:
    """As its key does, except that a build button builds at once on a tile that was picked."""
    if c.prompt or not builder.build_on_picked_tile(c, action):
        act(c, action)


def _menu(c: Controller, action: str) -> bool:
    first = c.phase == "start"
    if first and action in _WAYS:
        c.first_screen(*_WAYS[action])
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
        case "cancel" if builder.put_down(c):
            pass
        case "pause" | "cancel":
            c.pace.paused = not c.pace.paused
        case _:
            return False
    return True
