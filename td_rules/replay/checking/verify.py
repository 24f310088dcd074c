"""Plays a replay again, and finds the first place where today's rules disagree with it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.progress import Progress
from td_rules.replay.checking.rerun import rerun
from td_rules.replay.file.assertions import Failed, check
from td_rules.replay.file.reader import Replay, check_is_replay
from td_rules.replay.file.records import Assertion, Row, row_of, row_to_json
from td_rules.replay.playback import Checker, Refused, play

LEAD_UP = 4  # How many of the events before a fault are kept.


class Divergence(Struct, frozen=True):
    tick: int
    wave: int
    expected: dict[str, Any] | None
    actual: dict[str, Any] | None
    before: tuple[dict[str, Any], ...] = ()


class Verdict(Struct, frozen=True):
    game: Game  # It has played to the replay's end, whatever differed on the way.
    events: int  # How many events agreed.
    fault: Divergence | Refused | Failed | None
    before: tuple[dict[str, Any], ...] = ()  # The last events that agreed.
    refused: tuple[Refused, ...] = ()  # Every command that is now refused, up to the end.
    failed: tuple[Failed, ...] = ()  # Every assertion that does not hold.

    @property
    def ok(self) -> bool:
        return self.fault is None


def level_for(replay: Replay, other: Level | None) -> Level:
    own = replay.header.level
    if other is not None and not isinstance(other, Level):
        raise BadInput(f"a level must be a `Level`, not {type(other).__name__}")
    if other and other.world is not own.world:
        raise BadInput(
            f"{replay.source}: a run of the {own.world.name} "
            f"cannot be played on a level of the {other.world.name}"
        )
    return other or own


def verify(
    replay: Replay, level: Level | None = None, *, progress: Progress | None = None
) -> Verdict:
    """A replay with a fault is played a second time, and `progress` then starts again from 0."""
    check_is_replay(replay)
    game = Game(level_for(replay, level), replay.header.seed)
    failed: list[Failed] = []

    def checker(assertion: Assertion) -> None:
        if failure := check(assertion, game):
            failed.append(failure)

    agreed, fault = first_fault(replay, game, progress, checker)
    if not fault:
        return Verdict(game, agreed, next(iter(failed), None), failed=tuple(failed))
    # The recorded ticks no longer say where the run ends, so its waves must.
    fields = replay.header.fields or {}
    game, refused, seen = Game(game.level, game.seed), [], 0
    failed.clear()
    for step in rerun(replay, game, progress=progress, checker=checker):
        if isinstance(step, Refused):
            refused.append(step)
        elif step.type in fields:
            if seen == agreed and isinstance(fault, Divergence) and fault.actual is None:
                # It came after the last recorded tick.
                fault = replace(fault, actual=row_to_json(row_of(step, fields), fields))
            seen += 1
    return Verdict(game, agreed, fault, _lead_up(replay, agreed), tuple(refused), tuple(failed))


def first_fault(
    replay: Replay, game: Game, progress: Progress | None, checker: Checker | None = None
) -> tuple[int, Divergence | Refused | None]:
    """Plays a new game until it disagrees. Returns how many events agreed, and any fault."""
    fields, rows = replay.header.fields or {}, replay.rows
    agreed, wave = 0, 1
    fault: Divergence | Refused | None = None

    def divergence(actual: Row | None) -> Divergence:
        expected = rows[agreed] if agreed < len(rows) else None
        tick = min(row[0] for row in (expected, actual) if row)
        one, other = (row_to_json(row, fields) if row else None for row in (expected, actual))
        return Divergence(tick, wave, one, other, _lead_up(replay, agreed))

    for step in play(replay, game, progress=progress, checker=checker):
        if isinstance(fault, Divergence) and fault.tick == game.ticks:
            continue  # Only a later tick shows that the file was not merely cut short.
        if fault:
            break
        if isinstance(step, Refused):
            fault = step
            continue
        if step.type in fields:
            actual = row_of(step, fields)
            if agreed < len(rows) and rows[agreed] == actual:
                agreed += 1
            else:
                fault = divergence(actual)
        if step.type == "wave_end" and game.phase == "build":
            wave += 1
    # Events past the last mark are what a crash left of an unfinished second.
    unfinished = game.phase == "wave"
    if not fault and agreed < len(rows) and not (unfinished and rows[agreed][0] > game.ticks):
        fault = divergence(None)
    if isinstance(fault, Divergence) and _is_cut_short(replay, game, fault):
        return agreed, None
    return agreed, fault


def _lead_up(replay: Replay, agreed: int) -> tuple[dict[str, Any], ...]:
    rows = replay.rows[max(0, agreed - LEAD_UP) : agreed]
    return tuple(row_to_json(row, replay.header.fields or {}) for row in rows)


def _is_cut_short(replay: Replay, game: Game, fault: Divergence) -> bool:
    """A crash may leave the last command without all of its events."""
    return fault.expected is None and replay.last_mark is None and fault.tick == game.ticks
