"""A line of text for the player, with its tone."""

from typing import Literal

from msgspec import Struct

ROOM = 77  # A line of advice must fit the smallest terminal, after its mark.

type Tone = Literal["plain", "good", "warning", "bad"]


class Line(Struct, frozen=True):
    text: str
    tone: Tone = "plain"
    # For the mouse, this is the action of the button that it speaks of. "confirm" is the tile.
    points_at: str = ""
