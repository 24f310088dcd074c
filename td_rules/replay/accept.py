"""Records a replay's commands again, under today's rules."""

from msgspec.structs import replace

from td_rules.commands import StartWave
from td_rules.levels.level import Level
from td_rules.replay.playback import Refused
from td_rules.replay.reader import Replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.rerun import rerun
from td_rules.replay.verify import level_for


def record_again(
    replay: Replay, level: Level | None = None, until: int | None = None
) -> tuple[RecordedGame, list[Refused]]:
    """Commands that are now refused are left out of the new recording, and listed."""
    game = RecordedGame(level_for(replay, level), replay.header.seed, replay.header.assists)
    refused = [step for step in rerun(replay, game, until) if isinstance(step, Refused)]
    game.mark()
    return game, refused


def before_wave(replay: Replay, wave: int) -> Replay:
    """The commands up to the moment when that wave was started."""
    starts = [n for n, order in enumerate(replay.orders) if isinstance(order.command, StartWave)]
    orders = replay.orders[: starts[wave - 1]] if wave <= len(starts) else replay.orders
    return Replay(replay.source, replace(replay.header, fields=None), orders)
