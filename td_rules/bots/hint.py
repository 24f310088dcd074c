"""The hint: a short search for commands that would save lives in this wave if given now."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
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
from td_rules.replay.records import Order
from td_rules.text import counted

SLICE_STEPS = 5_000
HINT_STEPS = 1_200_000
_MOST_SINGLES = 40  # One round tries this many single moves.
_OTHER_STYLES = 40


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
        elif search.best.commands:
            self.move = yield from _move(game, search.best, search.idle)
        elif search.idle.lives_lost:
            self.message = "No move was found that helps just now."
        elif self.hidden:
            unseen = counted(self.hidden, "hidden enemy", "hidden enemies")
            self.message = f"This wave is safe as things stand, {unseen} aside."
        else:
            self.message = "This wave is safe as things stand."


class _Tried(NamedTuple):
    commands: Commands
    outcome: Outcome

    @property
    def rank(self) -> tuple[tuple[bool, int], int, int]:
        """The lowest is best. Of two moves that help alike, it is the one that wastes less."""
        return self.outcome.badness, -self.outcome.worth, len(self.commands)


class _Search:
    """It tries single moves, then the world's larger ones, and then adds to the best of those."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._tried: dict[Commands, _Tried] = {}
        self.spent = 0
        self.idle: Outcome | None = None
        self.best: _Tried | None = None

    def run(self) -> Work[None]:
        traffic = Traffic()
        self.idle = yield from play_wave(self._game.copy(), Script(), traffic)
        self._tried[()] = self.best = _Tried((), self.idle)
        if not self.idle.lives_lost:
            return
        yield from self._add_single((), traffic.heat, until=HINT_STEPS // 4)
        if not self._is_mended():
            yield from self._try_styles(until=HINT_STEPS * 3 // 5)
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

    def _try(self, commands: Commands) -> Work[_Tried]:
        if commands not in self._tried:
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
            given: list[Order] = []
            yield from take_turn(self._game.copy(), Script(at_once(level, style)), given)
            yield 4 * COMMAND_STEPS
            tried = yield from self._try(tuple(order.command for order in given))
            if best is None or tried.rank <= best[0].rank:
                best = tried, style
            if self._is_mended() or self.spent >= until:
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


def _move(game: Game, best: _Tried, idle: Outcome) -> Work[Move]:
    tiles: list[Cell] = []
    for command in best.commands:
        tiles += preview_of(game, command).footprint
        game.apply(command)
        yield 3 * COMMAND_STEPS
    reason = reason_for(game.level.world, idle, best.outcome)
    return Move(best.commands, tuple(dict.fromkeys(tiles)), describe(best.commands), reason)
