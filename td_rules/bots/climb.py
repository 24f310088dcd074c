"""One task of the planner: change an attempt at random again and again, and keep what is no worse.

A task depends on nothing but its own fields, so it gives the same attempt in any process.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from td_rules.bots.attempt import Attempt, PlayedWave
from td_rules.bots.candidates import Commands, candidates, spare_pieces
from td_rules.bots.rollout import (
    COMMAND_STEPS,
    MOST_COMMANDS,
    PATIENCE,
    TURN_TICKS,
    Outcome,
    Script,
    Traffic,
    Work,
    play_wave,
)
from td_rules.bots.styles import changed, changes, first_styles
from td_rules.commands import Sell
from td_rules.game import Game
from td_rules.mechanics.rng import Rng
from td_rules.replay.file.records import Order

_EDITS = 10  # This many edits of one wave are tried before the later waves are played again.
_LEAD_TICKS = 120  # A late order is given at most this long before the first life is lost.


class Climbed(Struct, frozen=True):
    attempt: Attempt
    steps: int
    tries: int  # This many changes were tried.


class Climb(Struct, frozen=True):
    game: Game
    waves: int  # An attempt plays this many waves at most.
    start: Attempt | Script  # A script starts a new attempt, in which it plays every wave.
    seed: int
    steps: int  # No further change is begun once this many are spent.
    whole: bool = False  # If so, it only tries other styles, each from some wave to the last.

    def run(self) -> Climbed:
        return _Climber(self).run()


class _Climber:
    def __init__(self, task: Climb) -> None:
        self._task, self._level, self._rng, self._spent = task, task.game.level, Rng(task.seed), 0
        # Many a change makes no difference, and then the waves after it need not be played again.
        self._played: dict[tuple[bytes, Script], PlayedWave] = {}

    def run(self) -> Climbed:
        best, tries = self._task.start, 0
        if isinstance(best, Script):
            best = self._play_on((), self._task.game, [best])
        self._played.update((_key(wave.start, wave.script), wave) for wave in best.waves)
        while self._spent < self._task.steps and (best.lives_lost or not best.won):
            number, scripts = self._change(best)
            tries += 1
            self._spent += COMMAND_STEPS  # Even a change of which all is known takes some work.
            most_lost = best.lives_lost if best.won else None
            tried = self._play_on(best.waves[:number], best.waves[number].start, scripts, most_lost)
            if tried.score >= best.score:
                best = tried
        return Climbed(best, self._spent, tries)

    def _change(self, attempt: Attempt) -> tuple[int, list[Script]]:
        """Gives the wave from which to play again, and the scripts from there on."""
        if self._task.whole:
            return self._change_whole(attempt)
        number = self._pick_wave(attempt)
        scripts = [wave.script for wave in attempt.waves[number:]]
        if scripts[0].style and self._chance(45):
            return number, self._restyled(scripts)
        return number, [self._edited(attempt.waves[number]), *scripts[1:]]

    def _change_whole(self, attempt: Attempt) -> tuple[int, list[Script]]:
        """What suits the first waves may not suit the last, so a new style may begin anywhere."""
        rng = self._rng
        number = rng.pick((0, rng.below(len(attempt.waves)), self._pick_wave(attempt)))
        if number and self._chance(25):
            return number, [Script(rng.pick(first_styles(self._level)))]
        values = changes(self._level, rng, 2 + self._low(10, 65))
        return number, [Script(changed(w.script.style, values)) for w in attempt.waves[number:]]

    def _chance(self, percent: int) -> bool:
        return self._rng.below(100) < percent

    def _low(self, bound: int, percent: int = 50) -> int:
        """Draws a number below the bound. Each is that many percent as likely as the one before."""
        number = 0
        while number + 1 < bound and self._chance(percent):
            number += 1
        return number

    def _finish[Result](self, work: Work[Result]) -> Result:
        try:
            while True:
                self._spent += next(work)
        except StopIteration as end:
            result: Result = end.value
            return result

    def _play_on(
        self,
        kept: tuple[PlayedWave, ...],
        game: Game,
        scripts: Sequence[Script],
        most_lost: int | None = None,
    ) -> Attempt:
        """Waves beyond the scripts are played in the last one's style.

        It gives up once more than `most_lost` lives are lost, since the attempt is then the worse.
        """
        waves, remaining = list(kept), iter(scripts)
        while game.phase in ("build", "wave") and len(waves) < self._task.waves:
            waves.append(self._play(game, next(remaining, Script(scripts[-1].style))))
            game = waves[-1].end
            if most_lost is not None and Attempt(tuple(waves)).lives_lost > most_lost:
                break
        return Attempt(tuple(waves))

    def _play(self, start: Game, script: Script) -> PlayedWave:
        if (key := _key(start, script)) not in self._played:
            game = start.copy()
            outcome = self._finish(play_wave(game, script))
            self._played[key] = PlayedWave(start, script, outcome, game.copy())
        return self._played[key]

    def _pick_wave(self, attempt: Attempt) -> int:
        """Most picks are at or just before a wave that cost lives, but the cause may be older."""
        if self._chance(25):
            return self._rng.pick((0, self._rng.below(len(attempt.waves))))
        costly = [n for n, wave in enumerate(attempt.waves) if wave.outcome.lives_lost]
        number = self._rng.pick(costly) if attempt.won or self._chance(30) else costly[-1]
        return number - self._low(number + 1)

    def _restyled(self, scripts: list[Script]) -> list[Script]:
        """Changes the style of the first of these waves, or of them all."""
        if self._chance(10):
            return [Script(self._rng.pick(first_styles(self._level)))]
        values = changes(self._level, self._rng, 1 + self._low(5, 60))
        count = 1 if self._chance(35) else len(scripts)
        restyled = [replace(s, style=changed(s.style, values)) for s in scripts[:count]]
        if self._chance(30):  # Orders that suited the old style may be wasted on the new one.
            restyled = [Script(script.style) for script in restyled]
        return restyled + scripts[count:]

    def _edited(self, wave: PlayedWave) -> Script:
        """Improves one wave for its own sake: for less harm, and then for less waste."""
        script, traffic = wave.script, Traffic()
        outcome = self._finish(play_wave(wave.start.copy(), script, traffic))
        moment = self._pick_moment(wave.start, outcome)
        game = self._at(wave.start, script, moment)
        sorts = self._finish(candidates(game, traffic.heat))
        sales = spare_pieces(game, traffic.heat)
        for _ in range(_EDITS):
            edited = self._edit(script, outcome, moment, sorts, sales)
            tried = self._play(wave.start, edited).outcome
            if (tried.badness, -tried.worth) <= (outcome.badness, -outcome.worth):
                accepted = tuple(order for order in edited.orders if order in tried.given)
                script, outcome = replace(edited, orders=accepted), tried
        return script

    def _pick_moment(self, start: Game, outcome: Outcome) -> int | None:
        """Gives a tick of the wave at which a script acts, or None for the time before it."""
        if start.phase == "build" and self._chance(55):
            return None
        first = start.wave_ticks if start.phase == "wave" else 0
        last = min(outcome.first_loss, PATIENCE)
        if self._chance(40):
            first = max(first, last - _LEAD_TICKS)
        return _next_turn(first + self._rng.below(max(1, last - first - TURN_TICKS)))

    def _at(self, start: Game, script: Script, moment: int | None) -> Game:
        game = start.copy()
        if moment is not None:
            for steps in play_wave(game, script):
                self._spent += steps
                if game.phase == "wave" and game.wave_ticks >= moment:
                    break
        return game

    def _edit(
        self,
        script: Script,
        outcome: Outcome,
        moment: int | None,
        sorts: list[list[Commands]],
        sales: list[Sell],
    ) -> Script:
        rng, orders = self._rng, list(script.orders)
        if script.style and self._chance(35):
            return replace(script, style=changed(script.style, changes(self._level, rng, 2)))
        if script.style and outcome.given and self._chance(20):
            vetoed = rng.pick(outcome.given).command
            kept = tuple(command for command in script.vetoes if command != vetoed)
            return replace(script, vetoes=(*kept[self._low(len(kept) + 1, 20) :], vetoed))
        if orders and self._chance(35):
            del orders[rng.below(len(orders))]
            if self._chance(40):
                return replace(script, orders=tuple(orders))
        if sales and self._chance(20):  # It comes first, so that what follows has its money.
            orders.insert(0, Order(sales[self._low(len(sales), 70)], moment))
        for _ in range(1 + self._low(6, 30 if script.style else 60) if sorts else 0):
            moves, place = rng.pick(sorts), rng.below(len(orders) + 1)
            move = moves[self._low(len(moves), 70)] if self._chance(75) else rng.pick(moves)
            orders[place:place] = [Order(command, moment) for command in move]
        return replace(script, orders=tuple(orders[: MOST_COMMANDS // 2]))


def _key(start: Game, script: Script) -> tuple[bytes, Script]:
    return start.snapshot().state, script


def _next_turn(tick: int) -> int:
    return tick - tick % TURN_TICKS + TURN_TICKS
