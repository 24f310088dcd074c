"""Puts what `verify` found into words, and into JSON."""

import json
import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from frontends.cli.formatting import event_text
from frontends.cli.output import standing
from frontends.common.storage.files import shown
from td_rules.replay.checking.verify import Divergence, Verdict
from td_rules.replay.file.assertions import Failed
from td_rules.replay.file.reader import Replay
from td_rules.replay.playback import Refused
from td_rules.replay.results.standing import Standing, recorded_standing
from td_rules.text import counted

_STATUSES = ("ok", "diverged", "refused", "unreadable")
_MOST_FAILURES = 10


def describe(replay: Replay, verdict: Verdict, level: Path | None = None) -> str:
    """`level` is the file that it was played on, if not its own level."""
    fault, end = verdict.fault, Standing.of(verdict.game.view())
    if fault is None:
        commands = counted(len(replay.orders), "command")
        checked = (
            f"checked commands only ({commands}, no recorded events)"
            if replay.typed
            else f"{commands} and {counted(verdict.events, 'event')} agree"
        )
        if held := sum(map(len, replay.assertions.values())):
            checked += f", {counted(held, 'assertion holds', 'assertions hold')}"
        return f"{replay.source}: ok, {checked}; {standing(end)}"
    if isinstance(fault, Refused):
        said = [("before", event_text.event(event)) for event in verdict.before] + _refusal(fault)
    elif isinstance(fault, Failed):
        said = []
    else:
        said = event_text.parting(replay, fault, ("expected", "actual"))
    said += [("asserted", describe_failure(failure)) for failure in verdict.failed[:_MOST_FAILURES]]
    if not replay.typed:
        said.append(("ended", event_text.ending(recorded_standing(replay))))
    said.append(("now ends", event_text.ending(end)))
    if later := [refused for refused in verdict.refused if refused != fault]:
        count = counted(len(later), "later command")
        said.append(("now ends", f"without {count}, refused from line {later[0].order.line} on"))
    then, now = replay.header.rules, replay.header.level.world.revision
    if then != now:
        said.append(("rules", f"recorded under revision {then}; today's is {now}"))
    said.append(("open", watch_command(replay, fault.tick, level)))
    return "\n".join((f"{replay.source}: {_headline(fault)}", *event_text.entries(said)))


def describe_fault(fault: Refused) -> str:
    return "\n".join((_headline(fault), *event_text.entries(_refusal(fault))))


def describe_failure(failure: Failed) -> str:
    return f"line {failure.assertion.line}: {failure.reason}"


def watch_command(replay: Replay, tick: int, level: Path | None) -> str:
    # A name that starts with a dash would be taken for an option.
    file = f"./{replay.source}" if replay.source.startswith("-") else replay.source
    other = ("--level", shown(level)) if level else ()
    words = ("polyhold", "replay", "watch", file, "--at", str(tick), "--debug", *other)
    # The Windows command prompt does not know single quotes.
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _headline(fault: Divergence | Refused | Failed) -> str:
    place = f"wave {fault.wave}, tick {fault.tick}"
    if isinstance(fault, Refused):
        return f"refused at line {fault.order.line}, {place}"
    if isinstance(fault, Failed):
        return f"an assertion fails at line {fault.assertion.line}, {place}"
    return f"diverged in {place}"


def _refusal(fault: Refused) -> list[event_text.Entry]:
    return [("command", json.dumps(fault.order.command.to_json())), ("reason", fault.reason)]


def to_json(replay: Replay, verdict: Verdict, level: Path | None = None) -> dict[str, Any]:
    end, fault = Standing.of(verdict.game.view()), verdict.fault
    data: dict[str, Any] = {
        "file": replay.source,
        "status": "ok",
        "checked": "commands" if replay.typed else "events",
        "rules": {"recorded": replay.header.rules, "today": replay.header.level.world.revision},
        "end": asdict(end),
    }
    if fault is None:
        return data
    data |= {"wave": fault.wave, "tick": fault.tick, "before": verdict.before}
    if isinstance(fault, Refused):
        command = fault.order.command.to_json()
        data |= {"status": "refused", "command": command, "reason": fault.reason}
    elif isinstance(fault, Failed):
        data |= {"status": "failed", "line": fault.assertion.line, "reason": fault.reason}
    else:
        data |= {"status": "diverged", "expected": fault.expected, "actual": fault.actual}
    recorded = None if replay.typed else recorded_standing(replay)
    return data | {
        "recorded_end": recorded and asdict(recorded),
        "outcome_changed": recorded is not None and recorded.outcome != end.outcome,
        "refused_lines": [refused.order.line for refused in verdict.refused],
        "watch": watch_command(replay, fault.tick, level),
    }


def tally(results: Sequence[dict[str, Any]]) -> dict[str, int]:
    """Counts results, which are given in their JSON form."""
    counts = Counter(result["status"] for result in results)
    changed = sum(result.get("outcome_changed", False) for result in results)
    # `failed` is listed only where it occurs, since released scripts compare the whole summary.
    return dict.fromkeys(_STATUSES, 0) | counts | {"outcome_changed": changed}


def summary(results: Sequence[dict[str, Any]]) -> str:
    """Lists the files that failed. The one that failed soonest is first, as the one to debug."""
    lines, counts = [], tally(results)
    for result in sorted(results, key=lambda result: result.get("tick", -1)):
        if result["status"] == "unreadable":
            lines.append(f"{result['file']}: unreadable")
        elif result["status"] != "ok":
            place = f"wave {result['wave']}, tick {result['tick']}"
            lines.append(f"{result['file']}: {place}, {_cause(result)}")
        if result.get("outcome_changed"):
            then, now = (standing(Standing(**result[key])) for key in ("recorded_end", "end"))
            lines.append(f"  {then} -> {now}")
    totals = ", ".join(
        f"{counts[status]} {status}" for status in (*_STATUSES, "failed") if counts.get(status)
    )
    if counts["diverged"] or counts["refused"]:
        totals += f"; {counted(counts['outcome_changed'], 'outcome')} changed"
    return "\n".join((*lines, f"{counted(len(results), 'replay')}: {totals}"))


def _cause(result: dict[str, Any]) -> str:
    if result["status"] == "refused":
        return f"refused {result['command']['do']}"
    if result["status"] == "failed":
        return f"line {result['line']}: {result['reason']}"
    sides = filter(None, (result["expected"], result["actual"]))
    return event_text.value(min(sides, key=lambda event: event["tick"])["type"])
