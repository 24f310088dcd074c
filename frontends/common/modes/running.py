"""What play and replay share: a run on the board, with its ticks, log, effects and debugger."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property

from frontends.common.input.actions import DIRECTIONS, JUMPS, TAB_STEPS
from frontends.common.input.prompt import Prompt
from frontends.common.line import Line
from frontends.common.modes.feedback.effects import Effects
from frontends.common.modes.feedback.event_filter import EventFilter
from frontends.common.modes.feedback.event_log import Log
from frontends.common.modes.mode import Mode
from frontends.common.modes.options import Setup
from frontends.common.modes.playing.builder import Builder
from td_rules.commands import Command
from td_rules.events import Event
from td_rules.grid import Cell
from td_rules.plans import Refusal
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.causes import WaveReport, wave_reports
from td_rules.replay.results.ledger import Ledger
from td_rules.view import Edge, View

type Listener = Callable[[list[Event]], None]

# The end screen's buttons wait for so long a lull in the presses. A held key repeats sooner.
_GRACE_SECONDS = 0.75
_LOG_EVENTS = 5000  # After a jump, the log reads the last wave again, up to so many events.


class RunningMode(Mode):
    def __init__(
        self,
        game: RecordedGame,
        setup: Setup,
        listeners: Sequence[Listener],
        debugger: EventFilter | None,
    ) -> None:
        super().__init__(game, setup)
        self.debugger = debugger
        self._listeners = listeners
        self._taken = 0  # `take_events` has given out this many.
        self.since_wave = 0.0  # So many seconds have been played since a wave last ended.
        self._jumped()

    @cached_property
    def report(self) -> WaveReport | None:
        """This tells what the last wave that ended cost, unless it cost nothing."""
        report = next(wave_reports(self.game), None)
        return report if report and report.losses else None

    @property
    def moving(self) -> bool:
        return not self.halted and (self.effects.showing or self._under_way())

    def ignores_press(self) -> bool:
        if self.grace:
            self.grace = _GRACE_SECONDS
        return self.grace > 0

    @property
    def actions_tile(self) -> Cell:
        """The cursor's actions are those of its tile, or of the top left tile of its piece."""
        piece = self.view.piece_at(self.cursor.cell)
        return piece.cell if piece else self.cursor.cell

    @abstractmethod
    def toolbar_actions(self) -> list[str]:
        """The actions of the buttons that are about the run, and not about the board."""

    def button_actions(self) -> list[str]:
        offers, cursor = self.offers, self.cursor
        if not self.playing:
            return self._end_actions()
        return [
            *(() if offers.placement(cursor) else offers.tile_actions(self.actions_tile)),
            *(() if offers.placement(cursor) else self.tile_shortcuts(self.actions_tile)),
            *offers.on_sale(cursor),
            *(["page"] if len(offers.pages()) > 1 else []),
            *offers.tile_actions(None),
            *self.toolbar_actions(),
        ]

    def tile_shortcuts(self, cell: Cell) -> dict[str, bool]:
        """The shortcuts that have a button for this tile, and whether each can be paid for."""
        return {}

    def command_all(self, what: str, commands: Sequence[Command]) -> list[Event] | Refusal:
        """Gives all of the commands or none, as one step that undo calls `what`."""
        return Refusal(self.no_commands)

    def build_on_picked_tile(self, action: str) -> bool:
        """A button of the shop builds at once on a tile that was picked. Others return false."""
        return self._board_is_open() and self._builder().build_on_picked_tile(action)

    def press_tile(self, cell: Cell) -> None:
        if self._board_is_open() and cell in self.view.board:
            self.notice = None
            self._say(self._builder().press_tile(cell))

    def release_mouse(self) -> None:
        self._builder().release_mouse()

    def hover(self, cell: Cell) -> bool:
        """Returns whether the cursor followed the mouse."""
        moved = self._board_is_open() and cell in self.view.board and self._builder().hover(cell)
        if moved:
            self.notice = None
        return moved

    def put_down(self) -> bool:
        return self._builder().put_down()

    def drop_tool(self) -> None:
        self.cursor.take(None)

    def step(self, ticks: int) -> None:
        """Runs ticks unless the game is paused, and stops at the wave's end."""
        if not self.pace.paused:
            self._run(ticks)

    def take_events(self) -> list[Event]:
        """Gives the events since the last call, hidden ones too."""
        events, self._taken = self.game.events[self._taken :], len(self.game.events)
        return events

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.halted:
            return
        self.effects.age(seconds)
        self.since_wave += seconds
        self.grace = max(0.0, self.grace - seconds)
        if self.phase == "wave":
            self.step(self.pace.ticks_in(seconds))
            self.grace = _GRACE_SECONDS if self.view.over else 0.0

    @abstractmethod
    def _end_actions(self) -> list[str]:
        """The actions of the end screen's buttons."""

    @abstractmethod
    def _under_way(self) -> bool:
        """Whether the run goes on by itself."""

    @abstractmethod
    def _tick(self) -> list[Event]: ...

    @abstractmethod
    def _ledger(self) -> Ledger: ...

    def _builder(self) -> Builder:
        return Builder(self.game, self.offers, self.cursor, self.command, self.command_all)

    def _board_is_open(self) -> bool:
        return self.playing and not self.prompt

    def _say(self, line: Line | None) -> None:
        """A notice that this action has already given, such as a warning, matters more."""
        self.notice = self.notice or line

    def _jumped(self) -> None:
        """The game is at another moment, so all that told of the last one goes."""
        self.log = Log(self._ledger, self.game.level.world, self.game.view())
        recent = self.game.events[-_LOG_EVENTS:]
        began = (n for n in reversed(range(len(recent))) if recent[n].type == "wave_start")
        for event in recent[next(began, 0) :]:
            if not event.hidden:
                self.log.hear(event)
        self.effects = Effects(self.reduced_motion)
        self.notice = self.prompt = None
        self.grace = 0.0
        vars(self).pop("report", None)
        self._taken = len(self.game.events)

    def _run(self, ticks: int, until: Callable[[Event], bool] | None = None) -> None:
        """Runs even in a pause, and stops at the wave's end or after a tick with such an event."""
        if self.phase != "wave" or ticks <= 0:
            return
        before, events = self.view, []
        for _ in range(ticks):
            events += (new := self._tick())
            if self.game.phase != "wave" or (until and any(map(until, new))):
                break
        if self.game.phase == "wave":
            self._warn_of_moved_edges(before)
        else:
            vars(self).pop("report", None)
            self.since_wave = 0.0
            self._wave_ended()
        self._publish(events, before)
        if self.view.over:
            self.cursor.take(None)

    def _wave_ended(self) -> None:
        self.notice = None

    def _publish(self, events: list[Event], before: View) -> None:
        seen = [event for event in events if not event.hidden]
        for event in seen:
            self.log.hear(event)
        for listener in self._listeners:
            listener(seen)
        if not self.pace.paused:
            self.effects.hear(seen, before, self.view)
        elif before.tick == self.view.tick:  # A wave may be started from a pause.
            self.effects.moments.hear(seen, before, self.view)

    def _warn_of_moved_edges(self, before: View) -> None:
        for edge in self.view.overlays:
            if isinstance(edge, Edge) and edge not in before.overlays:
                moved = f"The {edge.role} line has moved: see what it takes now."
                self.notice = Line(moved, "warning")

    def _steer(self, action: str) -> bool:
        board = self.view.board
        if action in DIRECTIONS:
            self.cursor.step(board, DIRECTIONS[action])
        elif action in JUMPS:
            self.cursor.jump(board, JUMPS[action])
        elif action in TAB_STEPS:
            self.cursor.focus = self.focus
            self.cursor.cycle(board.stops, self.button_actions(), TAB_STEPS[action])
        else:
            return False
        return True

    def _set_pace(self, action: str) -> bool:
        match action:
            case "speed":
                self.pace.toggle()
            case "faster" | "slower":
                self.pace.shift(1 if action == "faster" else -1)
            case "cancel" if self.put_down():
                pass
            case "pause" | "cancel":
                self.pace.paused = not self.pace.paused
            case _:
                return False
        return True

    def _debug(self, action: str) -> bool:
        if not (debugger := self.debugger):
            return False

        def set_filter(typed: str) -> bool:
            if trouble := debugger.set_words(typed, self.game.level.world):
                self.notice = Line(trouble, "bad")
            return True

        if action == "debugger":
            debugger.showing = not debugger.showing
        elif action == "filter":
            self.prompt = Prompt("Filter (hit, -shot, #4):", set_filter, debugger.words)
        else:
            return False
        return True
