"""Why enemies reached the heart."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from td_rules.events import Built, Event, Healed, Hit, Spend
from td_rules.plugin import Cause
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import GOLD, IslandState

_TELLING = 4  # A trait is blamed once it has undone one part in so many of the damage.


def causes(
    level: IslandLevel, state: IslandState, events: Sequence[Event], general: Sequence[Cause]
) -> Iterator[Cause]:
    heart = (level.path.cells[-1],)
    return (replace(c, why=next(_reasons(level, state, events, c)), cells=heart) for c in general)


def _reasons(
    level: IslandLevel, state: IslandState, events: Sequence[Event], cause: Cause
) -> Iterator[str]:
    """The most telling reason comes first."""
    breed, leaked, towers = level.enemies[cause.kind], set(cause.enemies), state.towers.values()
    hits = [event.damage for event in events if isinstance(event, Hit) and event.enemy in leaked]
    healed = sum(e.amount for e in events if isinstance(e, Healed) and e.enemy in leaked)
    dealt, blocked = sum(hits), len(hits) * breed.armour
    guns = [tower for tower in towers if level.tier_of(tower).damage]
    if not hits and not any(isinstance(event, Built) for event in events):
        if not guns:
            yield ", with no tower to shoot"
        if not any(level.path.covered(gun.cell, level.tier_of(gun).range) for gun in guns):
            yield ", since no tower reaches the path"
    if hits and _TELLING * healed >= dealt:
        yield f", healed of {100 * healed // dealt}% of your damage"
    if hits and _TELLING * blocked >= dealt + blocked:
        yield f", whose armour stopped {100 * blocked // (dealt + blocked)}% of your damage"
    sent = {group.enemy for group in level.waves[state.wave - 1].groups}
    if cause.kind not in sent:
        yield ", split off and not stopped in time"
    if not hits and any(isinstance(event, Hit) for event in events):
        yield ", never hit: your towers shot at others"
    if breed.frostproof and len(guns) < len(towers):
        yield f"{cause.why}, which frost does not slow"
    gold, cheapest = state.purse[GOLD], min((t[0].cost for t in level.towers.values()), default=0)
    has_room = len(towers) < len(level.board.stops)
    if has_room and gold >= cheapest > 0 and not any(isinstance(e, Spend) for e in events):
        yield f"{cause.why}, while {gold} gold lay unspent"
    yield f"{cause.why}: too little damage" if hits else cause.why
