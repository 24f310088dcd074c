"""Bots that show the seaside's balance. They see what a player sees, and no more."""

from collections.abc import Callable

from td_rules.world import Bot, Seat


def idle(seat: Seat) -> None:
    return None


BOTS: dict[str, Callable[[int], Bot]] = {"idle": lambda seed: idle}
