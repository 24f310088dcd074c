"""Which level, difficulty and seed the next run has. The choice outlasts any one mode."""

from random import randrange

from msgspec.structs import replace

from frontends.common.modes.choosing.level_rows import (
    Entry,
    LevelRows,
    is_same,
    nearest_difficulty,
    world_fault,
)
from frontends.common.modes.options import Setup
from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.levels.code import PLAY_SEED, Code
from td_rules.levels.difficulty import DIFFICULTIES
from td_rules.levels.level import Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.file.reader import MAX_SEED
from td_rules.replay.generation import Generation
from td_rules.replay.recording import RecordedGame
from td_rules.text import plain
from td_rules.world import world_names

_FRESH_SEEDS = 1_000_000  # Those below it are short enough to type again.


class LevelPicker:
    def __init__(self, setup: Setup) -> None:
        if type(setup.seed) is not int or not 0 <= setup.seed <= MAX_SEED:
            raise BadInput(f"the seed must be a whole number from 0 to {MAX_SEED}")
        self._setup = setup
        self.rows = LevelRows(setup.home)
        self._trouble = ""
        self._given = self.chosen = LevelId.of(setup.level)
        self.difficulty = self.chosen.difficulty  # It holds for every level that has it.
        self.seed = setup.seed
        self.making: Generation | None = None
        self.rows.bring(self._given)
        self.draw_seed()

    @property
    def row(self) -> list[Entry]:
        return self.rows.row(self.chosen.world, self.difficulty)

    @property
    def entry(self) -> Entry:
        """This is what is chosen, as its row lists it."""
        if self.making:
            return self.making.code
        return next((each for each in self.row if self._is_chosen(each)), self.chosen)

    @property
    def place(self) -> int:
        """This is the chosen level's place in its row, from 0."""
        row, entry = self.row, self.entry
        return row.index(entry) if entry in row else 0

    @property
    def entry_difficulty(self) -> str:
        return self.making.code.difficulty if self.making else self.chosen.difficulty

    @property
    def difficulties(self) -> tuple[str, ...]:
        return DIFFICULTIES if isinstance(self.entry, Code) else self.chosen.level.difficulties

    @property
    def has_next(self) -> bool:
        """A level of the player's own leads on only to another."""
        later = self.row[self.place + 1 : self.place + 2]
        if self.chosen.source == "user":
            return any(isinstance(entry, LevelId) for entry in later)
        return bool(later) or self.chosen.source == "generated" or self._ends_campaign()

    @property
    def draws_seeds(self) -> bool:
        level = self.chosen.level
        return self._setup.fresh_seeds and level.world.uses_seed and not level.code

    def new_game(self) -> RecordedGame:
        level = self.chosen.level
        return RecordedGame(level, PLAY_SEED if level.generated else self.seed)

    def draw_seed(self) -> None:
        if self.draws_seeds:
            self.seed = randrange(1, _FRESH_SEEDS)
        elif self._setup.fresh_seeds:
            self.seed = self._setup.seed

    def choose(self, entry: Entry) -> None:
        """Until a level has been made, the one before it stays as the backdrop."""
        self.making = None
        if isinstance(entry, LevelId):
            try:
                self.chosen = entry.at(nearest_difficulty(entry, self.difficulty))
            except BadInput as error:  # A level near the limits may pass them on Easy or Hard.
                self.chosen, self._trouble = entry, plain(error, 200)
        elif made := self.rows.generated.find(entry):
            self.chosen = LevelId.of(made.level)
        else:
            self.making = Generation(entry)
        self.draw_seed()

    def choose_place(self, place: int) -> None:
        """Random is another level each time that it is chosen."""
        row = self.row
        entry = row[place % len(row)]
        if isinstance(entry, Code) and entry == row[-1]:
            entry = self.rows.generated.draw_again(entry)
        self.choose(entry)

    def keep_making(self) -> None:
        """Does one frame's share of making the chosen level."""
        try:
            if self.making and self.rows.generated.work_on(self.making):
                self.choose(self.making.code)
        except BadInput as error:  # A plug-in's generator may give a level that is not sound.
            self.making, self._trouble = None, f"The level could not be made: {plain(error, 200)}"

    def follow(self, run: LevelId, seed: int) -> None:
        """Goes to a stored run's level: to today's version of it, if there is one."""
        listed = next((each for each in self.rows.levels(run.world) if is_same(each, run)), None)
        self.difficulty = run.difficulty
        if listed is None or run.source == "generated":
            self.rows.bring(listed := run)
        self.choose(listed)
        self.seed = seed

    def choose_difficulty(self, difficulty: str) -> None:
        entry, self.difficulty = self.entry, difficulty
        self.choose(replace(entry, difficulty=difficulty) if isinstance(entry, Code) else entry)

    def next_difficulty(self) -> None:
        offered = self.difficulties
        self.choose_difficulty(offered[(offered.index(self.entry_difficulty) + 1) % len(offered)])

    def go_on_after_win(self) -> None:
        if self._ends_campaign():
            self.next_world(1)
        else:
            self.choose_place(min(self.place + 1, len(self.row) - 1))

    def next_world(self, steps: int) -> None:
        """Goes to another world, and passes over any that is broken."""
        names, own = world_names(), self._given.world
        place = names.index(self.chosen.world) + steps
        while (name := names[place % len(names)]) != own and (why := world_fault(name)):
            self._trouble = self._trouble or f"Skipped: {why}"
            place += -1 if steps < 0 else 1
        if name == own and self._given.source != "bundled":
            self.choose(self._given)
        else:
            self.choose(self.rows.opening(name, self.difficulty))

    def go_on_from_last_time(self, world: str | None, difficulty: str | None) -> None:
        """Opens on the last run if that is unfinished, or else on the first level without a star.

        A world or a difficulty that is not given is the last run's.
        """
        home = self._setup.home
        found = home.last_run(world) if home else None
        last = found[1] if found else None
        if last and (why := world_fault(last.world)):
            self._trouble, last = f"Your last run cannot go on: {why}", None
        if last and not difficulty and last.difficulty in DIFFICULTIES:
            self.difficulty = last.difficulty
        self.choose(self.rows.opening(last.world if last else self._given.world, self.difficulty))

    def read_file_again(self) -> str:
        """If the chosen level came from a file, takes up any edits. Returns what went wrong."""
        path = self._setup.level_file
        if not (path and is_same(self.chosen, self._given)):
            return ""
        try:
            edited = LevelId.of(files.read_level_file(path))
        except BadInput as error:
            cause = str(error).replace(files.shown(path), plain(path.name))
            return f"Not reloaded: {plain(cause, 200)}"
        self.rows.bring(edited, instead_of=self._given)
        self._given, seed = edited, self.seed
        self.choose(edited)
        self.seed = seed
        return ""

    def take_trouble(self) -> str:
        """Says, once, why the last choice could not be what was asked for."""
        trouble = self._trouble or self.rows.trouble
        self._trouble = self.rows.trouble = ""
        return trouble

    def _is_chosen(self, entry: Entry) -> bool:
        if isinstance(entry, Code):
            return self.chosen.source == "generated" and entry == self.chosen.level.code
        return is_same(entry, self.chosen)

    def _ends_campaign(self) -> bool:
        """Whether this is the last level of a campaign that another world follows."""
        world = self.chosen.world
        last = LevelId.of(Level.campaign(world)[-1])
        return is_same(self.chosen, last) and world != world_names()[-1]
