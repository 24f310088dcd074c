"""Plays one wave on a copy of a beach, so that the same wave can be tried at another strength."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable

import msgspec

from td_rules import Refusal
from td_rules.events import Event
from td_rules.plugin import Build, Cell, Command, StartWave, Table, cannot_pay, settle
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.generator.v1.setting import Setting
from td_rules.worlds.seaside.generator.v1.tables import FISH, SAND_CRAB
from td_rules.worlds.seaside.generator.v1.waves import Wave
from td_rules.worlds.seaside.ground import BUILDABLE
from td_rules.worlds.seaside.level import read_seaside
from td_rules.worlds.seaside.rules import SeasideRules
from td_rules.worlds.seaside.state import SAND, SeasideState
from td_rules.worlds.seaside.systems import tide

type Work[T] = Generator[None, None, T]  # It yields after every few milliseconds.
type Orders = list[tuple[int | None, Command]]

TURN_TICKS = 5  # A player who acts in a wave does so this often.
_TICKS_A_SLICE = 100
_PLAY_SEED = 1


class WaveRules:
    """These are the rules of a level that has only this wave, and what the player sees of it."""

    def __init__(self, setting: Setting, wave: Wave) -> None:
        data = {"format": 2, **setting.data, "waves": [wave.data()]}
        self.rules = SeasideRules(Table(data, "", []))
        self.level = read_seaside(Table(data, "", []))
        self.coming = [Counter[str]() for _ in range(self.level.lanes)]
        for burst in wave.bursts:
            if burst.kind != SAND_CRAB:
                self.coming[burst.lane][burst.kind] += burst.size
        self.has_unseen = any(burst.kind == SAND_CRAB for burst in wave.bursts)
        self.walkers = [counts.total() - counts[FISH] for counts in self.coming]
        lanes = [y for y, count in enumerate(self.walkers) if count or self.has_unseen]
        self.busy = sorted(lanes, key=lambda y: -self.walkers[y])  # Walkers may take these lanes.


class Trial:
    """With no earlier state, it starts from the level's opening."""

    def __init__(self, wave: WaveRules, before: SeasideState | None) -> None:
        self.wave, self.level = wave, wave.level
        self.state = wave.rules.set_up(_PLAY_SEED) if before is None else _copy(before)
        self.orders: Orders = []

    def apply(self, command: Command) -> bool:
        state = self.state
        plan = self.wave.rules.plan(state, command)
        if isinstance(plan, Refusal) or cannot_pay(state, plan.preview):
            return False
        list(plan.carry_out())
        settle(state, plan.preview)
        self.orders.append((state.wave_tick if state.phase == "wave" else None, command))
        return True

    def run(self, take_turn: Callable[[], None] | None = None) -> Work[None]:
        state, tick, events = self.state, self.wave.rules.tick, list[Event]()
        self.orders.append((None, StartWave()))
        state.phase, state.wave_tick = "wave", 0
        while True:
            state.tick += 1
            state.wave_tick += 1
            if tick(state, events) or not state.lives:
                break
            if take_turn and state.wave_tick % TURN_TICKS == 0:
                take_turn()
            if state.wave_tick % _TICKS_A_SLICE == 0:
                yield
        state.phase = "build"
        yield

    def affords(self, kind: str, spare: int = 0) -> bool:
        sold = self.level.castles.get(kind)
        return sold is not None and sold.cost + spare <= self.state.purse[SAND]

    def build(self, kind: str, spots: Iterable[Cell], spare: int = 0) -> bool:
        """Builds on the first spot that is allowed, and where no beam would destroy a castle."""
        if not self.affords(kind, spare):
            return False
        free = (spot for spot in spots if self.is_free(spot) and self._suits_beams(kind, spot))
        return any(self.apply(Build(kind, spot)) for spot in free)

    def is_free(self, cell: Cell) -> bool:
        state = self.state
        on_sand = state.on_beach(cell) and state.ground_at(cell) in BUILDABLE
        return on_sand and state.castle_at(cell) is None

    def front(self, lane: int) -> int:
        """Gives the first column from the sea that can be built on, or 0 if there is none."""
        ground = self.state.ground[lane]
        return next((x for x in range(self.level.columns, 0, -1) if ground[x] in BUILDABLE), 0)

    def tide_line(self, dug: Iterable[Cell] = ()) -> int:
        return tide.line(self.level, self.state, dug)

    def castles(self, kind: str, lane: int | None = None) -> list[Castle]:
        """Lists those of a kind by age, on the whole beach or with their top in one lane."""
        return [c for c in self.state.castles if c.kind == kind and lane in (None, c.cells[0][1])]

    def _suits_beams(self, kind: str, spot: Cell) -> bool:
        (x, y), (width, height) = spot, self.level.castles[kind].size
        if kind == "beam":
            is_clear = not self.state.castles_in(y, x + width) and not self.castles("beam", y)
            return is_clear and self.is_free((x + 1, y)) and self._lasts(spot, (x + 1, y))
        beams = (beam.cells[0] for beam in self.castles("beam"))
        return not any(y <= lane < y + height and column < x for column, lane in beams)

    def _lasts(self, *tiles: Cell) -> bool:
        return not tide.covers(self.state, self.tide_line(), tiles)


def _copy(state: SeasideState) -> SeasideState:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=SeasideState)
