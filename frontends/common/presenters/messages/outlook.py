"""Puts the outlook into one sentence."""

from collections import Counter

from frontends.common.line import ROOM, Line, Tone
from td_rules.bots.outlook import Outlook
from td_rules.text import counted, counted_kind, listed, plural
from td_rules.world import World


def present_outlook(outlook: Outlook, world: World) -> Line:
    """It is green only if nothing is lost, and nothing hidden could change that."""
    if not outlook.done:
        return Line("Looking ahead...")
    fallen, meant = Counter[str](), 0
    for cause in (each.cause for each in outlook.explained if each.cause.pieces):
        if cause.expected:
            meant += len(cause.pieces)
        else:
            who = plural(cause.kind.replace("_", " ")) if cause.who[:1].isdigit() else cause.who
            fallen[who] += len(cause.pieces)
    lives = [counted(outlook.lives_lost, *world.life)] if outlook.lives_lost else []
    by_cause = [
        f"{count if n else counted(count, world.piece)} to {who}"
        for n, (who, count) in enumerate(fallen.most_common())
    ]
    in_all = [counted(fallen.total(), world.piece)] if fallen else []
    planned = f" {counted(meant, world.piece)} {'goes' if meant == 1 else 'go'} as planned."
    leaks = ", ".join(counted_kind(count, kind) for kind, count in outlook.leaks.most_common())
    unseen = counted(outlook.hidden, "hidden enemy", "hidden enemies")
    opening = f"Outlook without {unseen}: " if outlook.hidden else "Outlook: "
    # Where room is short, the details give way in this order.
    texts = (
        f"{opening}{who}{_end(outlook, lives + pieces)}.{more}"
        for pieces in (by_cause, in_all)
        for who in ((f"{leaks} in; ", f"{outlook.leaks.total()} in; ", "") if leaks else ("",))
        for more in ((planned, "") if meant and not outlook.defeat else ("",))
    )
    text = next((text for text in texts if len(text) <= ROOM), f"{opening}you lose much.")
    tone: Tone = "warning" if lives or fallen or outlook.hidden else "good"
    return Line(text, "bad" if outlook.defeat else tone)


def _end(outlook: Outlook, lost: list[str]) -> str:
    if outlook.defeat:
        return "defeat"
    if lost:
        return f"you lose {listed(lost)}"
    return "no loss, but they may change that" if outlook.hidden else "you lose nothing"
