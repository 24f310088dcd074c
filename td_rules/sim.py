"""Lets a bot play a whole run."""

from td_rules.commands import StartWave
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.plans import Refusal
from td_rules.text import name_of, plain, suggest
from td_rules.units import TICKS_PER_SECOND
from td_rules.world import Bot, World


def find_bot(world: World, typed: str, seed: int) -> Bot:
    if name_of(typed) not in world.bots:
        raise BadInput(f"unknown bot `{plain(typed)}`; {suggest(typed, world.bots)}")
    return world.bots[name_of(typed)](seed)


def play_out(game: Game, bot: Bot) -> None:
    """The bot acts before each wave, and once a second during it, until it has no wish left."""
    while game.phase in ("build", "wave"):
        while (command := bot(game)) is not None:
            if isinstance(game.apply(command), Refusal):
                break
        if game.phase == "build":
            game.apply(StartWave())
        for _ in range(TICKS_PER_SECOND):
            game.tick()
