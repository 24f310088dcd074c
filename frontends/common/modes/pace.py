"""Turns real time into ticks. A higher speed is more ticks a second, never a longer tick."""

from td_rules.units import TICKS_PER_SECOND

SPEEDS = (0.5, 1, 2, 4, 8, 16)
_LONGEST_FRAME = 0.25  # After a stall the game falls behind, rather than lurch ahead.


class Pace:
    def __init__(self) -> None:
        self.speed: float = 1
        self.paused = False
        self._owed = 0.0

    @property
    def between_ticks(self) -> float:
        """How far, from 0 to 1, the picture has come from the last tick but one to the last."""
        return self._owed

    def ticks_in(self, seconds: float) -> int:
        self._owed += min(seconds, _LONGEST_FRAME) * TICKS_PER_SECOND * self.speed
        ticks = int(self._owed + 1e-9)  # Thirtieths of a second do not add up exactly.
        self._owed = max(0.0, self._owed - ticks)
        return ticks

    def hold(self) -> None:
        """Pauses with the picture exactly at the last tick."""
        self.paused, self._owed = True, 0.999

    def pause(self, paused: bool = True) -> None:
        self.paused = paused

    def set_speed(self, speed: float) -> None:
        self.speed = SPEEDS[SPEEDS.index(speed)]  # So 2.0 is shown as 2.

    def toggle(self) -> None:
        self.speed = 2 if self.speed == 1 else 1

    def shift(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + steps))]
