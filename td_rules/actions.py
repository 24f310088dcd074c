"""The rows that a world adds to the front ends' action table."""

from msgspec import Struct


class WorldAction(Struct, frozen=True):
    """How a player gives one of a world's commands."""

    verb: str
    keys: tuple[str, ...]  # The defaults; help shows the first.
    help: str  # An action without help is left off the help screen.
    unavailable: str = ""  # What the player is told when it is not on offer.
    # Another action's name in the settings file, if this one always has that one's keys.
    setting: str = ""


UPGRADE = WorldAction("upgrade", ("u",), "upgrade")
SELL = WorldAction("sell", ("x",), "sell")
