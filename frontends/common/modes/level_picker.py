"""Which level and seed the next run is on. The choice outlasts any one mode."""

from td_rules.entry_points import described
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.reader import MAX_SEED
from td_rules.replay.recording import RecordedGame
from td_rules.text import plain
from td_rules.world import world_names


class LevelPicker:
    def __init__(self, first: Level, seed: int) -> None:
        if type(seed) is not int or not 0 <= seed <= MAX_SEED:
            raise BadInput(f"the seed must be a whole number from 0 to {MAX_SEED}")
        self._first = first
        self._trouble = ""
        self.chosen, self.seed = LevelId.of(first), seed

    def new_game(self) -> RecordedGame:
        return RecordedGame(self.chosen.level, self.seed)

    def choose(self, level_id: LevelId, seed: int) -> None:
        self.chosen, self.seed = level_id, seed

    def choose_key(self, key: str) -> None:
        """Goes to the bundled level with that key, if there is one."""
        world = key.partition("-")[0]
        if key == self.chosen.key or world not in world_names():
            return
        if why := _fault(world):
            self._trouble = f"Your last run cannot go on: {why}"
        else:
            self.chosen = LevelId.from_key(key) or self.chosen

    def next_world(self, steps: int) -> None:
        """Goes to another world's first level, and passes over any world that is broken."""
        names, own = world_names(), self._first.world.name
        place = names.index(self.chosen.world) + steps
        while (name := names[place % len(names)]) != own and (why := _fault(name)):
            self._trouble = self._trouble or f"Skipped: {why}"
            place += -1 if steps < 0 else 1
        self.chosen = LevelId.of(self._first if name == own else Level.bundled(name))

    def next_level(self, steps: int) -> None:
        levels = self._levels()
        self.chosen = LevelId.of(levels[(self.place()[0] - 1 + steps) % len(levels)])

    def place(self) -> tuple[int, int]:
        """Says which of its world's levels is chosen, from 1, and how many there are."""
        level, main = self.chosen.level, Level.bundled(self.chosen.world)
        if level is main and self._first.file:  # This spares reading the others at launch.
            return 1, len(main.world.level_files)
        levels = [each.data for each in self._levels()]
        return levels.index(level.data) + 1 if level.data in levels else 1, len(levels)

    def take_trouble(self) -> str:
        """Says, once, why the last choice could not be what was asked for."""
        trouble, self._trouble = self._trouble, ""
        return trouble

    def _levels(self) -> list[Level]:
        """A level that the player brought comes before its world's own."""
        own, bundled = self._first, Level.all_bundled(self.chosen.world)
        brought = own.world.name == self.chosen.world and all(own.data != b.data for b in bundled)
        return [own, *bundled] if brought else list(bundled)


def _fault(world: str) -> str:
    """Says why a world cannot be shown, if it cannot. A plug-in may fail in any way."""
    try:
        for level in Level.all_bundled(world):
            Game(level).view()
    except BadInput as error:
        return plain(error, 200)
    except Exception as error:
        return f"the world `{world}` failed to start: {described(error)}"
    return ""
