"""A question on the advice line. The game waits while it is open."""

from collections.abc import Callable

from msgspec import Struct

_LONGEST = 40


class Prompt[Result](Struct):
    question: str
    on_confirm: Callable[[str], Result]  # It is given what was typed.
    typed: str | None = None  # A question of yes or no takes no text.
    confirm_label: str = "OK"

    @property
    def text(self) -> str:
        return self.question if self.typed is None else f"{self.question} {self.typed}_"

    def type(self, key: str) -> bool:
        """Returns whether the key was part of the answer."""
        if self.typed is None:
            return False
        if key == "backspace":
            self.typed = self.typed[:-1]
        elif len(key) == 1 or key == "space":
            self.typed = (self.typed + key.replace("space", " "))[:_LONGEST]
        else:
            return False
        return True
