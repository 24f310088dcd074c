"""`polyhold sim`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.options import AsJson, LevelFile, Seed, World
from frontends.cli.output import say, say_json, say_table
from frontends.common import files
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.replay.reader import MAX_SEED
from td_rules.replay.recording import RecordedGame
from td_rules.sim import find_bot, play_out
from td_rules.text import counted, name_of

_COLUMNS = ("seed", "outcome", "wave", "lives", "ticks")


def sim(
    world: World = None,
    bot: Annotated[
        str, typer.Option(metavar="NAME", help="good, idle, random, or one of the world's own.")
    ] = "good",
    runs: Annotated[int, typer.Option(metavar="N", min=1, help="Seeds count up from --seed.")] = 1,
    seed: Seed = 1,
    level: LevelFile = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each run's replay there.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let a bot play whole runs."""
    chosen = files.choose_level(world, level)
    if seed + runs - 1 > MAX_SEED:
        raise BadInput(f"the last run's seed would be over the limit of {MAX_SEED}")
    results = []
    for each in range(seed, seed + runs):
        game = RecordedGame(chosen, each) if record else Game(chosen, each)
        play_out(game, find_bot(chosen.world, bot, each))
        if record and isinstance(game, RecordedGame):
            _keep(record / f"{chosen.world.name}-{name_of(bot)}-{each}.jsonl", game)
        view = game.view()
        results.append((each, view.phase, view.wave, view.lives, view.tick))
    if as_json:
        say_json({"runs": [dict(zip(_COLUMNS, result, strict=True)) for result in results]})
    else:
        say_table(_COLUMNS, results)
        wins = sum(outcome == "victory" for _, outcome, *_ in results)
        say(f"{name_of(bot)} won {wins} of {counted(runs, 'run')}")


def _keep(path: Path, game: RecordedGame) -> None:
    try:
        files.create_numbered(path, game.content())
    except OSError as error:
        raise BadInput(f"cannot write {files.shown(path)}: {files.cause(error)}") from None
