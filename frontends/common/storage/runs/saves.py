"""Decides which files each run is written to."""

from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.run_store import Home, StoredRun
from frontends.common.storage.runs import cleanup
from frontends.common.storage.runs.replay_writer import ReplayWriter
from frontends.common.storage.runs.resume import resume_run
from frontends.common.storage.runs.session import Session
from td_rules.errors import BadInput
from td_rules.levels.level_id import LevelId
from td_rules.progress import Progress
from td_rules.replay.recording import RecordedGame


class Saves:
    """A run goes to the player's folder, if there is one, and to `record`, if that is given."""

    def __init__(self, home: Home | None, record: Path | None, first: RecordedGame) -> None:
        """The name `record` is taken at once, so that a bad one is refused before play begins."""
        self._home, self._record = home, record
        self._record_is_unused = True
        if home:
            cleanup.remove_leftovers(home)
        if record:
            try:
                files.create(record, first.content())
            except OSError as error:
                why = "it exists already" if files.exists(record) else files.cause(error)
                raise BadInput(f"cannot record to {files.shown(record)}: {why}") from None

    def begin(self, game: RecordedGame, level_id: LevelId) -> Session:
        """The game, which may be under way, goes to a new file."""
        return self._session(game, level_id, None)

    def resume(self, run: StoredRun, *, progress: Progress | None = None) -> tuple[Session, str]:
        """The run goes on, with a sentence for the player if it could not go on as it was."""
        game, stored, notice = resume_run(run, progress)
        return self._session(game, run.level_id, stored), notice

    def _session(
        self, game: RecordedGame, level_id: LevelId, stored: ReplayWriter | None
    ) -> Session:
        home, writers = self._home, []
        if self._record:
            writers.append(ReplayWriter(self._record, ours=self._record_is_unused))
            self._record_is_unused = False
        if home:
            cleanup.prune(home)
            writers.append(
                stored or ReplayWriter(home.new_run(level_id.key), ours=False, stored=True)
            )
        elif stored:
            stored.close()
        return Session(game, level_id, writers, home.profile if home else None)
