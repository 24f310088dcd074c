"""One run of one level. The game keeps the phases and the purse; the world does the rest."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Self

import msgspec
from msgspec import Struct

from td_rules.commands import Command, StartWave, read_command
from td_rules.events import Defeat, Event, Victory, WaveEnd, WaveStart
from td_rules.explanations import Cause
from td_rules.grid import Cell, rectangle
from td_rules.levels.level import Level
from td_rules.mechanics import purse
from td_rules.plans import Choice, Offer, Plan, Preview, Refusal
from td_rules.run import Phase, Run
from td_rules.view import View
from td_rules.world import Explanations, Shortcuts, Tactics

type AnyCommand = Command | Mapping[str, Any]


class Snapshot(Struct, frozen=True):
    """A snapshot is opaque and is never stored, since its encoding changes with the code."""

    level: Level
    seed: int
    state: bytes


class Game:
    """Commands are records or their JSON form. One that is malformed raises `BadInput`."""

    def __init__(self, level: Level, seed: int = 1) -> None:
        self.level = level
        self.seed = seed
        self._rules = level.rules
        self._run: Run = level.rules.set_up(seed)
        self._view: View | None = None

    def __getstate__(self) -> dict[str, Any]:
        """The rules come back with the level, and the state leaves its caches behind."""
        run = type(self._run), msgspec.msgpack.encode(self._run)
        return {**vars(self), "_rules": None, "_run": run, "_view": None}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)
        kind, encoded = attributes["_run"]
        self._rules, self._run = self.level.rules, msgspec.msgpack.decode(encoded, type=kind)

    def copy(self) -> Self:
        """Gives an independent game that stands at the same moment."""
        return copy(self)

    @property
    def phase(self) -> Phase:
        return self._run.phase

    @property
    def ticks(self) -> int:
        """This counts the ticks of the whole run."""
        return self._run.tick

    @property
    def wave_ticks(self) -> int:
        """This counts the ticks since the last wave began."""
        return self._run.wave_tick

    def offers(self, cell: Cell | None = None) -> tuple[Offer, ...]:
        """Lists what can be done on this tile, or why not. With no tile, it lists the shop."""
        if cell is None:
            start = Choice("Start wave", StartWave())
            return tuple(map(self._offer, (*self._rules.choices(self._run, None), start)))
        return tuple(map(self._offer, self._rules.choices(self._run, (cell[0], cell[1]))))

    def legal_commands(self) -> tuple[Command, ...]:
        """Lists every command on one tile, or on none, that would be accepted now.

        One that only a hidden enemy prevents is listed too, so that the list gives nothing away.
        """
        if self.phase in ("victory", "defeat"):
            return ()
        start = [StartWave()] if self.phase == "build" else []
        if isinstance(self._rules, Shortcuts):
            return (*self._rules.legal_commands(self._run), *start)
        return (*self._legal_choices(), *start)

    def accepts(self, command: AnyCommand) -> bool:
        """Says whether `apply` would accept the command, without working out a whole preview."""
        return isinstance(self._plan(command, bare=True), Plan)

    def preview(self, command: AnyCommand) -> Preview | Refusal:
        plan = self._plan(command)
        return plan.preview if isinstance(plan, Plan) else plan

    def apply(self, command: AnyCommand) -> list[Event] | Refusal:
        plan = self._plan(command, bare=True)
        if isinstance(plan, Refusal):
            plan = self._plan(command)  # The player is shown a refusal's whole preview.
        if isinstance(plan, Refusal):
            return plan
        self._view = None
        return [*plan.carry_out(), *purse.settle(self._run, plan.preview)]

    def tick(self) -> list[Event]:
        """Runs one step of the running wave. Between waves it does nothing."""
        run = self._run
        events: list[Event] = []
        if run.phase != "wave":
            return events
        self._view = None
        run.tick += 1
        run.wave_tick += 1
        wave_is_over = self._rules.tick(run, events)
        if run.lives == 0:
            run.phase = "defeat"
            events.append(Defeat(run.tick, run.wave))
        elif wave_is_over:
            events += self._end_wave()
        return events

    def view(self) -> View:
        if self._view is None:
            self._view = self._rules.view(self._run)
        return self._view

    def snapshot(self) -> Snapshot:
        return Snapshot(self.level, self.seed, msgspec.msgpack.encode(self._run))

    @classmethod
    def restore(cls, snapshot: Snapshot) -> "Game":
        game = cls(snapshot.level, snapshot.seed)
        game._load(snapshot)
        return game

    def _load(self, snapshot: Snapshot) -> None:
        self._run = msgspec.msgpack.decode(snapshot.state, type=type(self._run))
        self._view = None

    def _read(self, command: AnyCommand) -> Command:
        if isinstance(command, Command):
            return command
        return read_command(command, self.level.world.commands)

    def _plan(self, command: AnyCommand, bare: bool = False) -> Plan | Refusal:
        command = self._read(command)
        if self.phase in ("victory", "defeat"):
            return Refusal("The run is over.")
        if isinstance(command, StartWave):
            if self.phase == "wave":
                return Refusal("A wave is already running.")
            return Plan(Preview(), self._start_wave)
        if bare and isinstance(self._rules, Shortcuts):
            plan = self._rules.bare_plan(self._run, command)
        else:
            plan = self._rules.plan(self._run, command)
        if isinstance(plan, Refusal) and not plan.discreet:
            return plan
        return purse.cannot_pay(self._run, plan.preview) or plan

    def _legal_choices(self) -> Iterator[Command]:
        """A world without shortcuts is asked for its choices at every tile."""
        board = self.view().board
        cells = (*rectangle((0, 0), (board.width - 1, board.height - 1)), None)
        choices = (choice for cell in cells for choice in self._rules.choices(self._run, cell))
        for command in dict.fromkeys(choice.command for choice in choices):
            plan = self._plan(command)
            if isinstance(plan, Plan) or plan.discreet:
                yield command

    def _offer(self, choice: Choice) -> Offer:
        plan = self._plan(choice.command)
        refusal = plan.reason if isinstance(plan, Refusal) else None
        discreet = isinstance(plan, Refusal) and plan.discreet
        return Offer(
            *msgspec.structs.astuple(choice),
            preview=plan.preview,
            refusal=refusal,
            discreet=discreet,
        )

    def _start_wave(self) -> list[Event]:
        run = self._run
        run.phase, run.wave_tick = "wave", 0
        return [WaveStart(run.tick, run.wave)]

    def _end_wave(self) -> list[Event]:
        run = self._run
        ended = WaveEnd(run.tick, run.wave)
        if run.wave == self._rules.wave_count:
            run.phase = "victory"
            return [ended, Victory(run.tick, run.lives)]
        run.phase = "build"
        run.wave += 1
        return [ended]


def as_seen(game: Game) -> tuple[Game, int]:
    """Gives a copy without this wave's hidden enemies, and how many of them it left out."""
    seen, drop_hidden = Game.restore(game.snapshot()), game.level.world.drop_hidden
    return seen, drop_hidden(seen._rules, seen._run) if drop_hidden else 0


def lacks_only_money(game: Game, command: Command) -> bool:
    """Says whether the command is refused just now, and for its price alone."""
    if game.phase not in ("build", "wave") or isinstance(command, StartWave):
        return False
    plan = game._rules.plan(game._run, command)
    return isinstance(plan, Plan) and purse.cannot_pay(game._run, plan.preview) is not None


def moves_in_style(game: Game, style: Struct | None) -> Iterator[Command]:
    """Gives what the world's tactics would do now. A world may have none."""
    if style is None or not isinstance(game._rules, Tactics):
        return iter(())
    return game._rules.moves(game._run, style)


def causes_by_world(start: Game, events: Sequence[Event], general: list[Cause]) -> list[Cause]:
    """Lets the world explain the events that followed `start`. A world may have nothing to add."""
    if not isinstance(start._rules, Explanations):
        return general
    return list(start._rules.causes(Game.restore(start.snapshot())._run, events, general))
