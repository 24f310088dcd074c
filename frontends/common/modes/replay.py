"""Moving through time: seeking in a recording, and the debugger's steps. Stores nothing."""

import re

from frontends.common.controller import Controller
from frontends.common.input.prompt import Prompt
from frontends.common.modes.event_log import Line
from frontends.common.modes.replay_player import Projector
from td_rules.errors import BadInput
from td_rules.events import Event
from td_rules.levels.level import Level
from td_rules.replay.reader import Replay
from td_rules.replay.timeline import Timeline
from td_rules.replay.verify import Divergence, verify
from td_rules.units import TICKS_PER_SECOND

SEEK = "seek:"  # With a tick, the action of a click on the timeline.
_WAYS = {"back": -1, "on": 1}
_LONGEST_RUN = 3600 * TICKS_PER_SECOND


def watch(c: Controller, replay: Replay, level: Level | None = None, at: int = 0) -> None:
    """The second before `at` is played, so that shots and effects are under way."""
    timeline = Timeline(replay, level)
    if at > timeline.ticks:
        raise BadInput(f"{replay.source} ends at tick {timeline.ticks}, before tick {at}")
    fault = verify(replay, level).fault if c.debugger else None
    c.watch(Projector(timeline, fault if isinstance(fault, Divergence) else None))
    goal = timeline.at_tick(at)
    if isinstance(fault, Divergence) and fault.tick == at:  # It may be a command's event.
        actual = fault.actual
        near = timeline.next_event(max(0, goal - 1), 1, lambda event: event.to_json() == actual)
        goal = near or goal
    seek(c, timeline.at_tick(at - TICKS_PER_SECOND))
    while timeline.moment(c.game) < goal:
        before = c.view
        c.effects.age(1 / TICKS_PER_SECOND)
        c.publish(timeline.step(c.game), before)
    if c.debugger:
        c.pace.hold()
    for refused in timeline.refused[:1]:
        c.notice = Line(f"Line {refused.order.line} is now refused: {refused.reason}", "bad")


def seek(c: Controller, moment: int) -> None:
    if c.projector:
        c.projector.timeline.seek(c.game, moment)
        c.jumped()


def act(c: Controller, action: str) -> bool:
    """False if the action is none of these, or has no meaning now."""
    if c.debugger and action == "debugger":
        c.debugger.showing = not c.debugger.showing
    elif c.debugger and action == "filter":
        c.prompt = Prompt("filter", "Filter (hit, -shot, #4):", c.debugger.filter)
    elif c.projector:
        return _in_recording(c, c.projector.timeline, action)
    elif c.debugger and action in ("tick_on", "event_on") and c.playing:
        c.pace.hold()
        c.notice = None if c.phase == "wave" else Line("Ticks run only during a wave.")
        c.run(1 if action == "tick_on" else _LONGEST_RUN, c.debugger.wants)
    else:
        return False
    return True


def answer(c: Controller, prompt: Prompt) -> None:
    typed = (prompt.typed or "").strip()
    if prompt.purpose == "filter" and c.debugger:
        if trouble := c.debugger.set_filter(typed, c.game.level.world):
            c.notice = Line(trouble, "bad")
    elif c.projector and typed:
        _go_to(c, c.projector.timeline, typed)


def _in_recording(c: Controller, timeline: Timeline, action: str) -> bool:
    now, (unit, _, word) = timeline.moment(c.game), action.partition("_")
    way = _WAYS.get(word, 0)
    if action == "go_to":
        c.prompt = Prompt("go_to", "Go to a tick, or to a wave such as w5:", "")
    elif action == "take_over" and c.playing:
        c.take_over()
        c.notice = c.notice or Line("You are playing, into a new file.", "good")
    elif action == "restart":
        seek(c, 0)
    elif action.startswith(SEEK):
        seek(c, timeline.at_tick(int(action.removeprefix(SEEK))))
    elif unit == "wave" and way:
        seek(c, timeline.next_wave(now, way))
    elif unit == "tick" and way:
        seek(c, timeline.at_tick(c.view.tick + way))
        c.pace.hold()
    elif unit == "event" and way:
        moment = timeline.next_event(now, way, c.debugger.wants if c.debugger else _is_seen)
        seek(c, now if moment is None else moment)
        c.pace.hold()
        c.notice = Line("No such event that way.") if moment is None else None
    else:
        return False
    return True


def _go_to(c: Controller, timeline: Timeline, typed: str) -> None:
    match = re.fullmatch(r"(w[ave]*)? *([0-9]+)", typed.lower())
    wave, number = (bool(match[1]), int(match[2])) if match else (False, -1)
    if wave and 1 <= number <= len(timeline.waves):
        seek(c, timeline.waves[number - 1])
    elif not wave and 0 <= number <= timeline.ticks:
        seek(c, timeline.at_tick(number))
        c.pace.hold()
    else:
        spans = f"ticks 0 to {timeline.ticks}, and waves w1 to w{len(timeline.waves)}"
        c.notice = Line(f"This recording has {spans}.", "bad")


def _is_seen(event: Event) -> bool:
    return not event.hidden
