"""What a world must provide, and how installed worlds are found."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any, Protocol

from msgspec import Struct

from td_rules.actions import WorldAction
from td_rules.commands import Command
from td_rules.entry_points import entry_names, load_entry
from td_rules.errors import BadInput
from td_rules.events import Event
from td_rules.grid import Cell
from td_rules.levels.table import Table
from td_rules.plans import Choice, Offer, Plan, Preview, Refusal
from td_rules.run import Run
from td_rules.text import name_of, plain, suggest
from td_rules.view import View

PROTOCOL = 1
DEFAULT_WORLD = "island"
_GROUP = "polyhold.worlds"


class Rules[State: Run](Protocol):
    """One level's rules. All that changes in a run is in the state."""

    @property
    def goal(self) -> str: ...

    @property
    def wave_count(self) -> int: ...

    def set_up(self, seed: int) -> State: ...

    def choices(self, state: State, cell: Cell | None) -> Iterable[Choice]: ...

    def plan(self, state: State, command: Command) -> Plan | Refusal:
        """Must change nothing until the plan is carried out."""

    def tick(self, state: State, events: list[Event]) -> bool:
        """Runs one tick's systems; true when that ends the wave."""

    def view(self, state: State) -> View: ...


class Seat(Protocol):
    """The part of a game that a player can look at."""

    def view(self) -> View: ...

    def offers(self, cell: Cell | None = None) -> tuple[Offer, ...]: ...

    def preview(self, command: Command) -> Preview | Refusal: ...


type Bot = Callable[[Seat], Command | None]


class World(Struct, frozen=True, kw_only=True):
    protocol: int
    name: str
    revision: int  # Raised by any fix that changes events.
    commands: tuple[type[Command], ...]
    # The keys of its commands, in the order of the help screen.
    actions: tuple[WorldAction, ...] = ()
    events: tuple[type[Event], ...]
    hideable: tuple[type[Event], ...] = ()  # The events that may be marked as hidden.
    # Takes this wave's hidden enemies out of a state, for the outlook, and gives their number.
    drop_hidden: Callable[[Any, Any], int] | None = None
    bounty_currency: str
    life: tuple[str, str] = ("life", "lives")  # What one, and several, are called.
    lives_are_pieces: bool = False  # So a life that is lost is a piece destroyed.
    piece: str = "tower"  # What a thing that is built is called.
    # The main one first. Each other file's stem names that level in a player's records.
    level_files: tuple[Traversable, ...]
    read_level: Callable[[Table], Rules[Any]]
    bots: Mapping[str, Callable[[int], Bot]]  # Each is made from a seed.
    manual: tuple[str, ...]  # The rules in a few sentences, for the help screen.
    # A verb, and what to say in wave 1 until it has been used. Braces name the action of a key.
    first_steps: tuple[tuple[str, str], ...] = ()
    # A kind of ware (or ""), and what to say about it. Each later wave with no other news gets one.
    tips: tuple[tuple[str, str], ...] = ()

    @property
    def verbs(self) -> tuple[str, ...]:
        return tuple(str(kind.__struct_config__.tag) for kind in self.commands)


@cache
def world_names() -> tuple[str, ...]:
    """The default, and then from Z to A, which puts the bundled ones from simplest to richest."""
    names = entry_names(_GROUP)
    return tuple(sorted(names, key=lambda name: (name == DEFAULT_WORLD, name), reverse=True))


@cache
def find_world(typed: str) -> World:
    name = name_of(typed)
    if name not in world_names():
        raise BadInput(f"unknown world `{plain(typed)}`; {suggest(typed, world_names())}")
    world = load_entry(_GROUP, name, "world", World, PROTOCOL)
    if world.name != name:
        raise BadInput(f"the world `{name}` calls itself `{plain(world.name)}`; the two must agree")
    if not (name.isascii() and name.isidentifier()):  # It becomes part of file and module names.
        raise BadInput(f"the world `{name}` must be named with letters, digits and underscores")
    return world
