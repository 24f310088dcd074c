"""A question on the advice line. The game waits while it is open."""

from typing import Literal

from msgspec import Struct

_LONGEST = 40


class Prompt(Struct):
    purpose: Literal["rewind", "go_to", "filter"]
    question: str
    typed: str | None = None  # None if it asks only for yes or no.

    @property
    def text(self) -> str:
        return self.question if self.typed is None else f"{self.question} {self.typed}_"

    def type(self, key: str) -> bool:
        """False if the key is no part of an answer."""
        if self.typed is None:
            return False
        if key == "backspace":
            self.typed = self.typed[:-1]
        elif len(key) == 1 or key == "space":
            self.typed = (self.typed + key.replace("space", " "))[:_LONGEST]
        else:
            return False
        return True
