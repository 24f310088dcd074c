"""Decides which files each run is written to."""

from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.replay_writer import Tape
from frontends.common.storage.run_store import Home, StoredRun
from frontends.common.storage.session import Session, take_up
from td_rules.errors import BadInput
from td_rules.levels.level_id import LevelId
from td_rules.replay.recording import RecordedGame


class Saves:
    """A run goes to the player's folder, if there is one, and to `record`, if that is given."""

    def __init__(self, home: Home | None, record: Path | None, first: RecordedGame) -> None:
        """The name `record` is taken at once, so that a bad one is refused before play begins."""
        self._home, self._record = home, record
        self._record_is_unused = True
        if record:
            try:
                files.create(record, first.content())
            except OSError as error:
                why = "it exists already" if files.exists(record) else files.cause(error)
                raise BadInput(f"cannot record to {files.shown(record)}: {why}") from None

    def begin(self, game: RecordedGame, level_id: LevelId) -> Session:
        """The game, which may be under way, goes to a new file."""
        return self._session(game, level_id, None)

    def resume(self, run: StoredRun) -> tuple[Session, str]:
        """The run goes on, with a sentence for the player if it could not go on as it was."""
        game, stored, notice = take_up(run)
        return self._session(game, run.level_id, stored), notice

    def _session(self, game: RecordedGame, level_id: LevelId, stored: Tape | None) -> Session:
        home, tapes = self._home, []
        if self._record:
            tapes.append(Tape(self._record, ours=self._record_is_unused))
            self._record_is_unused = False
        if home:
            home.prune()
            tapes.append(stored or Tape(home.new_run(level_id.key), ours=False, lazy=True))
        elif stored:
            stored.close()
        return Session(game, level_id, tapes, home.profile if home else None)
