"""The first screen's business: which level is next, and where each run is stored."""

from pathlib import Path

from msgspec import Struct

from frontends.common.storage import files
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home, StoredRun
from frontends.common.storage.saves import Saves
from frontends.common.storage.session import Session
from td_rules.entry_points import described
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.reader import MAX_SEED
from td_rules.replay.recording import RecordedGame
from td_rules.text import plain
from td_rules.world import world_names


class Setup(Struct, frozen=True):
    level: Level
    seed: int = 1
    home: Home | None = None  # Without one, nothing but `record` is stored.
    record: Path | None = None
    reduced_motion: bool = False
    debug: bool = False
    seed_was_asked_for: bool = False  # Then a run with another is not offered.


class Lobby:
    def __init__(self, setup: Setup) -> None:
        if type(setup.seed) is not int or not 0 <= setup.seed <= MAX_SEED:
            raise BadInput(f"the seed must be a whole number from 0 to {MAX_SEED}")
        self._setup = setup
        self.level, self.seed, self.level_id = setup.level, setup.seed, LevelId.of(setup.level)
        self.best = Best()
        self.unfinished: StoredRun | None = None
        self.trouble = ""
        self._saves = Saves(setup.home, setup.record, self.new_game())
        self.look_up()

    def new_game(self) -> RecordedGame:
        return RecordedGame(self.level, self.seed)

    def turn(self, steps: int) -> None:
        """To the next world's level, passing over any world that is broken."""
        names, own, passed = world_names(), self._setup.level, ""
        place = names.index(self.level.world.name) + steps
        while (name := names[place % len(names)]) != own.world.name and (why := _fault(name)):
            passed, place = passed or f"Skipped: {why}", place + (-1 if steps < 0 else 1)
        self._choose(own if name == own.world.name else Level.bundled(name))
        self.trouble = passed or self.trouble

    def levels(self) -> list[Level]:
        """This world's; one that the player brought comes first."""
        own, bundled = self._setup.level, Level.all_bundled(self.level.world.name)
        brought = own.world is self.level.world and all(own.data != b.data for b in bundled)
        return [own, *bundled] if brought else list(bundled)

    def place(self) -> tuple[int, int]:
        """Which of its world's levels this is, from 1, and how many there are."""
        main = Level.bundled(self.level.world.name)
        if self.level is main and self._setup.level.file:  # Spares reading the others at launch.
            return 1, len(main.world.level_files)
        levels = [level.data for level in self.levels()]
        return levels.index(self.level.data) + 1 if self.level.data in levels else 1, len(levels)

    def climb(self, steps: int) -> None:
        """To this world's next level."""
        levels = self.levels()
        self._choose(levels[(self.place()[0] - 1 + steps) % len(levels)])

    def turn_to(self, key: str) -> bool:
        """To the bundled level with that key; false if there is none, or it is chosen already."""
        world = key.partition("-")[0]
        known = key != self.level_id.key and world in world_names()
        if known and (why := _fault(world)):
            self.trouble = f"Your last run cannot go on: {why}"
            return False
        levels = Level.all_bundled(world) if known else ()
        if level := next((level for level in levels if LevelId.of(level).key == key), None):
            self._choose(level)
        return level is not None

    def _choose(self, level: Level) -> None:
        self.level, self.level_id, self.trouble = level, LevelId.of(level), ""
        self.look_up()

    def look_up(self) -> None:
        if home := self._setup.home:
            self.best, self.trouble = home.profile.best(self.level_id.key)
            try:
                run, setup = home.unfinished(self.level_id.key), self._setup
                unwanted = run and setup.seed_was_asked_for and run.replay.header.seed != setup.seed
                self.unfinished = None if unwanted else run
            except BadInput as error:
                self.unfinished = None
                problem = str(error).replace(files.shown(home.runs), home.runs.name)
                self.trouble = f"Your last run is damaged, and was left as it is: {problem}"

    def begin(self) -> Session:
        return self.adopt(self.new_game())

    def adopt(self, game: RecordedGame) -> Session:
        return self._saves.begin(game, self.level_id)

    def resume(self, run: StoredRun) -> tuple[Session, str]:
        session, notice = self._saves.resume(run)
        self.level, self.seed, self.level_id = (
            session.game.level,
            session.game.seed,
            session.level_id,
        )
        return session, notice


def _fault(world: str) -> str:
    """Why a world cannot be shown, if it cannot. A plug-in may fail in any way."""
    try:
        for level in Level.all_bundled(world):
            Game(level).view()
    except BadInput as error:
        return plain(error, 200)
    except Exception as error:
        return f"the world `{world}` failed to start: {described(error)}"
    return ""
