"""The rows that a world adds to the front ends' action table."""

from msgspec import Struct

from td_rules.errors import BadInput
from td_rules.text import plain

_RESERVED = "hjklcpq?[]123456789 "  # No world can be played without these.


class WorldAction(Struct, frozen=True):
    """How a player gives one of a world's commands."""

    verb: str
    keys: tuple[str, ...]  # The defaults; help shows the first.
    help: str  # An action without help is left off the help screen.
    unavailable: str = ""  # What the player is told when it is not on offer.
    # Another action's name in the settings file, if this one always has that one's keys.
    setting: str = ""

    def __post_init__(self) -> None:
        for key in self.keys:
            if len(key) != 1 or not key.isprintable() or key != key.lower() or key in _RESERVED:
                raise BadInput(
                    f"`{plain(self.verb)}` cannot have the key {key!r}; a world's key is one small "
                    f"letter or sign, and none of {_RESERVED.strip()}"
                )


UPGRADE = WorldAction("upgrade", ("u",), "upgrade")
SELL = WorldAction("sell", ("x",), "sell")
