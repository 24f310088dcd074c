"""The raw state of one enemy or piece, hidden or not, for the debugger."""

from typing import Any

import msgspec

from td_rules.game import Game


def state_of(game: Game, id: int) -> dict[str, Any]:
    """Returns the fields, or none if nothing has that id. They are its world's, and may change."""
    state = msgspec.msgpack.decode(game.snapshot().state)
    parts = (list(part.values()) if isinstance(part, dict) else part for part in state.values())
    things = (thing for part in parts if isinstance(part, list) for thing in part)
    return next((t for t in things if isinstance(t, dict) and t.get("id") == id), {})
