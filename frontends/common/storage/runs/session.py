"""Stores a run in progress, and its best wave and stars, as it goes."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from frontends.common.storage.files import cause, shown
from frontends.common.storage.levels.generated_store import day_of, today
from frontends.common.storage.profile import Best, Profile
from frontends.common.storage.runs.replay_writer import ReplayWriter
from td_rules.events import Event, Victory, WaveStart
from td_rules.levels.level_id import LevelId
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.stars import rate

TAKEN_OVER = "takeover"  # With this among its assists, a run earns nothing, even once resumed.
PROOF_SHOWN = "solution"  # Every run has this assist once its level's proof has been shown.


class Session:
    """Play goes on when a save fails, and `take_warning` tells of the first failure."""

    def __init__(
        self,
        game: RecordedGame,
        level_id: LevelId,
        writers: list[ReplayWriter],
        profile: Profile | None,
    ) -> None:
        self.game = game
        self.level_id = level_id
        self.saved = True
        self._writers = writers
        self._profile = None if TAKEN_OVER in game.assists else profile
        self._unsaved_best: Best | None = None
        self._began = today()
        if profile and game.level.generated and profile.best(level_id.key)[0].proof_shown:
            game.note_assist(PROOF_SHOWN)
        self._warning = ""
        self._warned = False

    @property
    def paths(self) -> list[Path]:
        """The file that `--record` asked for comes first, and the stored run last."""
        return [writer.path for writer in self._writers]

    def take_warning(self) -> str:
        warning, self._warning = self._warning, ""
        return warning

    def save(self, events: list[Event]) -> None:
        self.saved = True
        for writer in self._writers:
            try:
                writer.follow(self.game)
            except OSError as error:
                self.saved = False
                self._warn_once(f"Cannot save the run ({cause(error)}): {shown(writer.path)}")
        for event in events:
            if self._profile and isinstance(event, WaveStart | Victory):
                self._unsaved_best = (self._unsaved_best or Best()).merged(self._reached(event))
                self._save_best()

    def note_proof_shown(self) -> None:
        self._unsaved_best = replace(self._unsaved_best or Best(), proof_shown=True)
        self._save_best()

    def keep_copy(self) -> bool:
        """Copies the run before a rewind. Every failure leaves a warning, and returns False."""
        self.game.mark()
        kept = True
        for writer in self._writers:
            try:
                writer.keep_copy(self.game)
            except OSError as error:
                kept = False
                self._warning = (
                    f"Cannot keep the abandoned run ({cause(error)}): {shown(writer.path)}"
                )
        return kept

    def close(self) -> None:
        self.game.mark()
        self.save([])
        self._save_best()
        for writer in self._writers:
            writer.close()

    def _reached(self, event: WaveStart | Victory) -> Best:
        # A best run is kept for ever, which is too long for a level that is played once.
        game, run = self.game, "" if self.game.level.generated else self.paths[-1].stem
        if isinstance(event, WaveStart):
            return Best(game.view().wave, 0, game.assists, run)
        stars = rate(game).stars
        unaided = 0 if game.assists else stars
        return Best(game.view().wave, event.lives, game.assists, run, stars, unaided)

    def _daily_won(self) -> date | None:
        """A daily level counts toward the streak on its day, or in a run that began on its day."""
        level = self.game.level
        day = day_of(level.code) if level.code and level.generated else None
        return day if self.game.phase == "victory" and day in (self._began, today()) else None

    def _save_best(self) -> None:
        """A best that cannot be saved now is tried again at the next wave, and at the end."""
        if self._profile and self._unsaved_best:
            try:
                self._profile.improve(self.level_id.key, self._unsaved_best, self._daily_won())
            except OSError as error:
                self._warn_once(f"Cannot save your best wave ({cause(error)}).")
            else:
                self._unsaved_best = None

    def _warn_once(self, message: str) -> None:
        if not self._warned:
            self._warned = True
            self._warning = self._warning or message
