"""`polyhold replay ...`."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from frontends.cli.commands.options import AsJson, LevelFile, Paths
from frontends.cli.formatting import verdicts
from frontends.cli.levels import named_level
from frontends.cli.output import Status, say, say_json, say_table, warn
from frontends.cli.progress import showing_progress
from frontends.cli.recordings import load as load
from frontends.cli.replay_paths import each_replay
from frontends.common.storage import files
from frontends.common.storage.run_store import Home
from frontends.common.storage.runs.run_names import ABANDONED, is_abandoned
from frontends.common.storage.runs.run_summary import summarize
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.replay.checking.verify import verify as verify_replay
from td_rules.replay.file.reader import Replay
from td_rules.replay.file.records import fields_of, row_to_json
from td_rules.replay.generation import difference_from_code
from td_rules.replay.playback import Refused, play
from td_rules.text import counted, name_of, plain, suggest

app = typer.Typer(
    help="List, watch, study, verify and update recorded runs.", rich_markup_mode=None
)
RUN_COLUMNS = ("played", "world", "level", "outcome", "wave", "lives")


def run_rows(home: Home) -> Iterator[tuple[Path, tuple[str, ...] | None]]:
    """A file that cannot be read gets a warning, and no row."""
    for path in home.paths():
        try:
            run = summarize(path)
            played = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
        except (BadInput, OSError) as error:
            warn(error)
            yield path, None
            continue
        level, wave = run.level, f"{run.wave}/{run.waves}"
        outcome = ABANDONED if is_abandoned(path) else run.outcome
        yield path, (played, level.world.name, level.name, outcome, wave, str(run.lives))


@app.command("list")
def list_runs() -> None:
    """List your recorded runs, the last one first."""
    home, unreadable = Home.find(), ("", "", "", "unreadable", "", "")
    if rows := [(*(row or unreadable), files.shown(path)) for path, row in run_rows(home)]:
        say_table((*RUN_COLUMNS, "file"), rows)
    else:
        warn(f"no runs yet in {files.shown(home.runs)}")


@app.command()
def verify(paths: Paths, level: LevelFile = None, as_json: AsJson = False) -> None:
    """Play replays again, and compare every event."""
    other = named_level(level) if level else None
    results: list[dict[str, Any]] = []
    rebalanced: Counter[Level] = Counter()

    def check(path: Path, _: Path) -> Status:
        replay = load(path)
        with showing_progress(replay.source, "verifying") as progress:
            verdict = verify_replay(replay, other, progress=progress)
        results.append(verdicts.to_json(replay, verdict, level))
        today = replay.header.level.bundled_namesake()
        finished = not other and verdict.game.view().over
        if finished and today and today.data != replay.header.level.data:
            rebalanced[today] += 1
        if not as_json:
            say(verdicts.describe(replay, verdict, level))
        genuine = bool(other) or _check_code(replay, results[-1], quiet=as_json)
        return Status.FINE if verdict.ok and genuine else Status.DIVERGED

    def failed(path: Path, error: BadInput) -> None:
        results.append({"file": files.shown(path), "status": "unreadable", "reason": str(error)})

    status = each_replay(paths, other, check, failed)
    if as_json:
        say_json({"replays": results, "summary": verdicts.tally(results)})
    elif len(results) > 1:
        say("\n" + verdicts.summary(results))
    for today, count in rebalanced.items():
        warn(
            f"{counted(count, 'finished run')} played on another version of {today.name}, since a "
            f"file holds its own level; for today's, add --level {today.slug}"
        )
    raise typer.Exit(status)


@app.command()
def events(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="TYPE", help="Only this type; repeatable.")
    ] = None,
) -> None:
    """Print the recorded events, one JSON object a line."""
    replay = load(file)
    header = replay.header
    known = {**fields_of(header.level.world), **(header.fields or {})}
    wanted = {name_of(typed) for typed in types or ()}
    for typed in sorted(wanted - known.keys()):
        raise BadInput(f"unknown event type `{plain(typed)}`; {suggest(typed, map(plain, known))}")
    found = [row_to_json(row, known) for row in replay.rows]
    refused = []
    if replay.typed:  # A typed file has no events of its own, so it is played for them.
        with showing_progress(replay.source, "playing") as progress:
            for step in play(replay, Game(header.level, header.seed), progress=progress):
                if isinstance(step, Refused):
                    refused.append(step)
                else:
                    found.append(step.to_json())
    for step in refused:
        warn(f"{replay.source}: {verdicts.describe_fault(step)}")
    say("".join(json.dumps(e) + "\n" for e in found if not wanted or e["type"] in wanted), end="")
    raise typer.Exit(Status.DIVERGED if refused else Status.FINE)


def _check_code(replay: Replay, result: dict[str, Any], *, quiet: bool) -> bool:
    """Returns false if the run's level has a code, and is not the level that the code names."""
    if not (code := replay.header.level.code):
        return True
    with showing_progress(str(code), "making the level", "step") as progress:
        difference = difference_from_code(replay.header, progress)
    result["code"] = {"code": str(code), "genuine": not difference}
    if not quiet:
        say(f"  NOT a run of {code}: {difference}" if difference else f"  it is a run of {code}")
    return not difference
