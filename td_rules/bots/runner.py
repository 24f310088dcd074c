"""Finds a bot by its name, and lets it play a whole run."""

from td_rules.bots.attempt import Attempt, Follower
from td_rules.bots.planner import Planner
from td_rules.bots.rollout import MOST_COMMANDS, PATIENCE, TURN_TICKS
from td_rules.commands import Command, StartWave
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.plans import Refusal
from td_rules.run_limits import RunLimits
from td_rules.text import name_of, plain, suggest
from td_rules.units import TICKS_PER_SECOND
from td_rules.world import Bot, Seat, World

_PLANNER = "planner"


class PlannerBot:
    """This bot follows an attempt. Given none, it plans one when it is first asked."""

    def __init__(self, attempt: Attempt | None = None) -> None:
        self._follower = Follower(attempt) if attempt else None

    def __call__(self, seat: Seat) -> Command | None:
        if self._follower is None:
            assert isinstance(seat, Game), "the planner plays copies, so it needs a whole game"
            self._follower = Follower(Planner(seat).run())
        return self._follower(seat)


def find_bot(world: World, typed: str, seed: int) -> Bot:
    """Every world has the planner, unless one of its own bots goes by that name."""
    if name_of(typed) in world.bots:
        return world.bots[name_of(typed)](seed)
    if name_of(typed) == _PLANNER:
        return PlannerBot()
    raise BadInput(f"unknown bot `{plain(typed)}`; {suggest(typed, [*world.bots, _PLANNER])}")


def play_out(game: Game, bot: Bot) -> None:
    """The bot acts before each wave, and once a second in its first ten minutes.

    The planner acts four times a second, as it did in its search.
    """
    limits = RunLimits(f"{game.level.name} with seed {game.seed}")
    interval = TURN_TICKS if isinstance(bot, PlannerBot) else TICKS_PER_SECOND
    while game.phase in ("build", "wave"):
        if game.phase == "build" or game.wave_ticks < PATIENCE:
            _take_turn(game, bot)
        if game.phase == "build":
            game.apply(StartWave())
        for _ in range(interval - game.wave_ticks % interval):
            if game.phase == "wave":
                limits.count(game.tick())


def _take_turn(game: Game, bot: Bot) -> None:
    for _ in range(MOST_COMMANDS):
        if (command := bot(game)) is None or isinstance(game.apply(command), Refusal):
            return
