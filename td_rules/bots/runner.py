"""Lets a bot play a whole run."""

from td_rules.commands import StartWave
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.plans import Refusal
from td_rules.run_limits import RunLimits
from td_rules.text import name_of, plain, suggest
from td_rules.units import TICKS_PER_SECOND
from td_rules.world import Bot, World

_MOST_WISHES = 1000  # In one turn. Where all is free, a bot may build and sell for ever.
_PATIENCE = 600 * TICKS_PER_SECOND  # Thinking is far slower than ticking, and waves can last days.


def find_bot(world: World, typed: str, seed: int) -> Bot:
    if name_of(typed) not in world.bots:
        raise BadInput(f"unknown bot `{plain(typed)}`; {suggest(typed, world.bots)}")
    return world.bots[name_of(typed)](seed)


def play_out(game: Game, bot: Bot) -> None:
    """The bot acts before each wave, and once a second in its first ten minutes."""
    limits = RunLimits(f"{game.level.name} with seed {game.seed}")
    while game.phase in ("build", "wave"):
        if game.phase == "build" or game.wave_ticks < _PATIENCE:
            _take_turn(game, bot)
        if game.phase == "build":
            game.apply(StartWave())
        for _ in range(TICKS_PER_SECOND):
            if game.phase == "wave":
                limits.count(game.tick())


def _take_turn(game: Game, bot: Bot) -> None:
    for _ in range(_MOST_WISHES):
        if (command := bot(game)) is None or isinstance(game.apply(command), Refusal):
            return
