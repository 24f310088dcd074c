"""The timeline of a recording, and the buttons that move along it."""

from functools import lru_cache

from msgspec import Struct

from frontends.common.modes.replay import ReplayMode
from frontends.common.modes.replay_player import ReplayPlayer
from frontends.common.presenters.buttons import Button, button
from td_rules.events import Leak, Loss, WaveStart

# Of each pair, only the second has a label.
_ACTIONS = ("wave_back", "wave_on", "event_back", "event_on", "tick_back", "tick_on", "go_to")


class TimelineMarks(Struct, frozen=True, cache_hash=True):
    """All of these are ticks."""

    length: int
    waves: tuple[int, ...]
    leaks: tuple[int, ...]
    faults: tuple[int, ...]  # Today's rules disagree with the recording at these.


class TimelineBar(Struct, frozen=True):
    marks: TimelineMarks
    tick: int
    buttons: tuple[Button, ...]


def present_timeline(mode: ReplayMode) -> TimelineBar:
    buttons = tuple(button(mode.keys, action) for action in _ACTIONS)
    return TimelineBar(_marks(mode.player), mode.view.tick, buttons)


@lru_cache(maxsize=1)
def _marks(player: ReplayPlayer) -> TimelineMarks:
    timeline = player.timeline
    faults = [refused.tick for refused in timeline.refused]
    if player.divergence:
        faults.append(player.divergence.tick)
    return TimelineMarks(
        timeline.ticks,
        tuple(event.tick for event in timeline.events if isinstance(event, WaveStart)),
        tuple(event.tick for event in timeline.events if isinstance(event, Leak | Loss)),
        tuple(faults),
    )
