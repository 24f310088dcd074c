"""`polyhold replay report`."""

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.commands.options import AsJson
from frontends.cli.formatting import event_text
from frontends.cli.formatting.report_data import figures
from frontends.cli.output import say, say_json
from frontends.cli.recordings import audit_of, recording
from td_rules.replay.results.audit import Audit


def report(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    everything: Annotated[
        bool, typer.Option("--all", help="List every piece, not only those that did most.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show a run's ledger, its towers' worth, and charts."""
    replay, status = recording(file)
    audited = audit_of(replay)
    if as_json:
        say_json(figures(audited))
    else:
        from frontends.cli.formatting import report_tables, tables

        say("\n".join((replay.source, *event_text.entries(_heading(audited)))))
        tables.say_tables(
            report_tables.report(figures(audited), replay.header.level.world, everything)
        )
    raise typer.Exit(status)


def _heading(audited: Audit) -> list[event_text.Entry]:
    header = audited.replay.header
    world = header.level.world
    said = [
        ("level", f"{header.level.name} ({world.name}), seed {header.seed}"),
        ("ended", event_text.ending(audited.end)),
    ]
    if header.assists:
        said.append(("assists", event_text.value(", ".join(header.assists))))
    if header.rules != world.revision:
        said.append(("rules", f"revision {header.rules}, as recorded; today's is {world.revision}"))
    if audited.unrecorded:
        gaps = f"{', '.join(audited.unrecorded)}: not recorded, so left out of the figures"
        said += [("missing", line) for line in textwrap.wrap(gaps, 68)]
    return said
