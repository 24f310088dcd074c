"""Puts the cause of a loss into a sentence."""

from frontends.common.line import ROOM, Line
from td_rules.almanac import sentence
from td_rules.replay.results.causes import Explained


def whole_sentence(loss: Explained) -> str:
    return f"Lost {loss.cost} to {loss.reason}."


def loss_line(loss: Explained, key: str = "") -> Line:
    """Where room is short, the `key` that replays it goes first, and then the cost."""
    whole, reason = whole_sentence(loss), sentence(loss.reason)
    short = f"-{loss.cost}: {loss.reason}."
    texts = (*([f"{whole} {key} replays it."] if key else []), whole, short, reason)
    text = next((text for text in texts if len(text) <= ROOM), f"{reason[: ROOM - 3]}...")
    return Line(text, "bad" if loss.cause.lives else "warning")
