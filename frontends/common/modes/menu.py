"""The first screen: the player chooses a level, and starts a run or resumes one."""

from frontends.common.input.actions import CHOICES, DIRECTIONS, PICK_DIFFICULTY, PICK_LEVEL
from frontends.common.line import Line
from frontends.common.modes.choosing.level_picker import LevelPicker
from frontends.common.modes.choosing.level_rows import about_damaged_run, key_at
from frontends.common.modes.mode import Mode, Outcome, Switch
from frontends.common.modes.options import Setup
from frontends.common.storage.levels.generated_store import today
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import StoredRun
from td_rules.errors import BadInput
from td_rules.levels.code import Code


class MenuMode(Mode):
    """Each one shows one level. Choosing another level asks for a fresh menu."""

    def __init__(self, levels: LevelPicker, setup: Setup, notice: str = "") -> None:
        super().__init__(levels.new_game(), setup)
        self.levels = levels
        self.row = levels.row
        self.records, self.trouble = levels.rows.records()
        self.best = self.records.get(key_at(levels.entry, levels.difficulty), Best())
        self.streak = (
            setup.home.profile.streak(today())
            if setup.home and isinstance(levels.entry, Code)
            else 0
        )
        self.starts_when_made = False
        self.unfinished: StoredRun | None = None
        self.notice = Line(notice) if notice else None
        self._look_up(setup)
        self.trouble = levels.take_trouble() or self.trouble

    @property
    def phase(self) -> str:
        return "start"

    @property
    def moving(self) -> bool:
        return self.levels.making is not None

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if making := self.levels.making:
            self.levels.keep_making()
            if not self.levels.making:
                self.due = (
                    Switch.NEW_RUN if making.result and self.starts_when_made else Switch.MENU
                )

    def button_actions(self) -> list[str]:
        return [*(["resume"] if self.unfinished else []), "new_run", "help", "quit"]

    def _handle(self, action: str) -> Outcome:
        if self._choose(action):
            return Switch.MENU
        if action == "resume" and self.unfinished:
            return Switch.RESUME
        if action == "new_run" and self.levels.making:
            self.starts_when_made = True
            return True
        if action == "new_run":
            return Switch.NEW_RUN
        return self._move_focus(action)

    def _choose(self, action: str) -> bool:
        levels, places = self.levels, {name: n for n, name in enumerate(CHOICES[: len(self.row)])}
        if action in ("left", "right"):
            levels.next_world(DIRECTIONS[action][0])
        elif action in ("up", "down"):
            levels.choose_place(levels.place + DIRECTIONS[action][1])
        elif action in places:
            levels.choose_place(places[action])
        elif action.startswith(PICK_LEVEL):
            levels.choose_place(int(action.removeprefix(PICK_LEVEL)))
        elif action.startswith(PICK_DIFFICULTY):
            levels.choose_difficulty(action.removeprefix(PICK_DIFFICULTY))
        elif action == "difficulty":
            levels.next_difficulty()
        else:
            return False
        return True

    def _look_up(self, setup: Setup) -> None:
        if not (home := setup.home) or self.levels.making:
            return
        try:
            run = home.unfinished(self.levels.chosen.key)
        except BadInput as error:
            self.trouble = about_damaged_run(error, home.runs)
            return
        if run and not (setup.seed_was_asked_for and run.replay.header.seed != setup.seed):
            self.unfinished = run
