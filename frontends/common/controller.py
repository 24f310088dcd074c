"""Keys, the mouse and the hook all drive the game through this. It holds the current mode."""

from frontends.common.input.cursor import Cursor
from frontends.common.input.key_map import KeyMap
from frontends.common.line import Line
from frontends.common.modes.event_filter import EventFilter
from frontends.common.modes.level_picker import LevelPicker
from frontends.common.modes.menu import MenuMode
from frontends.common.modes.mode import Mode, Outcome, Switch
from frontends.common.modes.options import Setup
from frontends.common.modes.play import PlayMode
from frontends.common.modes.replay import ReplayMode
from frontends.common.modes.replay_player import ReplayPlayer
from frontends.common.modes.running import Listener, RunningMode
from frontends.common.storage.run_store import StoredRun
from frontends.common.storage.saves import Saves
from frontends.common.storage.session import Session
from td_rules.errors import BadInput
from td_rules.events import Event
from td_rules.game import AnyCommand
from td_rules.levels.level import Level
from td_rules.plans import Refusal
from td_rules.replay.reader import Replay
from td_rules.view import View


class Controller:
    """It keeps only what outlasts a mode, so a restart leaves nothing of a run behind."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._levels = LevelPicker(setup.level, setup.seed)
        self._saves = Saves(setup.home, setup.record, self._levels.new_game())
        self._debugger = EventFilter() if setup.debug else None
        self._listeners: list[Listener] = []
        self._muted = setup.muted
        self._mode: Mode = MenuMode(self._levels, setup)
        # These two stay plain attributes, since a released front end may set them.
        self.quitting = False
        self.helping = False

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def board(self) -> RunningMode | None:
        """The mode that takes the mouse's actions on tiles, unless no board is in reach."""
        return self._mode if isinstance(self._mode, RunningMode) and not self.helping else None

    @property
    def view(self) -> View:
        return self._mode.view

    @property
    def phase(self) -> str:
        return self._mode.phase

    @property
    def cursor(self) -> Cursor:
        return self._mode.cursor

    @property
    def keys(self) -> KeyMap:
        return self._mode.keys

    @property
    def muted(self) -> bool:
        return self._muted

    @property
    def halted(self) -> bool:
        return self.helping or self._mode.halted

    @property
    def moving(self) -> bool:
        """Whether every frame counts; a front end can sleep while it does not."""
        return not self.helping and self._mode.moving

    def menu(self) -> MenuMode:
        """The first screen that is showing, or else the one that this run would go back to."""
        mode = self._mode
        return mode if isinstance(mode, MenuMode) else MenuMode(self._levels, self._setup)

    def subscribe(self, listener: Listener) -> None:
        """Calls the listener with each batch of events that the player may see."""
        self._listeners.append(listener)

    def press(self, key: str) -> None:
        if self._mode.type(key):
            return
        if actions := self.keys.actions(key):
            any(map(self.handle, actions))
        elif not self.helping:
            self._mode.explain_unbound(key)

    def handle(self, action: str) -> bool:
        """Returns false if the action means nothing on this screen."""
        if action == "quit":
            self.quit()
        elif action == "mute":
            self._muted = not self._muted
        elif self.helping:
            self.helping = action not in ("help", "cancel", "confirm")
        elif self._mode.prompt:
            return self._follow(self._mode.handle(action))
        elif action == "help":
            self.helping = True
        elif action == "confirm" and (focus := self._mode.focus):
            if self._mode.takes_enter:
                self.click(focus)
        else:
            return self._follow(self._mode.handle(action))
        return True

    def click(self, action: str) -> None:
        """Presses the button with that action."""
        if not (self.board and self.board.build_on_picked_tile(action)):
            self.handle(action)

    def command(self, command: AnyCommand) -> list[Event] | Refusal:
        return self._mode.command(command)

    def advance(self, seconds: float) -> None:
        """Lets real time pass."""
        if not self.helping:
            self._mode.advance(seconds)

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> None:
        self._mode.close()

    def show_menu(self, level_key: str | None = None, notice: str = "") -> None:
        """Shows the first screen: of the level with that key, or else of the last one."""
        self.close()
        if level_key:
            self._levels.choose_key(level_key)
        self._enter(MenuMode(self._levels, self._setup, notice))

    def start(self) -> None:
        self.close()
        self._play(self._saves.begin(self._levels.new_game(), self._levels.chosen))

    def resume(self, run: StoredRun) -> None:
        self.close()
        session, notice = self._saves.resume(run)
        self._levels.choose(session.level_id, session.game.seed)
        self._play(session, Line(notice, "bad") if notice else None)

    def watch(self, replay: Replay, level: Level | None = None, at: int = 0) -> None:
        """Plays a recording from a tick, on its own level unless another is given."""
        player = ReplayPlayer(replay, level, find_divergence=self._debugger is not None)
        if at > (end := player.timeline.ticks):
            raise BadInput(f"{replay.source} ends at tick {end}, before tick {at}")
        self.close()
        self._enter(ReplayMode(player, self._setup, self._listeners, self._debugger, at))

    def _follow(self, outcome: Outcome) -> bool:
        match outcome, self._mode:
            case Switch.NEW_RUN, _:
                self.start()
            case Switch.MENU, _:
                self.show_menu()
            case Switch.RESUME, MenuMode(unfinished=StoredRun() as run):
                self.resume(run)
            case Switch.TAKE_OVER, ReplayMode() as replay:
                session = self._saves.begin(replay.hand_over(), self._levels.chosen)
                notice = Line("You are playing, into a new file.", "good")
                self._play(session, notice, replay.cursor)
        return bool(outcome)

    def _play(
        self, session: Session, notice: Line | None = None, cursor: Cursor | None = None
    ) -> None:
        self._enter(PlayMode(session, self._setup, self._listeners, self._debugger, notice, cursor))

    def _enter(self, mode: Mode) -> None:
        self._mode, self.helping = mode, False
