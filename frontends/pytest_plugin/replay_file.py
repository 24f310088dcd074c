"""One replay as a test: it is verified, and then its ledger is compared with a snapshot."""

from collections.abc import Iterator
from pathlib import Path

import pytest
from syrupy.assertion import SnapshotAssertion
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from frontends.cli.formatting.verdicts import describe
from frontends.cli.output import standing
from frontends.common.storage.files import load_replay
from td_rules.errors import BadInput
from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import verify


class TextFile(SingleFileSnapshotExtension):
    """Each snapshot is a plain text file, so that a diff of one reads well."""

    file_extension = "txt"
    _write_mode = WriteMode.TEXT


class ReplayFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        def ledger(snapshot: SnapshotAssertion) -> None:
            stored = self.path.parent / "__snapshots__" / self.path.stem / "ledger.txt"
            try:
                today = verified_ledger(self.path)
            except pytest.fail.Exception:
                if stored.exists():  # Unless it is used, `--snapshot-update` deletes it.
                    assert stored.read_text(encoding="utf-8") == snapshot(extension_class=TextFile)
                raise
            advice = "read the difference; `--snapshot-update` stores today's ledger"
            assert today == snapshot(extension_class=TextFile), advice

        yield pytest.Function.from_parent(self, name="ledger", callobj=ledger)


def verified_ledger(path: Path) -> str:
    """Recorded events are the authority, so updating a snapshot cannot hide a divergence."""
    here = Path.cwd()
    try:
        replay = load_replay(path.relative_to(here) if path.is_relative_to(here) else path)
        verdict = verify(replay)
    except BadInput as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None
    if not verdict.ok:
        pytest.fail(describe(replay, verdict), pytrace=False)
    game = record_again(replay)[0]
    end = f"{standing(game.view())} at tick {game.ticks}"
    return f"{game.level.name}, seed {game.seed}: {end}\n\n{game.ledger}"
