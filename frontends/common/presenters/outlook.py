"""Puts the outlook into one sentence."""

from frontends.common.line import Line
from td_rules.bots.outlook import Outlook
from td_rules.text import counted, title_of
from td_rules.world import World

_ROOM = 77  # The sentence must fit the smallest terminal.


def present_outlook(outlook: Outlook, world: World) -> Line:
    if not outlook.done:
        return Line("Looking ahead...")
    lives, pieces = outlook.lives_lost, len(outlook.lost)
    if world.lives_are_pieces:
        pieces -= lives
    lost = [counted(lives, *world.life)] if lives else []
    if pieces:
        lost.append(counted(pieces, world.piece))
    end = "defeat" if outlook.defeat else f"you lose {' and '.join(lost) or 'nothing'}"
    hidden = " Hidden enemies are left out." if outlook.hidden else ""
    leaks = ", ".join(_several(count, kind) for kind, count in outlook.leaks.most_common())
    openings = f"{leaks} in; " if leaks else "", f"{outlook.leaks.total()} in; ", ""
    texts = (f"Outlook: {who}{end}.{hidden}" for who in openings)
    text = next((text for text in texts if len(text) <= _ROOM), f"{end.capitalize()}.{hidden}")
    return Line(text, "bad" if outlook.defeat else "warning" if lost else "good")


def _several(count: int, kind: str) -> str:
    """A name that ends in s or sh cannot take a plain s, so it is left as it is."""
    name = title_of(kind).lower()
    return counted(count, name, name if name.endswith(("s", "sh")) else "")
