"""What every mode has: a game to show, a cursor, buttons, and a line to speak to the player on."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from frontends.common.input.actions import DIRECTIONS, TAB_STEPS, action_table
from frontends.common.input.cursor import Cursor
from frontends.common.input.key_map import KeyMap
from frontends.common.input.layouts import is_of_another_script
from frontends.common.input.offers import Offers
from frontends.common.input.prompt import Prompt
from frontends.common.line import Line
from frontends.common.modes.feedback.effects import Effects
from frontends.common.modes.options import Setup
from frontends.common.modes.pace import Pace
from td_rules.events import Event
from td_rules.game import AnyCommand
from td_rules.plans import Refusal
from td_rules.replay.recording import RecordedGame
from td_rules.view import View


class Switch(Enum):
    """A mode asks the controller for another mode with one of these."""

    NEW_RUN = auto()
    SAME_SEED = auto()
    NEXT_LEVEL = auto()
    SHOW_PROOF = auto()
    RESUME = auto()
    TAKE_OVER = auto()
    MENU = auto()
    REVIEW = auto()
    BACK = auto()  # This leads from a review to its run.


type Outcome = bool | Switch  # It is false when an action means nothing here.


class Mode(ABC):
    no_commands = "The run has not started."  # Why `command` refuses, unless a mode overrides it.

    def __init__(self, game: RecordedGame, setup: Setup) -> None:
        self.game = game
        self.keys = KeyMap(action_table(game.level.world.name), setup.bindings)
        self.reduced_motion = setup.reduced_motion
        self.offers = Offers(game)
        self.cursor = Cursor(game.view().board.start)
        self.pace = Pace()
        self.effects = Effects(setup.reduced_motion)
        self.clock = 0.0  # Seconds of idle motion, such as that of water.
        self.notice: Line | None = None  # The answer to the last action.
        self.prompt: Prompt[Outcome] | None = None
        self.due: Switch | None = None  # It asks for this once time has passed, and not for a key.
        self.grace = 0.0  # A fight has just ended, and buttons wait for this many seconds more.

    @property
    def view(self) -> View:
        return self.game.view()

    @property
    def phase(self) -> str:
        return self.game.phase

    @property
    def playing(self) -> bool:
        return self.phase in ("build", "wave")

    @property
    def halted(self) -> bool:
        return self.pace.paused or self.prompt is not None

    @property
    def moving(self) -> bool:
        """Whether every frame counts; a front end can sleep while it does not."""
        return False

    @abstractmethod
    def button_actions(self) -> list[str]:
        """The actions of the buttons on screen, in the order in which Tab visits them."""

    @property
    def focus(self) -> str | None:
        """The action of the button that Enter presses. Off the board, that starts as the first."""
        if self.prompt:
            return "confirm"
        if self.cursor.focus and self.cursor.focus in self.button_actions():
            return self.cursor.focus
        return None if self.playing else self.button_actions()[0]

    def ignores_press(self) -> bool:
        """Says whether a press on a button must be dropped, as one that was meant for the fight."""
        return False

    def type(self, key: str) -> bool:
        """Returns whether an open prompt took the key as text."""
        return self.prompt is not None and self.prompt.type(key)

    def explain_unbound(self, key: str) -> None:
        """In a layout of another script no letter works, which would look like a hang."""
        if is_of_another_script(key):
            how = "Use a Latin layout, or rebind: `polyhold settings`."
            self.notice = Line(f"No action is on `{key}`. {how}", "warning")

    def handle(self, action: str) -> Outcome:
        if prompt := self.prompt:
            self.prompt = None
            answered = action == "confirm" and prompt.on_confirm((prompt.typed or "").strip())
            return answered or True
        return self._handle(action)

    def command(self, command: AnyCommand) -> list[Event] | Refusal:
        self.notice = Line(self.no_commands, "bad")
        return Refusal(self.no_commands)

    def advance(self, seconds: float) -> None:
        """Lets real time pass."""
        if not (self.halted or self.reduced_motion):
            self.clock += seconds

    def set_reduced_motion(self, reduced: bool) -> None:
        self.reduced_motion, self.effects = reduced, Effects(reduced)

    def close(self) -> None:  # noqa: B027 (most modes hold no file)
        """Saves and lets go of whatever the mode holds."""

    @abstractmethod
    def _handle(self, action: str) -> Outcome:
        """Handles an action while no prompt is open."""

    def _move_focus(self, action: str) -> bool:
        """Off the board, the arrows move between buttons as Tab does."""
        if action not in TAB_STEPS and action not in DIRECTIONS:
            return False
        self.cursor.focus = self.focus
        steps = TAB_STEPS.get(action) or sum(DIRECTIONS[action])
        self.cursor.cycle((), self.button_actions(), steps)
        return True
