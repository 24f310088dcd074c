"""Random choices, made from the engine's own random numbers."""

from collections.abc import Iterable

from td_rules.plugin import Rng


def between(rng: Rng, least: int, most: int) -> int:
    return least + rng.below(most - least + 1)


def chance(rng: Rng, percent: int) -> bool:
    return rng.below(100) < percent


def shuffled[T](rng: Rng, items: Iterable[T]) -> list[T]:
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in range(len(left))]


def fork(rng: Rng) -> Rng:
    """Gives a stream of its own, so that how much one part draws does not move the next."""
    return Rng(rng.below(2**64))
