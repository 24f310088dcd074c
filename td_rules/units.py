"""State is integers only: thousandths of a tile, and ticks."""

from decimal import Decimal

TICKS_PER_SECOND = 20
MILLI = 1000
MAX_TICKS = 5_000_000  # No run may be longer.


def from_milli(value: int) -> str:
    return f"{Decimal(value) / MILLI:f}"


def from_ticks(ticks: int) -> str:
    return f"{Decimal(ticks) / TICKS_PER_SECOND:f}s"
