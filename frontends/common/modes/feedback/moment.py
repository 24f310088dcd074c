"""A moment is something that a player must not miss. Its time is real time, at any speed."""

from typing import Literal

from msgspec import Struct

from td_rules.grid import Point
from td_rules.view import Arrival

type Kind = Literal[
    "wave",  # A wave begins.
    "last_wave",
    "cleared",  # A wave ends, and has cost no life.
    "survived",  # Any other wave ends.
    "sweep",  # Something, such as a tide, passes over the board and takes pieces.
    "boss",
    "boss_down",
    "newcomer",  # A kind of enemy is seen for the first time.
    "unlock",
    "leak",
    "breach",  # A piece is broken through, and its ruin stays.
    "lost",  # A piece is destroyed in the fight.
    "taken",  # A sweep takes a piece.
    "star",
]

BANNERS: tuple[Kind, ...] = (
    *("wave", "last_wave", "cleared", "survived"),
    *("sweep", "boss", "boss_down"),
)
CARDS: tuple[Kind, ...] = ("newcomer", "unlock")
ALARMS: tuple[Kind, ...] = ("leak", "breach", "lost")

SECONDS: dict[Kind, float] = {
    "wave": 1.8,
    "last_wave": 2.4,
    "cleared": 2.0,
    "survived": 2.0,
    "sweep": 3.4,
    "boss": 3.4,
    "boss_down": 3.2,
    "newcomer": 4.5,
    "unlock": 3.5,
    "leak": 2.2,
    "breach": 2.6,
    "lost": 1.6,
    "taken": 2.4,
    "star": 0.8,
}


class Moment(Struct, frozen=True):
    kind: Kind
    tick: int
    seconds: float = 0.0  # It began so long ago. Below 0 it has yet to begin.
    at: Point = (0, 0)
    number: int = 0  # The wave; which star this is; or the tier that was unlocked.
    count: int = 0  # The lives or the pieces that were lost.
    name: str = ""  # The kind of the enemy or piece, or the type of the sweep.
    subject: int = 0  # The id of the enemy or piece.
    enemy: Arrival | None = None
    news: str = ""  # These are the event's own words.

    @property
    def age(self) -> float:
        """It runs from 0 to 1."""
        return self.seconds / SECONDS[self.kind]

    @property
    def seconds_left(self) -> float:
        return SECONDS[self.kind] - self.seconds
