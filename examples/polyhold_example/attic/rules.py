"""The attic's rules for one level are all that the game asks of a world."""

from collections.abc import Iterable

from polyhold_example.attic import building, flight
from polyhold_example.attic.gust import TILES, Gust, gust
from polyhold_example.attic.level import read_attic
from polyhold_example.attic.state import SILK, AtticState
from polyhold_example.attic.view import view_of
from td_rules import Refusal, View
from td_rules.plugin import Build, Cell, Choice, Command, Event, Plan, Rng, Sell, Table


class AtticRules:
    def __init__(self, top: Table) -> None:
        self.level = read_attic(top)
        self.wave_count = len(self.level.waves)
        self.goal = f"Web the gaps, and hold out to the end of wave {self.wave_count}."

    def set_up(self, seed: int) -> AtticState:
        purse, lives = {SILK: self.level.silk}, self.level.lives
        return AtticState(purse=purse, lives=lives, rng=Rng(seed), pegs=[], moths=[])

    def choices(self, state: AtticState, cell: Cell | None) -> Iterable[Choice]:
        yield from building.choices(self.level, state, cell)
        if cell is None:
            yield Choice("Gust", Gust(), note=f"Blows every moth back {TILES} tiles.")

    def plan(self, state: AtticState, command: Command) -> Plan | Refusal:
        match command:
            case Build(kind, at, None):
                return building.build(self.level, state, kind, at)
            case Sell(at, None):
                return building.sell(state, at)
            case Gust():
                return gust(state)
        return Refusal("Pegs are built and sold one at a time.")

    def tick(self, state: AtticState, events: list[Event]) -> bool:
        events += flight.spawn(self.level, state)
        events += flight.fly(self.level, state)
        return not (state.moths or self.level.waves[state.wave - 1].to_come(state.wave_tick))

    def view(self, state: AtticState) -> View:
        return view_of(self.level, state)
