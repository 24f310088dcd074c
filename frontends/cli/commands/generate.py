"""`polyhold level generate`."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.commands.options import AnySeed, Difficulty
from frontends.cli.formatting.level_toml import to_toml
from frontends.cli.output import say
from frontends.cli.progress import showing_progress
from frontends.cli.recordings import check_is_new, write_new
from frontends.common.storage.levels.generated_store import daily_code, random_code
from td_rules.errors import BadInput
from td_rules.levels.code import Code
from td_rules.levels.difficulty import NORMAL
from td_rules.replay import generation
from td_rules.replay.checking.accept import record_again
from td_rules.text import plain


def generate(
    world: Annotated[str, typer.Argument(metavar="WORLD")],
    seed: AnySeed = None,
    daily: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Make that day's daily level.")
    ] = None,
    difficulty: Difficulty = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the run that wins it there.")
    ] = None,
) -> None:
    """Print a new level that is known to be winnable. With no seed or day, it is a random one."""
    wanted = difficulty or NORMAL
    if seed is not None and daily is not None:
        raise BadInput("--seed and --daily cannot both hold: a day is its own seed")
    if daily is not None:
        code = daily_code(world, wanted, _day(daily))
    else:
        code = random_code(world, wanted) if seed is None else Code.newest(world, seed, wanted)
    if record:
        check_is_new(record)
    with showing_progress(str(code), "making the level", "step") as progress:
        made = generation.generate(code, progress)
    if record:
        write_new(record, record_again(made.proof)[0].content())
    say(to_toml(made.level.data), end="")


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise BadInput(f"--daily must be a date such as 2026-12-26, not `{plain(typed)}`") from None
