"""Records a replay's commands again, under today's rules."""

from itertools import chain

from msgspec.structs import replace

from td_rules.commands import StartWave
from td_rules.level import Level
from td_rules.replay.playback import Refused, give_orders, run_wave
from td_rules.replay.reader import Replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.verify import level_for


def record_again(
    replay: Replay, level: Level | None = None, until: int | None = None
) -> tuple[RecordedGame, list[Refused]]:
    """Commands that are now refused are left out of the new recording, and listed."""
    game = RecordedGame(level_for(replay, level), replay.header.seed, replay.header.assists)
    steps = chain(
        give_orders(replay, game, until),
        run_wave(replay, game, _ticks_of_unfinished_wave(replay), until),
    )
    refused = [step for step in steps if isinstance(step, Refused)]
    game.mark()
    return game, refused


def _ticks_of_unfinished_wave(replay: Replay) -> int | None:
    """How far the recording got into its last wave; None if that wave ended."""
    if replay.typed:
        return None
    if replay.last_mark is None:
        return 0  # It stops at a command, which has been waited for already.
    for tick, kind, *_ in reversed(replay.rows):
        if kind in ("wave_end", "defeat") and tick <= replay.last_mark.tick:
            break
        if kind == "wave_start":
            return int(replay.last_mark.tick - tick)
    return None


def before_wave(replay: Replay, wave: int) -> Replay:
    """The commands up to the moment when that wave was started."""
    starts = [n for n, order in enumerate(replay.orders) if isinstance(order.command, StartWave)]
    orders = replay.orders[: starts[wave - 1]] if wave <= len(starts) else replay.orders
    return Replay(replay.source, replace(replay.header, fields=None), orders)
