"""A line of text for the player, with its tone."""

from typing import Literal

from msgspec import Struct

type Tone = Literal["plain", "good", "warning", "bad"]


class Line(Struct, frozen=True):
    text: str
    tone: Tone = "plain"
