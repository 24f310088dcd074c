"""The hint: a short search for commands that would save lives in this wave if given now."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import Struct

from td_rules.bots.candidates import Commands, candidates, in_turns, preview_of
from td_rules.bots.rollout import (
    COMMAND_STEPS,
    Outcome,
    Script,
    Traffic,
    Work,
    play_wave,
    take_turn,
)
from td_rules.bots.styles import at_once, changed, changes, first_styles
from td_rules.bots.wording import describe, reason_for
from td_rules.commands import Command
from td_rules.game import Game, as_seen
from td_rules.grid import Cell
from td_rules.mechanics.rng import Rng
from td_rules.plans import Refusal
from td_rules.replay.file.records import Order
from td_rules.text import counted
from td_rules.units import TICKS_PER_SECOND

SLICE_STEPS = 5_000
HINT_STEPS = 1_500_000
_MOST_SINGLES = 40  # One round tries this many single moves.
_OTHER_STYLES = 40
_OTHER_PLANS = 12


class Move(Struct, frozen=True):
    commands: Commands  # They are given in this order, and all at once.
    tiles: tuple[Cell, ...]
    what: str  # This says what the commands do, such as "build 2 arrows, upgrade".
    reason: str  # This says what comes of them, such as "stops 3 runners".


class Hint:
    """A hint is searched for a slice at a time, and sees only what the player sees.

    Once it is `done`, it has either a `move` or a `message` that says why there is none. The move
    holds for the moment at which the search began, so the game should not run meanwhile.
    """

    def __init__(self, game: Game) -> None:
        seen, self.hidden = as_seen(game)
        self.done = False
        self.move: Move | None = None
        self.message = ""
        self._work = self._search(seen)

    def play(self, steps: int = SLICE_STEPS) -> None:
        """Searches on for about that many steps. The default takes a few milliseconds."""
        while steps > 0 and not self.done:
            taken = next(self._work, None)
            self.done = taken is None
            steps -= taken or 0

    def _search(self, game: Game) -> Work[None]:
        if game.phase not in ("build", "wave"):
            self.message = "The run is over."
            return
        search = _Search(game)
        for steps in search.run():
            yield steps
            search.spent += steps
            if search.spent >= HINT_STEPS:
                break
        if search.idle is None or search.best is None:
            self.message = "This wave is too long to look through."
        elif (plan := search.plan) and plan.commands:
            reason = f"stops every leak if you ask again {_when(game, plan.next_tick)}"
            self.move = yield from _move(game, plan.commands, reason)
        elif plan and not (search.best.commands and _is_soon(game, plan.next_tick)):
            self.message = f"This wave can be held. Ask again {_when(game, plan.next_tick)}."
        elif search.best.commands:
            reason = reason_for(game.level.world, search.idle, search.best.outcome)
            self.move = yield from _move(game, search.best.commands, reason)
        elif search.idle.lives_lost:
            self.message = "No move was found that helps just now."
        elif self.hidden:
            unseen = counted(self.hidden, "hidden enemy", "hidden enemies")
            self.message = f"No hint can see {unseen}: Help has their answer. All else is safe."
        else:
            self.message = "This wave is safe as things stand."


class _Tried(NamedTuple):
    commands: Commands
    outcome: Outcome

    @property
    def rank(self) -> tuple[tuple[bool, int], int, int]:
        """The lowest is best. Of two moves that help alike, it is the one that wastes less."""
        return self.outcome.badness, -self.outcome.worth, len(self.commands)


class _Plan(NamedTuple):
    """A plan stops every leak, but only with more commands later in the wave."""

    commands: Commands  # These are for now, and there may be none.
    next_tick: int


class _Search:
    """It tries single moves, then the world's larger ones, and then adds to the best of those.

    If nothing that can be done now is enough, it also looks for a plan.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._tried: dict[Commands, _Tried] = {}
        self.spent = 0
        self.idle: Outcome | None = None
        self.best: _Tried | None = None
        self._plan: _Plan | None = None

    @property
    def plan(self) -> _Plan | None:
        return None if self._is_mended() else self._plan

    def run(self) -> Work[None]:
        traffic = Traffic()
        self.idle = yield from play_wave(self._game.copy(), Script(), traffic)
        self._tried[()] = self.best = _Tried((), self.idle)
        if not self.idle.lives_lost:
            return
        yield from self._add_single((), traffic.heat, until=HINT_STEPS // 6)
        if not self._is_mended():
            yield from self._try_styles(until=HINT_STEPS // 2)
        if not self._is_mended():
            yield from self._try_plans(until=HINT_STEPS * 3 // 4)
        yield from self._shorten()
        while not self._is_mended():
            start, traffic = self.best, Traffic()
            game, _ = yield from self._after(start.commands)
            yield from play_wave(game, Script(), traffic)
            until = self.spent + HINT_STEPS // 8
            yield from self._add_single(start.commands, traffic.heat, until)
            if self.best is start and self.spent < until:
                break
        yield from self._prune()

    def _is_mended(self) -> bool:
        return bool(self.best and not self.best.outcome.lives_lost)

    def _after(self, commands: Iterable[Command]) -> Work[tuple[Game, Commands]]:
        """Gives a copy in which the commands were given, and those that it accepted."""
        game, accepted = self._game.copy(), []
        for command in commands:
            if not isinstance(game.apply(command), Refusal):
                accepted.append(command)
            yield COMMAND_STEPS
        return game, tuple(accepted)

    def _try(self, commands: Commands, given_in: Game | None = None) -> Work[_Tried]:
        """A copy that has accepted just these commands saves giving them again."""
        if commands not in self._tried:
            game, accepted = given_in, commands
            if game is None:
                game, accepted = yield from self._after(commands)
            tried = self._tried.get(accepted) or _Tried(
                accepted, (yield from play_wave(game, Script()))
            )
            self._tried[commands] = self._tried[accepted] = tried
            assert self.best and self.idle
            if tried.rank < self.best.rank and _helps(tried.outcome, self.idle):
                self.best = tried
        return self._tried[commands]

    def _add_single(self, start: Commands, heat: Counter[Cell], until: int) -> Work[None]:
        game, _ = yield from self._after(start)
        moves = in_turns((yield from candidates(game, heat)))
        untried = (start + move for move in moves if start + move not in self._tried)
        for commands in islice(untried, _MOST_SINGLES):
            yield from self._try(commands)
            if self.spent >= until:
                return

    def _try_styles(self, until: int) -> Work[None]:
        """The world's first styles come first, and then variations on the best so far."""
        level, rng = self._game.level, Rng(1)
        styles = first_styles(level)
        best: tuple[_Tried, Struct | None] | None = None
        for turn in range(len(styles) + _OTHER_STYLES if styles else 0):
            if best and turn >= len(styles):
                style = changed(best[1], changes(level, rng, 3))
            else:
                style = styles[turn]
            game, given = self._game.copy(), list[Order]()
            yield from take_turn(game, Script(at_once(level, style)), given)
            yield 4 * COMMAND_STEPS
            tried = yield from self._try(tuple(order.command for order in given), game)
            if best is None or tried.rank <= best[0].rank:
                best = tried, style
            if self._is_mended() or self.spent >= until:
                return

    def _try_plans(self, until: int) -> Work[None]:
        """The styles come in a fixed order, so that the next hint finds the same plan again."""
        level, rng = self._game.level, Rng(2)
        styles: list[Struct | None] = [*first_styles(level)]
        for style in islice(cycle(tuple(styles)), _OTHER_PLANS):
            styles.append(changed(style, changes(level, rng, 3)))
        for style in styles:
            game, given = self._game.copy(), list[Order]()
            if game.phase == "wave":
                yield from take_turn(game, Script(at_once(level, style)), given)
            outcome = yield from play_wave(game, Script(style))
            if not outcome.lives_lost:
                given += (order for order in outcome.given if order.after is None)
                commands = tuple(order.command for order in given)
                later = [order.after for order in outcome.given if order.after is not None]
                yield from self._try(commands)
                self._plan = _Plan(commands, later[0]) if later else None
                return
            if self.spent >= until:
                return

    def _shorten(self) -> Work[None]:
        """Halves its way to the shortest beginning of the best move that does as well."""
        assert self.best
        whole, too_few, enough = self.best, 0, len(self.best.commands)
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            tried = yield from self._try(whole.commands[:middle])
            if tried.outcome.badness <= whole.outcome.badness:
                enough, self.best = middle, min(self.best, tried, key=_harm_and_length)
            else:
                too_few = middle

    def _prune(self) -> Work[None]:
        """Leaves out each command that the best move can do without."""
        assert self.best
        for command in reversed(self.best.commands):
            fewer = tuple(other for other in self.best.commands if other != command)
            self.best = min(self.best, (yield from self._try(fewer)), key=_harm_and_length)


def _harm_and_length(tried: _Tried) -> tuple[tuple[bool, int], int]:
    return tried.outcome.badness, len(tried.commands)


def _helps(outcome: Outcome, idle: Outcome) -> bool:
    """Saving money alone is no hint, and nor is hurting the enemies at the cost of a life."""
    return outcome.badness < idle.badness and (idle.defeat or outcome.lives_lost <= idle.lives_lost)


def _is_soon(game: Game, tick: int) -> bool:
    return game.phase == "wave" and tick - game.wave_ticks < TICKS_PER_SECOND


def _when(game: Game, tick: int) -> str:
    if game.phase == "build":
        return f"{tick // TICKS_PER_SECOND} s into the wave"
    seconds = (tick - game.wave_ticks) // TICKS_PER_SECOND
    return f"in {seconds} s" if seconds else "in a moment"


def _move(game: Game, commands: Commands, reason: str) -> Work[Move]:
    tiles: list[Cell] = []
    for command in commands:
        tiles += preview_of(game, command).footprint
        game.apply(command)
        yield 3 * COMMAND_STEPS
    return Move(commands, tuple(dict.fromkeys(tiles)), describe(commands, game.level.world), reason)
