"""`polyhold replay diff`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from frontends.cli.commands.options import AsJson
from frontends.cli.formatting import event_text
from frontends.cli.formatting.report_data import Figures, figures
from frontends.cli.output import Status, say, say_json
from frontends.cli.recordings import audit_of, recording
from td_rules.replay.checking.compare import Comparison, compare
from td_rules.replay.file.reader import Replay


def diff(
    first: Annotated[Path, typer.Argument(metavar="A")],
    second: Annotated[Path, typer.Argument(metavar="B")],
    as_json: AsJson = False,
) -> None:
    """Show where two runs first differ, and both ledgers."""
    (a, status_a), (b, status_b) = recording(first), recording(second)
    found = compare(a, b)
    runs = figures(audit_of(a)), figures(audit_of(b))
    if as_json:
        say_json(_to_json(found, *runs))
    else:
        say("\n".join(_describe(found, a, b)))
        if found.differs:
            from frontends.cli.formatting import report_tables, tables

            tables.say_tables(report_tables.side_by_side(*runs, a.header.level.world))
    raise typer.Exit(max(status_a, status_b, Status.DIVERGED if found.differs else Status.FINE))


def _describe(found: Comparison, a: Replay, b: Replay) -> list[str]:
    said = [("A", a.source), ("A", event_text.ending(found.ends[0]))]
    said += [("B", b.source), ("B", event_text.ending(found.ends[1]))]
    said += event_text.a_few("set-up", [event_text.setting(change) for change in found.settings])
    one_sided = [f"{event_text.value(name)}, which only one records" for name in found.uncompared]
    said += event_text.a_few("skipped", one_sided)
    lines = ["The runs differ." if found.differs else "The runs agree.", *event_text.entries(said)]
    if found.orders:
        lines += ["", "First different command"]
        lines += event_text.entries(zip("AB", map(event_text.order, found.orders), strict=True))
    if parted := found.events:
        lines += ["", f"First different event: wave {parted.wave}, tick {parted.tick}"]
        lines += event_text.entries(event_text.parting(a, parted, ("A", "B")))
    return lines


def _to_json(found: Comparison, a: Figures, b: Figures) -> dict[str, Any]:
    command = event = None
    if found.orders:
        orders = (order and event_text.order_json(order) for order in found.orders)
        command = dict(zip("ab", orders, strict=True))
    if parted := found.events:
        place = {"wave": parted.wave, "tick": parted.tick, "before": parted.before}
        event = place | {"a": parted.expected, "b": parted.actual}
    return {
        "differs": found.differs,
        "settings": [asdict(change) for change in found.settings],
        "uncompared": found.uncompared,
        "command": command,
        "event": event,
        "a": a,
        "b": b,
    }
