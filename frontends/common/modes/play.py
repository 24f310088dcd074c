"""Second thoughts for players: undo, rewind and the outlook."""

from frontends.common.controller import Controller
from frontends.common.input.prompt import Prompt
from frontends.common.modes.event_log import Line
from td_rules.bots.outlook import Outlook
from td_rules.replay.recording import Bookmark
from td_rules.text import counted, title_of

_ROOM = 77  # For the outlook's sentence, in the smallest terminal.


def act(c: Controller, action: str) -> bool:
    """False if the action is none of these, or has no meaning on this screen."""
    if not c.session:
        return False
    if action == "undo" and c.playing:
        _undo(c)
    elif action == "outlook" and c.playing:
        c.outlook = None if c.outlook else Outlook(c.game)
        c.game.note_assist("outlook")
        c.save([])
    elif action == "rewind":
        _ask(c)
    elif action == "retry":
        rewind(c)
    else:
        return False
    return True


def wave_to_retry(c: Controller) -> int:
    """0 before the first has started."""
    return c.view.wave - (c.phase == "build")


def rewind(c: Controller) -> None:
    if c.session and (mark := c.game.before_wave()):
        c.notice = None
        c.session.keep_copy()
        c.game.note_assist("rewind")
        _go_back(c, mark, f"Back before wave {wave_to_retry(c)}.")
        c.pace.paused = False
        c.cursor.take(None)


def outlook_line(c: Controller, outlook: Outlook) -> Line:
    if not outlook.done:
        return Line("Looking ahead...")
    world, lives = c.game.level.world, outlook.lives_lost
    leaks = [_several(count, kind) for kind, count in outlook.leaks.most_common()]
    lost = [counted(lives, *world.life)] * bool(lives)
    if pieces := len(outlook.lost) - lives * world.lives_are_pieces:
        lost.append(counted(pieces, world.piece))
    end = "defeat" if outlook.defeat else f"you lose {' and '.join(lost) or 'nothing'}"
    hidden = " Hidden enemies are left out." if outlook.hidden else ""
    texts = (
        f"Outlook: {who}{end}.{hidden}"
        for who in (f"{', '.join(leaks)} in; " * bool(leaks), f"{outlook.leaks.total()} in; ", "")
    )
    text = next((text for text in texts if len(text) <= _ROOM), f"{end.capitalize()}.{hidden}")
    return Line(text, "bad" if outlook.defeat else "warning" if lost else "good")


def _several(count: int, kind: str) -> str:
    name = title_of(kind).lower()
    return counted(count, name, name if name.endswith(("s", "fish")) else "")


def _ask(c: Controller) -> None:
    if not (wave := wave_to_retry(c)):
        c.notice = Line("No wave has started yet.", "bad")
    elif c.playing:
        c.prompt = Prompt("rewind", f"Go back to before wave {wave}?")
    else:
        c.cursor.focus = "retry"


def _undo(c: Controller) -> None:
    if turn := c.game.last_turn():
        mark, command = turn
        what = title_of(f"{command.verb} {getattr(command, 'kind', '')}").lower().strip()
        looking = c.outlook is not None
        c.notice = None
        _go_back(c, mark, f"Undone: {what}.")
        c.outlook = Outlook(c.game) if looking else None
        c.cursor.take(c.cursor.tool if c.cursor.tool and c.cursor.tool.aim != "target" else None)
    elif c.phase == "wave":
        c.notice = Line(f"Undo is for between waves. {c.keys.label('rewind')} goes back.", "bad")
    else:
        c.notice = Line("There is nothing to undo since the last wave.", "bad")


def _go_back(c: Controller, mark: Bookmark, said: str) -> None:
    """A warning that a file could not be written matters more than what is said."""
    warning = c.notice
    c.game.go_to(mark)
    c.jumped()
    if c.session:
        c.save([])
    c.notice = c.notice or warning or Line(said, "good")
