"""Why crops were eaten and walls broken."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from td_rules.events import Destroyed, Event, Hit
from td_rules.plugin import Cause, counted
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.kinds import WALL_BREAKERS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState
from td_rules.worlds.farm.systems.hives import Fed, hungry


def causes(
    level: FarmLevel, state: FarmState, events: Sequence[Event], general: Sequence[Cause]
) -> Iterator[Cause]:
    walls = {piece for cause in general for piece in cause.pieces}
    for cause in general:
        if cause.enemies:
            yield replace(cause, why=next(_reasons(level, state, events, cause, walls)))
        elif cause.kind == "termite":
            yield replace(cause, why=", which chew all walls on their road")
        else:
            yield replace(cause, why=", as smashing was quicker than walking")


def _reasons(
    level: FarmLevel, state: FarmState, events: Sequence[Event], cause: Cause, walls: set[int]
) -> Iterator[str]:
    """The most telling reason comes first."""
    earlier, leaked = [event for event in events if event.tick <= cause.tick], set(cause.enemies)
    fed = {event.tower for event in earlier if isinstance(event, Fed)}
    if unfed := sum(hive.id not in fed for hive in hungry(level, state)):
        yield f", while {counted(unfed, 'hive')} went hungry"
    if broken := sum(isinstance(e, Destroyed) and e.tower in walls for e in earlier):
        yield f"{cause.why}, after {counted(broken, 'wall')} fell"
    if holes := sum(piece.rubble for piece in state.pieces):
        yield f"{cause.why}, past {counted(holes, 'unrepaired wall')}"
    if not any(isinstance(event, Hit) and event.enemy in leaked for event in events):
        armed = any(level.version(piece).damage for piece in state.pieces)
        yield ", never hit: out of range, or too many" if armed else ", with no defence built"
    if cause.kind in WALL_BREAKERS:
        yield f"{cause.why}: too little damage"
    field = survey(level, state).field
    steps = min(field[start] for start in places(level, state, state.wave))
    yield f"{cause.why}; shortest route: {counted(steps, 'step')}"
