"""Undo, redo, and going back to before a wave."""

from collections.abc import Callable
from typing import NamedTuple

from frontends.common.input.prompt import Prompt
from frontends.common.line import Line
from frontends.common.modes.running import RunningMode
from frontends.common.storage.runs.session import Session
from td_rules.commands import Command
from td_rules.plans import Refusal
from td_rules.replay.recording import Bookmark
from td_rules.text import title_of


class Step(NamedTuple):
    what: str
    commands: tuple[Command, ...]


class History:
    def __init__(
        self, mode: RunningMode, session: Session, go_back: Callable[[Bookmark, str], None]
    ) -> None:
        """`go_back` is given the moment, and what to tell the player."""
        self._mode, self._session, self._go_back = mode, session, go_back
        self._names: dict[int, str] = {}  # A batch is named by the number of its first command.
        self.undone: list[Step] = []  # The last is the next to redo.

    def note(self, step: Step) -> None:
        """The step was just given. Unless it is the one to redo, there is no redoing the rest."""
        self._names[len(self._mode.game.orders) - len(step.commands)] = step.what
        again = self.undone and self.undone[-1].commands == step.commands
        self.undone = self.undone[:-1] if again else []

    def handle(self, action: str) -> bool:
        handlers = {"undo": self._undo, "redo": self._redo, "rewind": self._ask_to_rewind}
        if action in handlers and (trouble := handlers[action]()):
            self._mode.notice = Line(trouble, "bad")
        return action in handlers

    def rewind(self) -> bool:
        mode = self._mode
        if mark := mode.game.before_wave():
            self._session.keep_copy()
            mode.game.note_assist("rewind")
            self._go_back(mark, f"Back before wave {self._wave_to_retry()}.")
            mode.pace.paused, self.undone = False, []
            mode.cursor.take(None)
        return True

    def _wave_to_retry(self) -> int:
        """The answer is 0 until the first wave has started."""
        view = self._mode.view
        return view.wave - 1 if view.phase == "build" else view.wave

    def _ask_to_rewind(self) -> str | None:
        if not (wave := self._wave_to_retry()):
            return "No wave has started yet."
        question = f"Go back to before wave {wave}?"
        self._mode.prompt = Prompt(question, lambda _: self.rewind(), confirm_label="Go back")
        return None

    def _undo(self) -> str | None:
        mode = self._mode
        if mode.phase == "wave":
            return f"Undo is for between waves. {mode.keys.label('rewind')} goes back."
        if not (turn := mode.game.last_turn()):
            return "There is nothing to undo since the last wave."
        (mark, first), tool = turn, None if mode.cursor.moving else mode.cursor.tool
        plain = title_of(f"{first.verb} {getattr(first, 'kind', '')}").lower().strip()
        what = self._names.get(mark.orders) or plain
        self.undone.append(Step(what, tuple(o.command for o in mode.game.orders[mark.orders :])))
        self._go_back(mark, f"Undone: {what}.")
        mode.cursor.take(tool if tool and tool.aim != "target" else None)
        return None

    def _redo(self) -> str | None:
        if not self.undone:
            return "There is nothing to redo."
        mode, step = self._mode, self.undone[-1]
        if not isinstance(mode.command_all(*step), Refusal):
            mode.notice = mode.notice or Line(f"Redone: {step.what}.", "good")
        return None
