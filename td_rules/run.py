"""The state that a run has in every world. A world's state adds its own fields to it.

State holds plain values and ids, never a second reference to one object, because a snapshot is
its encoding.
"""

from typing import Literal

from msgspec import Struct

type Phase = Literal["build", "wave", "victory", "defeat"]


class Run(Struct, kw_only=True):
    purse: dict[str, int]  # The main currency comes first.
    lives: int
    phase: Phase = "build"
    wave: int = 1  # This wave is running, or is the next to start.
    tick: int = 0
    wave_tick: int = 0
    last_id: int = 0

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def lose_lives(self, lives: int) -> int:
        """Lives stop at 0, so this returns how many were really lost."""
        lost = min(lives, self.lives)
        self.lives -= lost
        return lost
