"""Records a replay's commands again, under today's rules."""

from msgspec.structs import replace

from td_rules.commands import StartWave
from td_rules.levels.level import Level
from td_rules.progress import Progress
from td_rules.replay.checking.rerun import rerun
from td_rules.replay.checking.verify import Divergence, first_fault, level_for
from td_rules.replay.file.reader import Replay
from td_rules.replay.playback import Refused
from td_rules.replay.recording import RecordedGame


def record_again(
    replay: Replay,
    level: Level | None = None,
    until: int | None = None,
    *,
    progress: Progress | None = None,
    wait: bool = False,
) -> tuple[RecordedGame, list[Refused]]:
    """Commands that are now refused are left out of the new recording, and listed.

    Assertions are written as they stand, whether or not they hold. With `wait`, a command that is
    refused only for its price is given once it can be paid.
    """
    game = RecordedGame(level_for(replay, level), replay.header.seed, replay.header.assists)
    steps = rerun(replay, game, until, progress=progress, checker=game.write_assertion, wait=wait)
    refused = [step for step in steps if isinstance(step, Refused)]
    game.mark()
    return game, refused


def resume(
    replay: Replay, *, progress: Progress | None = None
) -> tuple[RecordedGame, Divergence | Refused | None]:
    """Verifies a saved run and records it again in one pass. Returns the game, and any fault.

    After a fault, the game stands where the fault's wave is about to be started.
    """
    header = replay.header
    game = RecordedGame(header.level, header.seed, header.assists)
    _, fault = first_fault(replay, game, progress)
    if fault:
        return record_again(before_wave(replay, fault.wave), progress=progress)[0], fault
    game.mark()
    return game, None


def before_wave(replay: Replay, wave: int) -> Replay:
    """Returns a typed replay of the commands that came before that wave was started."""
    starts = [n for n, order in enumerate(replay.orders) if isinstance(order.command, StartWave)]
    orders = replay.orders[: starts[wave - 1]] if wave <= len(starts) else replay.orders
    header = replace(replay.header, fields=None)
    return Replay(replay.source, header, orders, ticks=replay.ticks, played=replay.played)
