"""Ways to draw from a seed."""

from collections.abc import Iterable

from td_rules.plugin import Rng


def fork(rng: Rng) -> Rng:
    """Gives a generator of its own, so that its draws do not move those that follow."""
    return Rng(rng.below(2**64))


def between(rng: Rng, low: int, high: int) -> int:
    """Both ends may be drawn."""
    return low + rng.below(high - low + 1)


def shuffled[T](rng: Rng, items: Iterable[T]) -> list[T]:
    left = list(items)
    return [left.pop(rng.below(count)) for count in range(len(left), 0, -1)]
