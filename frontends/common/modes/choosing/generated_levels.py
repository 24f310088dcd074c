"""Daily and Random, which end each world's row. A level is made when it is first chosen."""

from time import perf_counter

from frontends.common.storage.levels.generated_store import daily_code, random_code
from frontends.common.storage.run_store import Home, is_over
from td_rules.levels.code import Code
from td_rules.levels.level_id import key_of_code
from td_rules.replay.generation import Generated, Generation
from td_rules.world import find_world

_SECONDS_A_FRAME = 0.05  # The screen answers in between.


class GeneratedLevels:
    def __init__(self, home: Home | None) -> None:
        self._home = home
        self._random_seeds: dict[str, int] = {}
        self._made: dict[Code, Generated] = {}  # These serve even if the disk is full.

    def codes(self, world: str, difficulty: str) -> list[Code]:
        """Returns the codes of Daily and Random, or none if the world has no generator."""
        if not find_world(world).generators:
            return []
        if world not in self._random_seeds:
            self._random_seeds[world] = random_code(world, difficulty).seed
        random = Code.newest(world, self._random_seeds[world], difficulty)
        return [daily_code(world, difficulty), random]

    def draw_again(self, code: Code) -> Code:
        """Gives another Random in this one's place, unless the player has left a run on it."""
        last = self._home.last_run(code.world) if self._home else None
        if not (last and last[1].key == key_of_code(code) and not is_over(last[0])):
            del self._random_seeds[code.world]
        return self.codes(code.world, code.difficulty)[-1]

    def find(self, code: Code) -> Generated | None:
        if code not in self._made and self._home and (kept := self._home.generated.find(code)):
            self._made[code] = kept
        return self._made.get(code)

    def work_on(self, generation: Generation) -> Generated | None:
        """Does one frame's share of the work, and returns the level once it is made."""
        until = perf_counter() + _SECONDS_A_FRAME
        while generation.result is None and perf_counter() < until:
            generation.work()
        if made := generation.result:
            self._made[generation.code] = made
            if self._home:
                self._home.generated.keep(made)
        return made
