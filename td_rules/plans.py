"""Answers to a command. Offers, previews and results all come from one plan, so they agree."""

from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct

from td_rules.commands import Command
from td_rules.events import Event
from td_rules.grid import Cell
from td_rules.view import Overlay, Stat

# The player points at a command's `at`, its `at` and `to`, or ("target") its `to` alone.
type Aim = Literal["nothing", "cell", "line", "rectangle", "target"]


class Delta(Struct, frozen=True):
    name: str
    before: str  # It is empty for something new.
    after: str


class Preview(Struct, frozen=True):
    price: int = 0  # It is negative when the player is paid.
    currency: str = ""
    footprint: tuple[Cell, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    deltas: tuple[Delta, ...] = ()
    warning: str = ""  # This tells what the command would cost besides its price.
    earns: bool = False  # The pay is new income, not a refund.
    confirm: bool = False  # The player is shown the footprint and the warning, and is asked again.


class Refusal(Struct, frozen=True):
    reason: str  # The player reads this sentence.
    preview: Preview = Preview()  # It shows what would have been, as far as that is known.
    # A discreet refusal is shown only once it is tried, or pointing would find what is hidden.
    discreet: bool = False


class Plan(Struct, frozen=True):
    """A plan is a command that the world allows. The game checks the price, and settles it."""

    preview: Preview
    carry_out: Callable[[], Iterable[Event]]


class Choice(Struct, frozen=True):
    """A choice is a command that a world thinks worth listing, allowed or not."""

    label: str
    command: Command
    aim: Aim = "nothing"
    note: str = ""
    page: str = ""  # A world may sort its shop into named pages.
    lock: str = ""  # This says in a word or two what a locked piece waits for.
    hindrance: str = ""  # This says in a word or two why it is refused, if not for its price.


class Offer(Choice, frozen=True, kw_only=True):
    preview: Preview
    refusal: str | None
    discreet: bool = False  # An offer is discreet if its refusal is.


def deltas(before: Iterable[Stat], after: Iterable[Stat]) -> tuple[Delta, ...]:
    old = {stat.name: stat.value for stat in before}
    return tuple(Delta(stat.name, old.get(stat.name, ""), stat.value) for stat in after)
