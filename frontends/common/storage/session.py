"""One run in progress, and all that is stored about it as it goes."""

from pathlib import Path

from frontends.common.storage.files import cause, shown
from frontends.common.storage.profile import Best, Profile
from frontends.common.storage.replay_writer import Tape
from frontends.common.storage.run_store import StoredRun
from td_rules.events import Event, Victory, WaveStart
from td_rules.levels.level_id import LevelId
from td_rules.replay.accept import before_wave, record_again
from td_rules.replay.recording import RecordedGame
from td_rules.replay.verify import verify


class Session:
    """Play goes on when a write fails, and `take_warning` tells of the first failure."""

    def __init__(
        self, game: RecordedGame, level_id: LevelId, tapes: list[Tape], profile: Profile | None
    ) -> None:
        self.game = game
        self.level_id = level_id
        self.saved = True
        self._tapes = tapes
        self._profile = profile
        self._warning = ""
        self._warned = False

    @property
    def paths(self) -> list[Path]:
        """The file that `--record` asked for comes first, and the stored run last."""
        return [tape.path for tape in self._tapes]

    def take_warning(self) -> str:
        warning, self._warning = self._warning, ""
        return warning

    def save(self, events: list[Event]) -> None:
        self.saved = True
        for tape in self._tapes:
            try:
                tape.follow(self.game)
            except OSError as error:
                self.saved = False
                self._fail(f"Cannot save the run ({cause(error)}): {shown(tape.path)}")
        for event in events:
            if self._profile and isinstance(event, WaveStart | Victory):
                lives = event.lives if isinstance(event, Victory) else 0
                best = Best(
                    self.game.view().wave, lives, self.game.assists, self._tapes[-1].path.stem
                )
                try:
                    self._profile.improve(self.level_id.key, best)
                except OSError as error:
                    self._fail(f"Cannot save your best wave ({cause(error)}).")

    def keep_copy(self) -> None:
        self.game.mark()
        for tape in self._tapes:
            try:
                tape.keep_copy(self.game)
            except OSError as error:
                self._fail(f"Cannot keep the abandoned run ({cause(error)}): {shown(tape.path)}")

    def close(self) -> None:
        self.game.mark()
        self.save([])
        for tape in self._tapes:
            tape.close()

    def _fail(self, message: str) -> None:
        if not self._warned:
            self._warned = True
            self._warning = message


def take_up(run: StoredRun) -> tuple[RecordedGame, Tape | None, str]:
    """The game as it was left, its tape if that can go on, and anything to tell the player."""
    tape = Tape(run.path, ours=True, lazy=True)
    free, now_stored = tape.claim(), run.read_again()
    replay = (now_stored or run).replay
    if fault := verify(replay).fault:
        then, now = replay.header.rules, replay.header.level.world.revision
        why = f"rules {then} then, {now} now" if then != now else "the file differs from the rules"
        notice = f"Back before wave {fault.wave}, in a new file: it plays otherwise now ({why})."
        replay = before_wave(replay, fault.wave)
    elif not (free and now_stored):
        notice = "Another game has taken up this run, so it goes on here in a new file."
    else:
        notice = "The recording's last line was cut short, and was dropped." if replay.torn else ""
        return record_again(replay)[0], tape, notice
    tape.close()
    return record_again(replay)[0], None, notice
