"""What a world can tell a player beyond the view: its rules in words, and why a wave cost."""

from typing import Literal

from msgspec import Struct

from td_rules.grid import Cell
from td_rules.view import Stat

type Topic = Literal["pieces", "enemies", "terms"]


class Entry(Struct, frozen=True):
    """An entry of the almanac is about one kind of piece or enemy, or one word of the game."""

    topic: Topic
    name: str  # This is the kind, or the word.
    rule: str
    stats: tuple[Stat, ...] = ()
    answer: str = ""  # This tells what beats an enemy, or what a piece is good against.
    title: str = ""  # If it is empty, it follows from the name.


class Cause(Struct, frozen=True, kw_only=True):
    """A cause is what one kind of enemy, or one rule, took in a wave.

    It ends a sentence such as "Lost 2 flags to 4 crabs in lane 2, which no castle guards."
    """

    who: str  # Here it is "4 crabs".
    why: str = ""  # This is the rest, with the space or the comma that begins it.
    kind: str  # This is the kind of the enemies, or the cause that the events name.
    tick: int  # The first of these losses came in this tick.
    lives: int = 0
    enemies: tuple[int, ...] = ()  # These got in.
    pieces: tuple[int, ...] = ()  # These were destroyed. A piece that is a life is not among them.
    cells: tuple[Cell, ...] = ()  # The board marks these, besides the tiles of the pieces.
    expected: bool = False  # The player knew that it would go, so it is not told as a loss.
