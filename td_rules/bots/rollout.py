"""Plays one wave of a game by a script, and sums up how it went.

A search counts its work in steps, never in seconds, so that it finds the same on every machine.
Its functions are generators that yield the steps of each small slice of that work.
"""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable
from itertools import chain, islice

from msgspec import Struct

from td_rules import events as ev
from td_rules.commands import Command, StartWave
from td_rules.errors import BadInput
from td_rules.game import Game, moves_in_style
from td_rules.grid import Cell, tile_of
from td_rules.plans import Refusal
from td_rules.replay.file.records import Order
from td_rules.units import MAX_TICKS, MILLI, TICKS_PER_SECOND
from td_rules.view import View

type Work[Result] = Generator[int, None, Result]

TURN_TICKS = 5  # A script acts this often during a wave.
PATIENCE = 600 * TICKS_PER_SECOND  # Thinking is far slower than ticking, and waves can last days.
MOST_COMMANDS = 1000  # This ends a turn. Where all is free, a bot may build and sell for ever.

# A tick takes a step for each enemy and each piece that has a range, and these steps besides.
_TICK_STEPS, _EVENT_STEPS = 8, 4
COMMAND_STEPS = 1000
_VIEW_STEPS = 8  # A view takes this many for each enemy and each piece.
_WATCH_TICKS = 10


class Script(Struct, frozen=True):
    """A script says how to play one wave. Those of its commands that are refused are skipped."""

    style: Struct | None = None  # The world's tactics play in this style, after the orders.
    orders: tuple[Order, ...] = ()
    vetoes: tuple[Command, ...] = ()  # The tactics may not give these.


class Outcome(Struct, frozen=True):
    defeat: bool
    lives_lost: int
    # Each life that is lost counts a thousand, and up to a thousand more for the HP that the enemy
    # had left, so that nearly stopping it is seen as progress.
    harm: int
    threat: int  # This is the harm that the enemies who were left at a defeat could have done.
    worth: int  # This is the money that is left, and most of what the standing pieces cost.
    leaks: dict[str, int]
    given: tuple[Order, ...]
    ticks: int
    first_loss: int  # This is the wave's tick of the first lost life, or its last tick.

    @property
    def badness(self) -> tuple[bool, int]:
        return self.defeat, self.threat + self.harm // 100 if self.defeat else self.harm


class Traffic:
    """This notes where each enemy is seen, so that moves can be aimed at those that get through."""

    def __init__(self) -> None:
        self._tiles = defaultdict[int, list[Cell]](list)
        self.heat = Counter[Cell]()

    def note(self, view: View) -> None:
        for enemy in view.enemies:
            self._tiles[enemy.id].append((tile_of(enemy.at[0]), tile_of(enemy.at[1])))

    def blame(self, enemies: Iterable[int]) -> None:
        """If nobody got through, all enemies count alike."""
        for enemy in list(enemies) or self._tiles:
            self.heat.update(self._tiles[enemy])


def play_wave(game: Game, script: Script, traffic: Traffic | None = None) -> Work[Outcome]:
    """Plays the next wave, or the rest of the running one. The game is left at its end."""
    given: list[Order] = []
    if game.phase == "build":
        yield from take_turn(game, script, given)
        game.apply(StartWave())
    view = game.view()
    tally, armed = _Tally(view), sum(piece.range > 0 for piece in view.pieces)
    yield COMMAND_STEPS + _VIEW_STEPS * len(view.pieces)
    while game.phase == "wave":
        events: list[ev.Event] = []
        for _ in range(TURN_TICKS - game.wave_ticks % TURN_TICKS):
            events += game.tick()
        if game.ticks > MAX_TICKS:
            raise BadInput(f"{game.level.name}: runs past the limit of {MAX_TICKS:,} ticks")
        tally.count(events, game.wave_ticks)
        yield TURN_TICKS * (_TICK_STEPS + tally.crowd + armed) + _EVENT_STEPS * len(events)
        if traffic and game.wave_ticks % _WATCH_TICKS == 0:
            traffic.note(game.view())
            yield _VIEW_STEPS * (tally.crowd + len(view.pieces))
        if game.phase == "wave" and (script.style or script.orders) and game.wave_ticks < PATIENCE:
            yield from take_turn(game, script, given)
    if traffic:
        traffic.blame(tally.leakers)
    return tally.outcome(game.view(), tuple(given))


def take_turn(game: Game, script: Script, given: list[Order]) -> Work[None]:
    """Gives the script's commands for this moment, and adds the accepted ones to `given`."""
    now = game.wave_ticks if game.phase == "wave" else None
    due = [order.command for order in script.orders if order.after == now]
    moves = islice(moves_in_style(game, script.style), MOST_COMMANDS - len(due))
    for command in chain(due, (move for move in moves if move not in script.vetoes)):
        if not isinstance(game.apply(command), Refusal):
            given.append(Order(command, now))
        yield COMMAND_STEPS


class _Tally:
    def __init__(self, view: View) -> None:
        self._lives = {arrival.kind: arrival.lives for arrival in view.forecast[view.wave - 1]}
        self._kinds = {enemy.id: enemy.kind for enemy in view.enemies}
        self._hp = {enemy.id: (enemy.hp, enemy.max_hp) for enemy in view.enemies}
        self._leaks = Counter[str]()
        self._lost = self._harm = self._first_loss = 0
        self.crowd = len(view.enemies)
        self.leakers: list[int] = []

    def count(self, events: list[ev.Event], wave_tick: int) -> None:
        for event in events:
            if type(event) is ev.Hit:
                _, most = self._hp.get(event.enemy) or (0, event.hp + event.damage)
                self._hp[event.enemy] = event.hp, most
            elif type(event) is ev.Spawn:
                self._kinds[event.enemy] = event.kind
                self.crowd += 1
            elif type(event) is ev.Kill or type(event) is ev.Retreat:
                self.crowd -= 1
            elif type(event) is ev.Leak:
                self.crowd -= 1
                if event.lives:
                    self.leakers.append(event.enemy)
                    self._leaks[self._kinds[event.enemy]] += 1
                    self._lose(event.lives, self._harm_of(event.enemy), wave_tick)
            elif type(event) is ev.Loss:
                self._lose(event.lives, 2 * MILLI * event.lives, wave_tick)

    def outcome(self, view: View, given: tuple[Order, ...]) -> Outcome:
        defeat = view.phase == "defeat"
        threat = sum(self._harm_of(enemy.id) for enemy in view.enemies) if defeat else 0
        if defeat:  # A view shows nobody to come once the run is over.
            coming = sum(arrival.count for arrival in view.forecast[view.wave - 1])
            threat += 2 * MILLI * max(0, coming - len(self._kinds))
        return Outcome(
            defeat=defeat,
            lives_lost=self._lost,
            harm=self._harm,
            threat=threat,
            worth=sum(view.meters.values()) + sum(p.spent for p in view.pieces) * 3 // 4,
            leaks=dict(self._leaks),
            given=given,
            ticks=view.wave_tick,
            first_loss=self._first_loss or view.wave_tick,
        )

    def _lose(self, lives: int, harm: int, wave_tick: int) -> None:
        self._lost += lives
        self._harm += harm
        self._first_loss = self._first_loss or wave_tick

    def _harm_of(self, enemy: int) -> int:
        hp, most = self._hp.get(enemy, (1, 1))
        return self._lives.get(self._kinds.get(enemy, ""), 1) * (MILLI + MILLI * hp // max(1, most))
