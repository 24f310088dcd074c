"""Why flags and castles were lost. Events name no lanes, so the wave's timetable supplies them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from td_rules import events as ev
from td_rules.plugin import Cause, Cell, counted, rectangle
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import SeasideState
from td_rules.worlds.seaside.systems import tide
from td_rules.worlds.seaside.systems.bursts import Due
from td_rules.worlds.seaside.systems.critters import Collapse
from td_rules.worlds.seaside.systems.eyes import has_sight
from td_rules.worlds.seaside.systems.fish import Marked

_MOST_LANES = 3  # More lanes than this are counted, and not named.
_OVERRUN = {"snail": ", ploughing on through castles", "fiddler": ", too fast for the castles"}


@dataclass
class _Critter:
    kind: str
    lane: int
    why: str  # This is what its lane lacked when it came.


@dataclass
class _Tally:
    tick: int
    lives: int = 0
    pieces: list[int] = field(default_factory=list)
    lanes: dict[int, int] = field(default_factory=dict)  # Each critter to blame has one.
    leaked: list[int] = field(default_factory=list)


def causes(
    level: SeasideLevel, state: SeasideState, events: Sequence[ev.Event], dues: Sequence[Due]
) -> Iterator[Cause]:
    wave = _Wave(level, state, dues)
    for number, event in enumerate(events):
        wave.hear(event, (events[n] for n in range(number + 1, len(events))))
    for (kind, why, expected), tally in wave.tallies.items():
        who = {"tide": "the tide", "beam": "your own beam"}.get(kind, "critters")
        if tally.lanes:
            name = kind.replace("_", " ")
            who = counted(len(tally.lanes), name, name if kind == "flying_fish" else "")
            why = f" in {_named(sorted(set(tally.lanes.values())))}{why}"
        yield Cause(
            who=who,
            why=why,
            kind=kind,
            tick=tally.tick,
            lives=tally.lives,
            enemies=tuple(tally.leaked),
            pieces=tuple(tally.pieces),
            cells=tuple((0, tally.lanes[critter]) for critter in tally.leaked),
            expected=expected,
        )


def _named(lanes: list[int]) -> str:
    if len(lanes) > _MOST_LANES:
        return f"{len(lanes)} lanes"
    *others, last = (str(lane + 1) for lane in lanes)
    return f"lanes {', '.join(others)} and {last}" if others else f"lane {last}"


class _Wave:
    """It keeps the castles and the channels of the state in step with the events."""

    def __init__(self, level: SeasideLevel, state: SeasideState, dues: Sequence[Due]) -> None:
        self._level, self._state, self._dues = level, state, iter(dues)
        self._line = tide.line(level, state)
        self._marked = {castle.id for castle in tide.doomed(state, self._line)}
        self._critters = {c.id: self._meet(c.kind, c.lane, c.mark) for c in state.critters}
        self.tallies: dict[tuple[str, str, bool], _Tally] = {}

    def hear(self, event: ev.Event, following: Iterator[ev.Event]) -> None:
        state, critters = self._state, self._critters
        match event:
            case ev.Spawn():
                critters[event.enemy] = self._meet(event.kind, next(self._dues).lane)
            case Marked():
                fish = critters[event.enemy]
                critters[event.enemy] = self._meet(fish.kind, fish.lane, event.tower)
            case ev.Kill() | ev.Retreat():
                del critters[event.enemy]
            case ev.Leak():
                tally = self._blame(event.enemy, event.tick)
                tally.lives += event.lives
                tally.leaked.append(event.enemy)
                del critters[event.enemy]
            case ev.Loss():
                self._tally("tide", self._why_the_tide(), event.tick).lives += event.lives
            case ev.Destroyed() if castle := state.castle(event.tower):
                self._felled(castle, event, following).pieces.append(castle.id)
                state.remove(castle)
            case ev.Built():
                self._build(event.tower, event.kind, (event.x, event.y))
            case ev.Upgraded() if castle := state.castle(event.tower):
                state.far_sight |= castle.kind == "eye"
                castle.tier = event.tier
                state.index.start_watching(castle)
            case Collapse():
                state.make_channel((event.x, event.y))

    def _build(self, id: int, kind: str, at: Cell) -> None:
        level, spec = self._level, self._level.castles[kind]
        cells = tuple(rectangle(at, (at[0] + spec.size[0] - 1, at[1] + spec.size[1] - 1)))
        aim = (level.columns, at[1]) if kind == "trebuchet" else None
        self._state.add(Castle(id, kind, cells, spec.cost, aim, spread=spec.spread))
        if tide.covers(self._state, tide.line(level, self._state), cells):
            self._marked.add(id)

    def _meet(self, kind: str, lane: int, mark: int = 0) -> _Critter:
        state = self._state
        near = list(state.index.attackers[lane].values())
        if kind == "flying_fish":
            columns = [castle.cells[0][0] for castle in near if castle.kind == "mortar"]
            prey = castle.cells[-1][0] if (castle := state.castle(mark)) else 0
            why = ", which no mortar covers" if not columns else ", while the mortars reloaded"
            if columns and max(columns) <= prey:
                why = ", with no mortar in front of the prey"
        elif not (guards := [castle for castle in near if castle.kind != "mortar"]):
            why = ", which no castle guards"
        elif kind == "sand_crab" and not any(has_sight(state, castle) for castle in guards):
            why = ", which no eye covers" if "eye" in self._level.castles else ", hidden while wet"
        else:
            why = _OVERRUN.get(kind, ", too much for the castles there")
        return _Critter(kind, lane, why)

    def _felled(self, castle: Castle, event: ev.Destroyed, following: Iterator[ev.Event]) -> _Tally:
        if event.cause == "beam":
            return self._tally("beam", ", which clears all in front of it", event.tick)
        if event.cause == "tide" and castle.id in self._marked:
            return self._tally("tide", ", as marked", event.tick, expected=True)
        if event.cause == "tide":
            return self._tally("tide", self._why_the_tide(), event.tick)
        if castle.kind == "wall":
            return self._tally("wall", ", which is what walls are for", event.tick, expected=True)
        # The critter that fells a castle leaves at once, unless it is a snail.
        lanes, critters = {lane for _, lane in castle.cells}, self._critters
        after = next((e for e in following if not isinstance(e, Collapse)), None)
        left = [after.enemy] if isinstance(after, ev.Retreat) and after.tick == event.tick else []
        snails = (id for id, critter in critters.items() if critter.kind == "snail")
        return self._blame(
            next(c for c in (*left, *snails) if critters[c].lane in lanes), event.tick
        )

    def _why_the_tide(self) -> str:
        if farther := self._line - tide.line(self._level, self._state):
            return f", {counted(farther, 'column')} past its line: channels grew"
        return ", whose line lay at the flags"

    def _blame(self, id: int, tick: int) -> _Tally:
        critter = self._critters[id]
        tally = self._tally(critter.kind, critter.why, tick)
        tally.lanes[id] = critter.lane
        return tally

    def _tally(self, kind: str, why: str, tick: int, *, expected: bool = False) -> _Tally:
        return self.tallies.setdefault((kind, why, expected), _Tally(tick))
