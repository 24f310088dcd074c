"""`polyhold level solve`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from frontends.cli.commands.options import AsJson, Difficulty, Seed
from frontends.cli.levels import named_level
from frontends.cli.output import say, say_json, warn
from frontends.cli.recordings import check_is_new, write_new
from td_rules.bots.attempt import Attempt
from td_rules.bots.margins import margin_of
from td_rules.bots.planner import PLANNER_STEPS, Planner
from td_rules.bots.runner import PlannerBot, play_out
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.stars import rate

_MOST_STEPS = 100 * PLANNER_STEPS  # This is so many that `--seconds` all but always comes first.
_MOST_SECONDS = 24 * 3600
_LOG_SECONDS = 5


def solve(
    level: Annotated[
        Path,
        typer.Argument(metavar="LEVEL", help="A level file, or a bundled or added level's slug."),
    ],
    seed: Seed = 1,
    seconds: Annotated[
        float, typer.Option(metavar="N", help="Stop searching after this long.")
    ] = 60,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the best run there.")
    ] = None,
    as_json: AsJson = False,
    difficulty: Difficulty = None,
) -> None:
    """Search for a win, and show how close each wave was. Exits 1 if it finds none."""
    from frontends.cli.formatting import solution  # It imports rich, which is slow.

    if not 0 < seconds <= _MOST_SECONDS:
        raise BadInput(f"--seconds must be more than 0, and at most {_MOST_SECONDS}")
    game = RecordedGame(named_level(level, difficulty=difficulty), seed)
    if record:
        check_is_new(record)
    began = perf_counter()
    best = _search(Game(game.level, seed), seconds)
    took, won = perf_counter() - began, bool(best and best.won)
    margins = [margin_of(wave) for wave in best.waves] if best else []
    if best and (won or record):
        play_out(game, PlannerBot(best))
    stars = rate(game).stars
    if as_json:
        say_json(solution.as_data(won, stars, margins))
    else:
        solution.say_chart(game.level, margins)
        say(solution.verdict(game.level, seed, stars, margins, took))
    if record:
        write_new(record, game.content())
    raise typer.Exit(0 if won else 1)


def _search(game: Game, seconds: float) -> Attempt | None:
    from frontends.cli.workers import workers

    planner, began = Planner(game, _MOST_STEPS), perf_counter()

    def go_on() -> bool:
        show(perf_counter() - began, planner.best)
        return perf_counter() - began < seconds

    # The workers are forked before the progress bar starts its thread.
    with workers(go_on) as run, _progress(game, seconds) as show:
        while not planner.done and go_on():
            planner.take(run(planner.tasks()))
    return planner.best


@contextmanager
def _progress(game: Game, seconds: float) -> Iterator[Callable[[float, Attempt | None], None]]:
    """A terminal gets a bar, and a log gets a line every few seconds."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    from frontends.cli.formatting.solution import so_far

    terminal, logged = sys.stderr.isatty(), 0
    bar = Progress(
        BarColumn(20),
        "{task.description}",
        console=Console(stderr=True),
        transient=True,
        disable=not terminal,
    )
    task = bar.add_task("", total=seconds)

    def show(passed: float, best: Attempt | None) -> None:
        nonlocal logged
        text = f"{passed:.0f} of {seconds:g} s: {so_far(game.level, best)}"
        bar.update(task, completed=passed, description=text)
        if not terminal and passed // _LOG_SECONDS > logged:
            logged += 1
            warn(text)

    with bar:
        yield show
