"""Puts what `verify` found into words, and into JSON."""

import json
from typing import Any

from frontends.cli.output import standing
from td_rules.replay.playback import Refused
from td_rules.replay.reader import Replay
from td_rules.replay.verify import Divergence, Verdict
from td_rules.text import counted


def describe(replay: Replay, verdict: Verdict) -> str:
    end = standing(verdict.game.view())
    if verdict.fault is None:
        commands = counted(len(replay.orders), "command")
        checked = (
            f"checked commands only ({commands}, no recorded events)"
            if replay.typed
            else f"{commands} and {counted(verdict.events, 'event')} agree"
        )
        return f"{replay.source}: ok, {checked}; {end}"
    lines = [f"{replay.source}: {describe_fault(verdict.fault)}", f"  now ends  {end}"]
    then, now = replay.header.rules, replay.header.level.world.revision
    if then != now:
        lines.append(f"  recorded under rules revision {then}; today's is {now}")
    return "\n".join(lines)


def describe_fault(fault: Divergence | Refused) -> str:
    place = f"wave {fault.wave}, tick {fault.tick}"
    if isinstance(fault, Refused):
        return (
            f"refused at line {fault.order.line}, {place}\n"
            f"  command   {json.dumps(fault.order.command.to_json())}\n"
            f"  reason    {fault.reason}"
        )
    expected, actual = (
        json.dumps(e) if e else "nothing more" for e in (fault.expected, fault.actual)
    )
    return f"diverged in {place}\n  expected  {expected}\n  actual    {actual}"


def to_json(replay: Replay, verdict: Verdict) -> dict[str, Any]:
    view, fault = verdict.game.view(), verdict.fault
    data: dict[str, Any] = {
        "file": replay.source,
        "status": "ok",
        "checked": "commands" if replay.typed else "events",
        "end": {"phase": view.phase, "wave": view.wave, "lives": view.lives, "tick": view.tick},
    }
    if fault:
        data |= {"wave": fault.wave, "tick": fault.tick}
    if isinstance(fault, Refused):
        command = fault.order.command.to_json()
        data |= {"status": "refused", "command": command, "reason": fault.reason}
    elif fault:
        data |= {"status": "diverged", "expected": fault.expected, "actual": fault.actual}
    return data
