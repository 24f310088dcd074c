"""Records replays again. In strict terms, no file is written until every one has passed."""

from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from frontends.cli.formatting import changes, verdicts
from frontends.cli.output import Status, say, standing, warn
from frontends.cli.progress import showing_progress
from frontends.cli.recordings import load
from frontends.common.storage import files, locks
from td_rules.errors import BadInput
from td_rules.levels.level import Level
from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import Divergence, verify
from td_rules.replay.file.assertions import Failed
from td_rules.replay.file.reader import Replay, read_replay, says_the_same
from td_rules.replay.results.standing import recorded_standing
from td_rules.text import counted


class Terms(NamedTuple):
    until: int | None = None
    drop_refused: bool = False
    wait: bool = False
    strict: bool = False
    new_outcomes: bool = False


class _Recorded(NamedTuple):
    target: Path
    content: bytes
    standing: str
    changes: list[str]  # These are said only if the file changes.
    failed: tuple[Failed, ...]


class Acceptance:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._sources: dict[Path, Path] = {}
        self._ready: list[_Recorded] = []

    def add(self, path: Path, target: Path, level: Level | None) -> Status:
        replay, terms = load(path), self._terms
        with showing_progress(replay.source, "recording") as progress:
            game, refused = record_again(
                replay, level, terms.until, progress=progress, wait=terms.wait
            )
        if refused and not terms.drop_refused:
            say(f"{replay.source}: left alone; {verdicts.describe_fault(refused[0])}")
            say(f"  --drop-refused records it without {counted(len(refused), 'such command')}")
            say(f"  it then ends: {standing(game.view())}")
            return Status.DIVERGED
        if (first := self._sources.setdefault(target, path)) != path:
            clash = f"{files.shown(first)} would both be written to {files.shown(target)}"
            raise BadInput(f"{replay.source} and {clash}")
        with showing_progress(replay.source, "checking", "line") as progress:
            new = read_replay(game.content(), f"{replay.source}, recorded again", progress=progress)
        failed = verify(new).failed if new.assertions else ()
        said = changes.describe(replay, new, refused, terms.until)
        if terms.strict:
            said = changes.of_ledgers(replay, new) + said
            if doubt := self._doubt(replay, new, failed):
                say("\n".join((f"{replay.source}: stopped; {doubt}", *said)))
                return Status.DIVERGED
        recorded = _Recorded(target, game.content(), standing(game.view()), said, failed)
        if terms.strict:
            self._ready.append(recorded)
        else:
            _write_all([recorded])
        return Status.DIVERGED if failed else Status.FINE

    def finish(self, status: Status) -> Status:
        """`status` is the worst that any file met."""
        if self._terms.strict and status != Status.FINE:
            warn("no file was changed")
        else:
            _write_all(self._ready)
        return status

    def _doubt(self, old: Replay, new: Replay, failed: tuple[Failed, ...]) -> str:
        if failed:
            return f"an assertion fails: {failed[0].reason}. Mend the rule, or the assertion."
        if old.typed:
            return ""
        then, now = old.header, new.header
        unmarked = (then.level.data, then.rules) == (now.level.data, now.rules)
        if unmarked and (fault := verify(old).fault):
            what = "other events" if isinstance(fault, Divergence) else "other commands"
            return (
                f"the same level gives {what} under the same revision ({now.rules}).\n"
                "  If that is a bug, mend it. If the rule was meant to change, put the change "
                "behind a level\n  key whose default is the old rule, so that saved runs play on. "
                "Raising the world's `revision`\n  gives those runs up."
            )
        was, ends = recorded_standing(old), recorded_standing(new)
        cut = self._terms.until is not None and ends.tick >= self._terms.until
        if was.outcome != ends.outcome and not (cut or self._terms.new_outcomes):
            return (
                f"its outcome changes from {standing(was)} to {standing(ends)}.\n"
                "  --wait may keep it, if money fell short; --new-outcomes records it as it is now."
            )
        return ""


def _write_all(recordings: list[_Recorded]) -> None:
    """If one cannot be written, those before it are put back as they were."""
    written: dict[Path, bytes | None] = {}
    with ExitStack() as held:
        try:
            for target, content, *_ in recordings:
                free = held.enter_context(locks.if_free(target))
                before = _content_of(target)
                if before is None or not says_the_same(before, content):
                    if not free:
                        raise OSError("a game is recording to it")
                    files.replace(target, content)
                    written[target] = before
        except BaseException as error:
            _put_back(written)
            if isinstance(error, OSError):
                cause = files.cause(error)
                raise BadInput(f"cannot write {files.shown(target)}: {cause}") from None
            raise
    for recorded in recordings:
        _report(recorded, changed=recorded.target in written)


def _content_of(path: Path) -> bytes | None:
    if not path.exists():
        return None
    files.load_replay(path)  # A file that cannot be read is never overwritten.
    return path.read_bytes()


def _put_back(written: dict[Path, bytes | None]) -> None:
    for path, before in written.items():
        try:
            if before is None:
                path.unlink()
            else:
                files.replace(path, before)
        except OSError as error:
            warn(f"cannot put {files.shown(path)} back: {files.cause(error)}")


def _report(recorded: _Recorded, *, changed: bool) -> None:
    what = "recorded again" if changed else "unchanged"
    say(f"{files.shown(recorded.target)}: {what}; {recorded.standing}")
    for line in recorded.changes if changed else ():
        say(line)
    for failure in recorded.failed:
        say(f"  kept, though it fails: {verdicts.describe_failure(failure)}")
