"""Reads a stored run, and says where it stands and where it will resume."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from frontends.common.storage.files import load_replay
from frontends.common.storage.runs.run_names import key_of
from td_rules.errors import BadInput
from td_rules.levels.level_id import LevelId
from td_rules.replay.checking.accept import resume
from td_rules.replay.file.reader import Replay
from td_rules.replay.results.standing import Standing, recorded_standing


class ResumePoint(NamedTuple):
    wave: int
    lives: int
    rolled_back: bool  # The run plays otherwise now, so it goes back to before this wave.


class StoredRun(Struct, frozen=True, dict=True):
    """Says where a run stands by its recorded events, without playing it."""

    path: Path
    replay: Replay
    outcome: str  # It is "victory", "defeat" or "unfinished".
    wave: int
    waves: int
    lives: int

    @staticmethod
    def load(path: Path) -> "StoredRun":
        replay = load_replay(path)
        end, waves = recorded_standing(replay), replay.header.level.rules.wave_count
        return StoredRun(path, replay, outcome_of(end), end.wave, waves, end.lives)

    def read_again(self) -> "StoredRun | None":
        """Another game may have played on since. Returns None if the run cannot go on now."""
        try:
            run = StoredRun.load(self.path)
        except BadInput:
            return None
        return run if run.outcome == self.outcome else None

    @property
    def level_id(self) -> LevelId:
        return LevelId.of_run(key_of(self.path), self.replay.header.level)

    @property
    def named_by_game(self) -> bool:
        """The game names a file after the level that it holds, so any other name is a player's."""
        return key_of(self.path) == self.level_id.key

    @cached_property
    def resume_point(self) -> ResumePoint:
        """Says where the run will really go on. Only a run of other rules is played to find out."""
        header = self.replay.header
        if header.rules != header.level.world.revision:
            game, fault = resume(self.replay)
            return ResumePoint(game.view().wave, game.view().lives, rolled_back=fault is not None)
        return ResumePoint(self.wave, self.lives, rolled_back=False)


def outcome_of(end: Standing) -> str:
    return end.phase if end.phase in ("victory", "defeat") else "unfinished"
