"""Keys, the mouse and the hook all drive the game through this. It holds the current mode."""

from collections.abc import Callable

from msgspec.structs import replace

from frontends.common.input.actions import HELP_ACTIONS, WINDOW_ACTIONS
from frontends.common.input.cursor import Cursor
from frontends.common.input.key_map import KeyMap
from frontends.common.line import Line
from frontends.common.modes.choosing.level_picker import LevelPicker
from frontends.common.modes.feedback.event_filter import EventFilter
from frontends.common.modes.help_pages import HelpPages
from frontends.common.modes.menu import MenuMode
from frontends.common.modes.mode import Mode, Outcome, Switch
from frontends.common.modes.options import Setup
from frontends.common.modes.play import PlayMode
from frontends.common.modes.playing.end_choices import EndChoices
from frontends.common.modes.preferences import Preferences
from frontends.common.modes.replay import ReplayMode
from frontends.common.modes.replay_player import ReplayPlayer
from frontends.common.modes.review import ReviewMode
from frontends.common.modes.running import Listener, RunningMode
from frontends.common.storage.run_store import StoredRun
from frontends.common.storage.runs.saves import Saves
from frontends.common.storage.runs.session import Session
from td_rules.errors import BadInput
from td_rules.events import Event
from td_rules.game import AnyCommand
from td_rules.levels.level import Level
from td_rules.plans import Refusal
from td_rules.progress import Progress
from td_rules.replay.file.reader import Replay
from td_rules.replay.generation import generate
from td_rules.replay.results.causes import WaveReport
from td_rules.view import View


class Controller:
    """It keeps only what outlasts a mode, so a restart leaves nothing of a run behind."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._levels = LevelPicker(setup)
        self._saves = Saves(setup.home, setup.record, self._levels.new_game())
        self._debugger = EventFilter() if setup.debug else None
        self._listeners: list[Listener] = []
        self.preferences = Preferences(setup)
        # A front end with a window puts here what it does for each of `WINDOW_ACTIONS`.
        self.window_actions: dict[str, Callable[[], object]] = {}
        self._mode: Mode = MenuMode(self._levels, setup)
        self._help_pages: HelpPages | None = None
        # These two stay plain attributes, since a released front end may set them.
        self.quitting = False
        self.helping = False
        # A front end sets this to show how far a resume has come, since no frame runs meanwhile.
        self.show_progress: Progress | None = None
        self.shared: list[str] = []  # Each generated level that was played to its end has a line.

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def board(self) -> RunningMode | None:
        """The mode that takes the mouse's actions on tiles, unless no board is in reach."""
        return self._mode if isinstance(self._mode, RunningMode) and not self._covered else None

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
        return not self.preferences.now.sound

    @property
    def help_pages(self) -> HelpPages:
        self._help_pages = self._help_pages or HelpPages(self._mode)
        return self._help_pages

    @property
    def _covered(self) -> bool:
        return self.helping or self.preferences.showing

    @property
    def halted(self) -> bool:
        return self._covered or self._mode.halted

    @property
    def moving(self) -> bool:
        """Whether every frame counts; a front end can sleep while it does not."""
        return not self._covered and self._mode.moving

    def menu(self) -> MenuMode:
        """The first screen that is showing, or else the one that this run would go back to."""
        mode = self._mode
        return mode if isinstance(mode, MenuMode) else MenuMode(self._levels, self._setup)

    def subscribe(self, listener: Listener) -> None:
        """Calls the listener with each batch of events that the player may see."""
        self._listeners.append(listener)

    def press(self, key: str) -> None:
        if not self._covered and self._mode.type(key):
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
            self.preferences.change(sound=self.muted)
        elif action in WINDOW_ACTIONS:
            if action not in self.window_actions:
                return False
            self.window_actions[action]()
        elif self.preferences.showing:
            self._set_option(action)
        elif self.helping:
            self.helping = self.help_pages.handle(action)
        elif self._mode.prompt:
            return self._follow(self._mode.handle(action))
        elif action in HELP_ACTIONS:
            self.helping, self._help_pages = True, HelpPages(self._mode, HELP_ACTIONS[action])
        elif action == "options" and isinstance(self._mode, PlayMode) and self._mode.playing:
            self._mode.pace.pause()
            self.preferences.show()
        elif action == "confirm" and (focus := self._mode.focus):
            self.click(focus)
        else:
            return self._follow(self._mode.handle(action))
        return True

    def click(self, action: str) -> None:
        """Presses the button with that action."""
        if not self.helping and self._mode.ignores_press():
            return
        if not (self.board and self.board.build_on_picked_tile(action)):
            self.handle(action)

    def command(self, command: AnyCommand) -> list[Event] | Refusal:
        return self._mode.command(command)

    def advance(self, seconds: float) -> None:
        """Lets real time pass."""
        if not self._covered:
            self._mode.advance(seconds)
            self._follow(self._mode.due or False)

    def quit(self) -> None:
        self.quitting = True

    def take_text_to_copy(self) -> str:
        """A front end asks for this after each press, and puts any text on the clipboard."""
        if not isinstance(mode := self._mode, PlayMode):
            return ""
        text, mode.to_copy = mode.to_copy, ""
        return text

    def close(self) -> None:
        self._follow(Switch.BACK)
        if isinstance(mode := self._mode, PlayMode) and mode.shared not in ("", *self.shared):
            self.shared.append(mode.shared)
        self._mode.close()

    def show_menu(self, notice: str = "") -> None:
        self.close()
        self._enter(MenuMode(self._levels, self._setup, notice))

    def go_on_from_last_time(
        self, world: str | None, difficulty: str | None, notice: str = ""
    ) -> None:
        """Opens on an unfinished run, or else on the first level without a star."""
        self._levels.go_on_from_last_time(world, difficulty)
        self.show_menu(notice)

    def start(self, *, same_seed: bool = False) -> None:
        """A run that starts from the first screen has the seed that was drawn for that."""
        self.close()
        while self._levels.making:  # Only a script starts a level that is not made yet.
            self._levels.keep_making()
        trouble = self._levels.read_file_again()
        if not (same_seed or isinstance(self._mode, MenuMode)):
            self._levels.draw_seed()
        session = self._saves.begin(self._levels.new_game(), self._levels.chosen)
        self._play(session, Line(trouble, "bad") if trouble else None)

    def resume(self, run: StoredRun, progress: Progress | None = None) -> None:
        self.close()
        session, notice = self._saves.resume(run, progress=progress or self.show_progress)
        self._levels.follow(session.level_id, session.game.seed)
        self._play(session, Line(notice, "bad") if notice else None)

    def watch(
        self,
        replay: Replay,
        level: Level | None = None,
        at: int = 0,
        progress: Progress | None = None,
    ) -> None:
        """Plays a recording from a tick, on its own level unless another is given."""
        player = ReplayPlayer(
            replay, level, find_divergence=self._debugger is not None, progress=progress
        )
        if at > (end := player.timeline.ticks):
            raise BadInput(f"{replay.source} ends at tick {end}, before tick {at}")
        self.close()
        self._enter(ReplayMode(player, self._setup, self._listeners, self._debugger, at))

    def _set_option(self, action: str) -> None:
        self.preferences.handle(action)
        if (reduced := bool(self.preferences.now.reduced_motion)) != self._setup.reduced_motion:
            self._setup = replace(self._setup, reduced_motion=reduced)
            self._mode.set_reduced_motion(reduced)

    def _follow(self, outcome: Outcome) -> bool:
        match outcome, self._mode:
            case Switch.NEW_RUN, _:
                self.start()
            case Switch.SAME_SEED, _:
                self.start(same_seed=True)
            case Switch.NEXT_LEVEL, _:
                self._next_level()
            case Switch.SHOW_PROOF, PlayMode() as play:
                self._show_proof(play.session)
            case Switch.REVIEW, PlayMode(report=WaveReport() as report) as play:
                self._enter(ReviewMode(play, report, self._setup))
            case Switch.BACK, ReviewMode() as review:
                self._enter(review.run)
            case Switch.MENU, _:
                self._levels.draw_seed()
                self.show_menu()
            case Switch.RESUME, MenuMode(unfinished=StoredRun() as run):
                self.resume(run)
            case Switch.TAKE_OVER, ReplayMode() as replay:
                session = self._saves.begin(replay.hand_over(), self._levels.chosen)
                notice = Line("You are playing, into a new file.", "good")
                self._play(session, notice, replay.cursor)
        return bool(outcome)

    def _next_level(self) -> None:
        """It starts at once, unless it opens another world or has a run that can be resumed."""
        world = self._levels.chosen.world
        self.close()
        self._levels.go_on_after_win()
        self._enter(menu := MenuMode(self._levels, self._setup))
        if self._levels.chosen.world == world and not menu.unfinished:
            self._follow(menu.handle("new_run"))

    def _show_proof(self, session: Session) -> None:
        """The proof of a resumed run may be kept no longer, and is then made again."""
        code = session.game.level.code
        assert code, "only a generated level offers its proof"
        made = self._levels.rows.generated.find(code) or generate(code, self.show_progress)
        session.note_proof_shown()
        self.close()
        player = ReplayPlayer(made.proof, None, find_divergence=False)
        shared = self._setup, self._listeners, self._debugger
        self._enter(ReplayMode(player, *shared, at=0, from_game=True))

    def _play(
        self, session: Session, notice: Line | None = None, cursor: Cursor | None = None
    ) -> None:
        choices = EndChoices(
            self._levels.has_next, self._levels.draws_seeds, session.game.level.generated
        )
        shared = self._setup, self._listeners, self._debugger
        self._enter(PlayMode(session, *shared, choices, notice, cursor))

    def _enter(self, mode: Mode) -> None:
        self._mode, self.helping, self.preferences.showing = mode, False, False
        self._help_pages = None
