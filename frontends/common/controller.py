"""The one place through which keys, the mouse and the hook all drive a run."""

from collections.abc import Callable

from frontends.common.input.cursor import Cursor
from frontends.common.input.key_map import KeyMap
from frontends.common.input.prompt import Prompt
from frontends.common.modes.effects import Effects
from frontends.common.modes.event_filter import Debugger
from frontends.common.modes.event_log import Line, Log
from frontends.common.modes.menu import Lobby, Setup
from frontends.common.modes.pace import Pace
from frontends.common.modes.replay_player import Projector
from frontends.common.storage.run_store import StoredRun
from frontends.common.storage.session import Session
from td_rules.bots.outlook import Outlook
from td_rules.events import Event
from td_rules.game import AnyCommand
from td_rules.grid import Cell
from td_rules.plans import Offer, Refusal
from td_rules.replay.ledger import Ledger
from td_rules.replay.recording import RecordedGame
from td_rules.view import Edge, View

# So that an Enter meant for the last tower does not restart the run from the end screen.
_GRACE_SECONDS = 0.6
_OUTLOOK_TICKS = 60  # A frame: a few milliseconds of the busiest wave.
_LOG_EVENTS = 5000  # After a jump, the log reads the last wave again, up to so many.


class Controller:
    def __init__(self, setup: Setup, keys: KeyMap | None = None) -> None:
        self.keys = keys or KeyMap()
        self.reduced_motion = setup.reduced_motion
        self.lobby = Lobby(setup)
        self.session: Session | None = None  # None on the first screen, and while watching.
        self.projector: Projector | None = None  # While a recording gives the commands.
        self.debugger = Debugger() if setup.debug else None
        self.quitting = False
        self.muted = False
        self.listeners: list[Callable[[list[Event]], None]] = []  # Hear what is not hidden.
        self._reset(self.lobby.new_game())

    def _reset(self, game: RecordedGame) -> None:
        """All that belongs to one run is made here, so that a restart leaves nothing behind."""
        self.game = game
        self.cursor = Cursor(game.view().board.start)
        self.pace = Pace()
        self.page = 0
        self.alarm: Line | None = None  # Outlasts a notice, which the next key would clear.
        self.helping = False
        self.clock = 0.0  # Seconds of idle motion, such as that of water.
        self._offers: tuple[View, dict[Cell | None, tuple[Offer, ...]]] = game.view(), {}
        self.jumped()

    def jumped(self) -> None:
        """The game is at another moment, so all that told of the last one goes."""
        self.log = Log(self._ledger, self.game.level.world)
        recent = self.game.events[-_LOG_EVENTS:]
        began = (n for n in reversed(range(len(recent))) if recent[n].type == "wave_start")
        for event in recent[next(began, 0) :]:
            if not event.hidden:
                self.log.hear(event)
        self.effects = Effects(self.reduced_motion)
        self.notice: Line | None = None
        self.prompt: Prompt | None = None
        self.outlook: Outlook | None = None
        self.reported = len(self.game.events)  # Those that the hook has given out.
        self.grace = 0.0

    def _ledger(self) -> Ledger:
        return self.projector.timeline.ledger if self.projector else self.game.ledger

    @property
    def watching(self) -> bool:
        return self.projector is not None

    @property
    def view(self) -> View:
        return self.game.view()

    @property
    def phase(self) -> str:
        return self.game.phase if self.session or self.projector else "start"

    @property
    def playing(self) -> bool:
        return self.phase in ("build", "wave")

    @property
    def halted(self) -> bool:
        return self.pace.paused or self.helping or self.prompt is not None

    @property
    def moving(self) -> bool:
        """Whether every frame counts; a front end can sleep while it does not."""
        busy = self.phase == "wave" or bool(self.effects.live) or self.grace > 0
        if self.projector:
            busy = bool(self.effects.live) or not self.projector.ended(self.game)
        return (busy and not self.halted) or bool(self.outlook and not self.outlook.done)

    def offers(self, cell: Cell | None = None) -> tuple[Offer, ...]:
        """Kept until the game changes, since a frame asks several times."""
        if self.projector:
            return ()
        if self._offers[0] is not self.view:
            self._offers = self.view, {}
        if cell not in (kept := self._offers[1]):
            kept[cell] = self.game.offers(cell)
        return kept[cell]

    def start(self) -> None:
        self.close()
        self._enter(self.lobby.begin())

    def watch(self, projector: Projector) -> None:
        self.projector = projector
        self._reset(projector.timeline.new_game())

    def take_over(self) -> None:
        """It counts as a rewind, since the player knows what comes."""
        cursor, paused = self.cursor, self.phase == "wave"
        self.projector = None
        self.game.mark()
        self.game.note_assist("rewind")
        self._enter(self.lobby.adopt(self.game))
        self.cursor, self.pace.paused = cursor, paused

    def resume(self, run: StoredRun) -> None:
        self.close()
        session, notice = self.lobby.resume(run)
        self._enter(session)
        self.pace.paused = self.phase == "wave"
        self.notice = self.notice or (Line(notice, "bad") if notice else None)

    def first_screen(self, turn: int = 0, climb: int = 0) -> None:
        """Of the same level, or so many worlds or levels on."""
        self.close()
        self.session = None
        if turn:
            self.lobby.turn(turn)
        elif climb:
            self.lobby.climb(climb)
        else:
            self.lobby.look_up()
        self._reset(self.lobby.new_game())

    def first_screen_of(self, key: str | None) -> None:
        """Of the bundled level with that key, if there is one."""
        if key and self.lobby.turn_to(key):
            self._reset(self.lobby.new_game())

    def close(self) -> None:
        if self.session:
            self.session.close()

    @property
    def why_not(self) -> Refusal:
        """Without a session."""
        return Refusal("This is a recording." if self.projector else "The run has not started.")

    def command(self, command: AnyCommand) -> list[Event] | Refusal:
        before = self.view
        result = self.game.apply(command) if self.session else self.why_not
        if isinstance(result, Refusal):
            self.notice = Line(result.reason, "bad")
        else:
            self.notice = None
            self.alarm = self.alarm if self.game.phase == before.phase else None
            self.effects.catch_up()
            self.outlook = Outlook(self.game) if self.outlook and self.phase == "build" else None
            self.publish(result, before)
        return result

    def step(self, ticks: int) -> None:
        """Stops at the wave's end."""
        if not self.pace.paused:
            self.run(ticks)

    def run(self, ticks: int, until: Callable[[Event], bool] | None = None) -> None:
        """Even in a pause. Stops at the wave's end, or after a tick with such an event."""
        if self.phase != "wave" or ticks <= 0:
            return
        before, events = self.view, []
        for _ in range(ticks):
            new = self.projector.tick(self.game) if self.projector else self.game.tick()
            events += new
            if self.game.phase != "wave":
                self.notice = self.outlook = self.alarm = None
                break
            if until and any(map(until, new)):
                break
        if self.phase == "wave":
            self._warn_of_moved_edges(before)
        self.publish(events, before)
        if self.view.over:
            self.cursor.take(None)

    def advance(self, seconds: float) -> None:
        """Lets real time pass."""
        if self.outlook and not self.outlook.done:
            self.outlook.play(_OUTLOOK_TICKS)
        if self.halted:
            return
        self.clock += 0 if self.reduced_motion else seconds
        self.effects.age(seconds)
        self.grace = max(0.0, self.grace - seconds)
        if self.phase == "wave":
            self.step(self.pace.ticks_in(seconds))
            self.grace = _GRACE_SECONDS if self.view.over else 0.0
        elif self.projector and not any(effect.kind == "sweep" for effect in self.effects.live):
            before = self.view
            self.publish(self.projector.build(self.game, seconds * self.pace.speed), before)
        if self.projector and self.phase == "wave" and self.projector.ended(self.game):
            self.pace.hold()

    def _enter(self, session: Session) -> None:
        self.session = session
        self._reset(session.game)
        self.save([])

    def publish(self, events: list[Event], before: View) -> None:
        seen = [event for event in events if not event.hidden]
        for event in seen:
            self.log.hear(event)
        for listener in self.listeners:
            listener(seen)
        if not self.pace.paused:
            self.effects.hear(seen, before, self.view)
        if self.session:
            self.save(events)

    def save(self, events: list[Event]) -> None:
        if self.session:
            self.session.save(events)
            if warning := self.session.take_warning():
                self._warn(warning)

    def _warn_of_moved_edges(self, before: View) -> None:
        for edge in self.view.overlays:
            if isinstance(edge, Edge) and edge not in before.overlays:
                self.notice = Line(
                    f"The {edge.role} line has moved: see what it takes now.", "warning"
                )

    def _warn(self, message: str) -> None:
        self.notice = self.alarm = Line(message, "bad")
