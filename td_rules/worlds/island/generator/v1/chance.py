"""Random choices, all drawn from the engine's own numbers."""

from collections.abc import Iterable

from td_rules.plugin import Rng


def between(rng: Rng, low: int, high: int) -> int:
    """Both ends are included."""
    return low + rng.below(high - low + 1)


def shuffled[T](rng: Rng, items: Iterable[T]) -> list[T]:
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in range(len(left))]
