"""What a world must provide, and how installed worlds are found."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any, Protocol

from msgspec import Struct

from td_rules.actions import WorldAction
from td_rules.art import Art
from td_rules.commands import Command
from td_rules.entry_points import entry_names, load_entry
from td_rules.errors import BadInput
from td_rules.events import Event
from td_rules.explanations import Cause, Entry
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
    """These are one level's rules. All that changes in a run is in the state."""

    @property
    def goal(self) -> str: ...

    @property
    def wave_count(self) -> int: ...

    def set_up(self, seed: int) -> State: ...

    def choices(self, state: State, cell: Cell | None) -> Iterable[Choice]: ...

    def plan(self, state: State, command: Command) -> Plan | Refusal:
        """Nothing may change until the plan is carried out."""

    def tick(self, state: State, events: list[Event]) -> bool:
        """Runs one tick's systems, and says whether that ends the wave."""

    def view(self, state: State) -> View: ...


class Shortcuts[State: Run](ABC):
    """Rules may inherit this to answer a search sooner. The answers must agree with `plan`."""

    @abstractmethod
    def legal_commands(self, state: State) -> Iterable[Command]:
        """Gives what `Game.legal_commands` lists, once each, but for starting the wave."""

    @abstractmethod
    def bare_plan(self, state: State, command: Command) -> Plan | Refusal:
        """Plans as `plan` does, but may leave the overlays and deltas out of the preview."""


class Tactics[State: Run, Style: Struct](ABC):
    """Rules may inherit this to offer the planner and the hint larger moves than one command.

    A style is a frozen record of choices, such as how deep to dig. The search tries many styles
    and keeps what works, so no style has to suit every level.
    """

    @abstractmethod
    def styles(self) -> Sequence[Style]:
        """Gives a few unlike styles to start from, the most often useful first."""

    @abstractmethod
    def options(self) -> Mapping[str, Sequence[object]]:
        """Gives the values that are worth trying for each field of a style."""

    @abstractmethod
    def moves(self, state: State, style: Style) -> Iterator[Command]:
        """Gives what to do now. It is asked before each wave, and every fifth tick of one.

        Each command is carried out or passed over before the next is drawn, so the state shows
        what came of it. This must change nothing itself, and must end even if all are passed over.
        """

    def at_once(self, style: Style) -> Style:
        """A hint asks for moves at any tick, in this style. One that skips turns must not here."""
        return style


class Explanations[State: Run](ABC):
    """Rules may inherit this to say more than the view and the events tell by themselves."""

    @abstractmethod
    def almanac(self) -> Iterable[Entry]:
        """Gives this level's entries. A kind that is left out gets one from the view.

        An enemy's HP, bounty, cost in lives and first wave are added for it.
        """

    @abstractmethod
    def causes(
        self, state: State, events: Sequence[Event], general: Sequence[Cause]
    ) -> Iterable[Cause]:
        """Gives the causes of a wave's losses, in place of the `general` ones.

        The state is from just before the events. It is a copy, which may be changed.
        """


class Seat(Protocol):
    """A seat is the part of a game that a player can look at."""

    def view(self) -> View: ...

    def offers(self, cell: Cell | None = None) -> tuple[Offer, ...]: ...

    def legal_commands(self) -> tuple[Command, ...]: ...

    def accepts(self, command: Command) -> bool: ...

    def preview(self, command: Command) -> Preview | Refusal: ...


type Bot = Callable[[Seat], Command | None]


class Draft(Struct, frozen=True):
    """A generator gives a level's data, and commands that win it with seed 1."""

    data: Mapping[str, Any]  # Its `format`, `world`, `difficulty` and `code` are added for it.
    proof: tuple[tuple[int | None, Command], ...]  # Each has its `after`, as in a replay.


# It is given a seed and a difficulty. After every few milliseconds of work, it yields how many
# thousandths it has done.
type LevelGenerator = Callable[[int, str], Generator[int, None, Draft]]


class World(Struct, frozen=True, kw_only=True):
    protocol: int
    name: str
    revision: int  # A fix that knowingly breaks recorded runs raises it.
    commands: tuple[type[Command], ...]
    # These give its commands their keys, in the order of the help screen.
    actions: tuple[WorldAction, ...] = ()
    events: tuple[type[Event], ...]
    hideable: tuple[type[Event], ...] = ()  # These events may be marked as hidden.
    # This takes a wave's hidden enemies out of a state, for the outlook, and gives their number.
    drop_hidden: Callable[[Any, Any], int] | None = None
    bounty_currency: str
    life: tuple[str, str] = ("life", "lives")  # These are the singular and the plural.
    lives_are_pieces: bool = False  # If so, a life that is lost is a piece destroyed.
    piece: str = "tower"  # This is the word for a thing that is built.
    # The main level is first. Each other file's stem names that level in a player's records.
    level_files: tuple[Traversable, ...]
    read_level: Callable[[Table], Rules[Any]]
    bots: Mapping[str, Callable[[int], Bot]]  # Each is made from a seed.
    manual: tuple[str, ...]  # The help screen tells the rules in these few sentences.
    # Each text is said in wave 1 until its verb has been used. Braces name the action of a key.
    # For the mouse they name its button, or else what follows `{mouse}` is said in its place.
    first_steps: tuple[tuple[str, str], ...] = ()
    # Each tip is about a kind of piece (or ""). A later wave with no other news gets one.
    tips: tuple[tuple[str, str], ...] = ()
    # These slugs give the order on the first screen. Levels that are left out follow them.
    campaign: tuple[str, ...] = ()
    # These are levels as they were first released, each under the file name of today's version.
    released_files: tuple[Traversable, ...] = ()
    # This makes the data of "easy" or "hard" from a level's. Without it there is only Normal.
    at_difficulty: Callable[[Mapping[str, Any], str], Mapping[str, Any]] | None = None
    uses_seed: bool = True  # If not, every seed plays alike, and players are shown none.
    # Version 1 is first. A code names one of them, so none may ever change or be removed.
    generators: tuple[LevelGenerator, ...] = ()
    art: Art | None = None
    # The log tells a `destroyed` event of each of these causes in such words, about its `{piece}`.
    loss_texts: tuple[tuple[str, str], ...] = ()

    @property
    def verbs(self) -> tuple[str, ...]:
        return tuple(str(kind.__struct_config__.tag) for kind in self.commands)


@cache
def world_names() -> tuple[str, ...]:
    """The default is first. The rest go from Z to A, so the bundled ones grow ever richer."""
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
