"""The planner searches for a win. It knows no world, and plays copies of the game to learn.

It works in rounds. A round's tasks depend only on the results of the rounds before, so they may run
in any number of processes, and the same game always gives the same run.
"""

from collections.abc import Iterable

from td_rules.bots.attempt import Attempt
from td_rules.bots.climb import Climb, Climbed
from td_rules.bots.rollout import Script
from td_rules.bots.styles import changed, changes, first_styles
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.mechanics.rng import Rng

PLANNER_STEPS = 400_000_000
TASKS = 8  # A round has this many tasks, and each carries on a line of attempts of its own.
_LEADING_LINES = 3  # These lines always carry on from the best attempt so far.
_TASK_STEPS = 500_000
_STALE_ROUNDS = 4  # Any other line starts again after this many rounds without gain.


class Planner:
    """It plans the rest of the game, or only that many `waves`, in about that many `steps` at most.

    Once it has a win that costs lives, it spends `polish` more rounds looking for a cheaper one.
    """

    def __init__(
        self, game: Game, steps: int = PLANNER_STEPS, waves: int | None = None, polish: int = 2
    ) -> None:
        if game.phase not in ("build", "wave"):
            raise BadInput("the run is over, so there is nothing to plan")
        self._game, self._steps_left, self._polish = game.copy(), steps, polish
        self._waves = waves or game.level.rules.wave_count
        self._rng, self._styles = Rng(1), first_styles(game.level)
        self._lines: list[Attempt | Script] = [Script(style) for style in self._styles[:TASKS]]
        self._lines += [self._fresh() for _ in range(TASKS - len(self._lines))]
        self._stale = [0] * TASKS
        self.rounds = 0
        self.best: Attempt | None = None

    @property
    def done(self) -> bool:
        flawless = self.best is not None and self.best.won and not self.best.lives_lost
        return flawless or self._steps_left <= 0 or self._polish < 0

    def tasks(self) -> list[Climb]:
        """Gives the next round's tasks. Those of the first round play one attempt each."""
        steps, first = _TASK_STEPS if self.rounds else 0, self.rounds * TASKS
        lines = enumerate(self._lines, first)
        return [Climb(self._game, self._waves, line, seed, steps) for seed, line in lines]

    def take(self, results: Iterable[Climbed]) -> None:
        """Takes the results of the round's tasks, in their order, and may stop before the last."""
        for number, result in enumerate(results):
            line, attempt = self._lines[number], result.attempt
            self._steps_left -= result.steps
            gained = isinstance(line, Script) or attempt.score[:3] > line.score[:3]
            self._stale[number] = 0 if gained else self._stale[number] + 1
            self._lines[number] = attempt
            if self.best is None or attempt.score > self.best.score:
                self.best = attempt
            if self.done:
                break
        self.rounds += 1
        if self.best:
            self._next_lines(self.best)

    def run(self) -> Attempt:
        """Does all the work in this process."""
        while not (self.best and self.done):
            self.take(task.run() for task in self.tasks())
        return self.best

    def _next_lines(self, best: Attempt) -> None:
        if best.won:
            self._polish -= 1
        if self.rounds == 1:  # The worst of the first attempts make way for the leading lines.
            self._lines.sort(key=lambda line: line.score if isinstance(line, Attempt) else ())
        for number in range(TASKS):
            if number < _LEADING_LINES:
                self._lines[number] = best
            elif self._stale[number] >= _STALE_ROUNDS:
                self._lines[number] = self._fresh()

    def _fresh(self) -> Script:
        if not self._styles:
            return Script()
        values = changes(self._game.level, self._rng, 1 + self._rng.below(8))
        return Script(changed(self._rng.pick(self._styles), values))
