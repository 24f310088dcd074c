"""The engine's own random numbers (SplitMix64), since Python's may change between versions."""

from collections.abc import Sequence

from msgspec import Struct

_MASK = 2**64 - 1


class Rng(Struct):
    state: int

    def __post_init__(self) -> None:
        self.state &= _MASK

    def below(self, bound: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) % bound

    def pick[T](self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]
