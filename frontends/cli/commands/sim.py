"""`polyhold sim`."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.commands.options import AsJson, Difficulty, LevelFile, Seed, World
from frontends.cli.jobs import Ending, Trial, playing
from frontends.cli.levels import named_level
from frontends.cli.output import say, say_json, say_table
from frontends.cli.own_bots import bot_name, make_bot
from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.replay.file.reader import MAX_REPLAY_BYTES, MAX_SEED
from td_rules.text import counted

_MOST_JOBS = 256
_BAR_WIDTH = 40


def sim(
    world: World = None,
    bot: Annotated[
        str,
        typer.Option(
            metavar="NAME", help="One of the world's bots, `planner`, FILE.py:NAME or MODULE:NAME."
        ),
    ] = "good",
    runs: Annotated[int, typer.Option(metavar="N", min=1, help="Seeds count up from --seed.")] = 1,
    seed: Seed = 1,
    level: LevelFile = None,
    jobs: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_JOBS, help="Play this many runs at once.")
    ] = 1,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each run's replay there.")
    ] = None,
    as_json: AsJson = False,
    difficulty: Difficulty = None,
) -> None:
    """Let a bot play whole runs."""
    chosen = named_level(level, world, difficulty)
    if seed + runs - 1 > MAX_SEED:
        raise BadInput(f"the last run's seed would be over the limit of {MAX_SEED}")
    make_bot(chosen.world, bot, seed)  # An unknown bot is refused before any job starts.
    trial, endings = Trial(chosen, bot, record is not None), []
    with playing(trial, range(seed, seed + runs), min(jobs, runs)) as played, _bar(runs) as advance:
        for ending, replay in played:
            if record:
                _keep(record / f"{chosen.world.name}-{bot_name(bot)}-{ending.seed}.jsonl", replay)
            endings.append(ending)
            advance()
    if as_json:
        say_json({"runs": [ending._asdict() for ending in endings]})
        return
    say_table(Ending._fields, endings)
    if runs > 1:
        _chart(endings)
    wins = sum(ending.outcome == "victory" for ending in endings)
    say(f"{bot_name(bot)} won {wins} of {counted(runs, 'run')}")


@contextmanager
def _bar(runs: int) -> Iterator[Callable[[], None]]:
    """Shows a progress bar where someone is watching, and yields the way to advance it."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Runs", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=runs)
        yield lambda: progress.advance(task)


def _chart(endings: list[Ending]) -> None:
    """Draws a bar for each wave in which a run was lost, and one for the wins."""
    lost = sorted(ending.wave for ending in endings if ending.outcome != "victory")
    counts = Counter(f"wave {wave}" for wave in lost)
    counts["victory"] = len(endings) - len(lost)
    most, block = max(counts.values()), "█" if str(sys.stdout.encoding).lower() == "utf-8" else "#"
    rows = [(end, count, block * ceil(_BAR_WIDTH * count / most)) for end, count in counts.items()]
    say("")
    say_table(("ended in", "runs", ""), rows)
    say("")


def _keep(path: Path, replay: bytes) -> None:
    if len(replay) > MAX_REPLAY_BYTES:
        raise BadInput(f"{files.shown(path)} would be over the limit of 64 MB for a replay")
    try:
        files.create_numbered(path, replay)
    except OSError as error:
        raise BadInput(f"cannot write {files.shown(path)}: {files.cause(error)}") from None
