"""The planner searches for a win. It knows no world, and plays copies of the game to learn.

It works in rounds. A round's tasks depend only on the results of the rounds before, so they may run
in any number of processes, and the same game always gives the same run.
"""

from collections.abc import Iterable

from msgspec import Struct

from td_rules.bots.attempt import Attempt
from td_rules.bots.climb import Climb, Climbed
from td_rules.bots.rollout import Script
from td_rules.bots.styles import changed, changes, first_styles
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.mechanics.rng import Rng

PLANNER_STEPS = 400_000_000
_LINES, _LINE_TASKS, _BEST_TASKS = 2, 3, 2
TASKS = _LINES * _LINE_TASKS + _BEST_TASKS  # A round has this many tasks.
_TASK_STEPS = 500_000
_STALE_TRIES = 50  # A line goes on to its next stage after this many changes without gain.


class _Line(Struct):
    """A line first seeks styles for many waves, then mends single waves, and then starts again.

    Mending comes second since each small gain makes the attempt harder for a new style to beat.
    """

    best: Attempt | Script
    whole: bool
    stale: int = 0

    def take(self, result: Climbed) -> None:
        attempt, best = result.attempt, self.best
        gained = isinstance(best, Script) or attempt.score[:3] > best.score[:3]
        self.stale = 0 if gained else self.stale + result.tries
        if isinstance(best, Script) or attempt.score >= best.score:
            self.best = attempt


class Planner:
    """It plans the rest of the game, or only that many `waves`, in about that many `steps` at most.

    Once it has a win that costs lives, it spends `polish` more rounds looking for a cheaper one.
    """

    def __init__(
        self, game: Game, steps: int = PLANNER_STEPS, waves: int | None = None, polish: int = 2
    ) -> None:
        if game.phase not in ("build", "wave"):
            raise BadInput("the run is over, so there is nothing to plan")
        self._game, self._most_steps, self._polish = game.copy(), steps, polish
        self._waves = waves or game.level.rules.wave_count
        self._rng, self._styles = Rng(1), first_styles(game.level)
        first = [Script(style) for style in self._styles]
        first += [self._fresh() for _ in range(TASKS - len(first))]
        # Each of the next round's tasks carries on the line that stands at its place here.
        self._queue = [self._line(script) for script in first]
        self._lines: list[_Line] = []
        self.rounds = 0
        self.steps = 0
        self.best: Attempt | None = None

    @property
    def done(self) -> bool:
        flawless = self.best is not None and self.best.won and not self.best.lives_lost
        return flawless or self.steps >= self._most_steps or self._polish < 0

    def tasks(self) -> list[Climb]:
        """Gives the next round's tasks. Those of the first round play one attempt each."""
        steps = _TASK_STEPS if self.rounds else 0
        return [
            Climb(self._game, self._waves, line.best, seed, steps, line.whole)
            for seed, line in enumerate(self._queue, self.rounds * TASKS)
        ]

    def take(self, results: Iterable[Climbed]) -> None:
        """Takes the results of the round's tasks, in their order, and may stop before the last."""
        for line, result in zip(self._queue, results, strict=False):
            line.take(result)
            self.steps += result.steps
            if self.best is None or result.attempt.score >= self.best.score:
                self.best = result.attempt
            if self.done:
                break
        self.rounds += 1
        if self.best:
            self._next_round(self.best)

    def run(self) -> Attempt:
        """Does all the work in this process."""
        while not (self.best and self.done):
            self.take(task.run() for task in self.tasks())
        return self.best

    def _next_round(self, best: Attempt) -> None:
        if best.won:
            self._polish -= 1
        lines = self._lines or self._best_first_lines()
        self._lines = [self._carried_on(line) for line in lines]
        self._queue = self._lines * _LINE_TASKS + [_Line(best, whole=False)] * _BEST_TASKS

    def _best_first_lines(self) -> list[_Line]:
        """Attempts with the same score are most likely the same, so only one of them is kept."""
        lines = {line.best.score: line for line in self._queue if isinstance(line.best, Attempt)}
        ranked = [lines[score] for score in sorted(lines, reverse=True)][:_LINES]
        return ranked + [self._line(self._fresh()) for _ in range(_LINES - len(ranked))]

    def _carried_on(self, line: _Line) -> _Line:
        if line.stale < _STALE_TRIES:
            return line
        return _Line(line.best, whole=False) if line.whole else self._line(self._fresh())

    def _line(self, script: Script) -> _Line:
        return _Line(script, whole=bool(self._styles))

    def _fresh(self) -> Script:
        if not self._styles:
            return Script()
        values = changes(self._game.level, self._rng, 1 + self._rng.below(8))
        return Script(changed(self._rng.pick(self._styles), values))
