"""A run that the player gives the commands of. It is saved as it goes."""

from collections.abc import Sequence

from frontends.common.input.actions import PICK_PAGE
from frontends.common.input.cursor import Cursor
from frontends.common.input.prompt import Prompt
from frontends.common.line import Line
from frontends.common.modes.feedback.event_filter import EventFilter
from frontends.common.modes.feedback.loss_text import loss_line
from frontends.common.modes.mode import Outcome, Switch
from frontends.common.modes.options import Setup
from frontends.common.modes.playing.end_choices import SWITCHES, EndChoices
from frontends.common.modes.playing.hint_search import HintSearch, sentence_for
from frontends.common.modes.playing.history import History, Step
from frontends.common.modes.playing.shortcuts import Shortcuts
from frontends.common.modes.running import Listener, RunningMode
from frontends.common.storage.runs.session import TAKEN_OVER, Session
from td_rules.bots.hint import Move
from td_rules.bots.outlook import Outlook
from td_rules.commands import Command, StartWave
from td_rules.events import Destroyed, Event
from td_rules.game import AnyCommand
from td_rules.grid import Cell
from td_rules.plans import Refusal
from td_rules.replay.recording import Bookmark
from td_rules.replay.results.ledger import Ledger
from td_rules.replay.results.share import share_line
from td_rules.units import TICKS_PER_SECOND
from td_rules.view import View

_OUTLOOK_TICKS = 60  # One frame plays this many: a few milliseconds of the busiest wave.
_LONG_AGO = 60.0  # Seconds.
_LONGEST_STEP = 3600 * TICKS_PER_SECOND  # The debugger looks no farther for an event.


class PlayMode(RunningMode):
    def __init__(
        self,
        session: Session,
        setup: Setup,
        listeners: Sequence[Listener],
        debugger: EventFilter | None,
        choices: EndChoices,
        notice: Line | None = None,
        cursor: Cursor | None = None,
    ) -> None:
        """A run that is taken up in the middle of a wave starts paused."""
        super().__init__(session.game, setup, listeners, debugger)
        self.session = session
        self.cursor = cursor or self.cursor
        self.pace.paused = self.phase == "wave"
        self._choices = choices
        self.to_copy = ""  # A front end puts this on the clipboard, and clears it.
        self.outlook: Outlook | None = None
        self.search: HintSearch | None = None  # It lasts as long as its prompt.
        self.alarm: Line | None = None  # It outlasts a notice, which the next key would clear.
        self.shortcuts = Shortcuts(self)
        self.queued = False  # The next wave starts as soon as this one is over.
        self._history = History(self, session, self._go_back)
        self._save([])
        self._say(notice)

    @property
    def moving(self) -> bool:
        working = (self.outlook, self.search.hint if self.search else None)
        waiting = self.queued and not self.halted
        return super().moving or waiting or any(work and not work.done for work in working)

    @property
    def shared(self) -> str:
        """This line tells a friend of a finished run on a generated level."""
        return "" if TAKEN_OVER in self.game.assists else share_line(self.game)

    @property
    def can_queue(self) -> bool:
        """In a wave's first second, the press is more likely a bounce of the one that began it."""
        settled = self.game.wave_ticks >= TICKS_PER_SECOND
        return self.phase == "wave" and settled and self.view.wave < self.view.waves

    def assists(self) -> dict[str, bool]:
        """Says which assists there are, and whether each can be used now."""
        started = self.view.tick > 0 or self.phase == "wave"
        undoable = self.game.last_turn() is not None
        return {"undo": undoable, "rewind": started, "outlook": True, "hint": True}

    def toolbar_actions(self) -> list[str]:
        if self.shortcuts.labels:
            return ["cancel", "pause", "quit"]
        if self.pace.paused:
            return ["pause", "restart", "first_screen", "options", "help", "quit"]
        usable = [action for action, can in self.assists().items() if can]
        if self._history.undone and self.shortcuts.on_show:
            usable.insert(int("undo" in usable), "redo")
        usable[:0] = ["review"] if self.phase == "build" and self.report else []
        return [*self.shortcuts.for_toolbar(), *usable, "speed", "pause", "help", "quit"]

    def tile_shortcuts(self, cell: Cell) -> dict[str, bool]:
        return self.shortcuts.for_tile(cell)

    def type(self, key: str) -> bool:
        return super().type(key) or self.shortcuts.type(key)

    def press_tile(self, cell: Cell) -> None:
        self.shortcuts.labels = {}
        super().press_tile(cell)

    def put_down(self) -> bool:
        """Labels go by themselves, unless they came with a move."""
        shown, self.shortcuts.labels = bool(self.shortcuts.labels), {}
        return (shown and not self.cursor.moving) or super().put_down()

    def handle(self, action: str) -> Outcome:
        search = self.search
        if search and not search.hint.done and action in ("confirm", "hint"):
            return True  # There is nothing to take yet, and an eager key must not lose the search.
        self.search = None
        return super().handle(action)

    def command(self, command: AnyCommand) -> list[Event] | Refusal:
        before, given = self.view, len(self.game.orders)
        return self._answer(self.game.apply(command), before, given, "")

    def command_all(self, what: str, commands: Sequence[Command]) -> list[Event] | Refusal:
        before, given = self.view, len(self.game.orders)
        return self._answer(self.game.apply_all(commands), before, given, what)

    def _answer(
        self, result: list[Event] | Refusal, before: View, given: int, what: str
    ) -> list[Event] | Refusal:
        if self.search or self.shortcuts.proposal:  # A script has changed what was asked about.
            self.search = self.prompt = None
        if isinstance(result, Refusal):
            self.notice = Line(result.reason, "bad")
            return result
        self.notice = None
        self._history.note(Step(what, tuple(order.command for order in self.game.orders[given:])))
        if self.phase != before.phase:
            self.alarm, self.queued = None, False
        self.effects.catch_up()
        self.outlook = Outlook(self.game) if self.outlook and self.phase == "build" else None
        self._publish(result, before)
        return result

    def advance(self, seconds: float) -> None:
        if self.outlook and not self.outlook.done:
            self.outlook.play(_OUTLOOK_TICKS)
        if self.search and not self.search.hint.done:
            self.search.search_on()
            self._offer_hint(self.search)
        super().advance(seconds)
        sweeping = any(effect.kind == "sweep" for effect in self.effects.live)
        if self.queued and self.phase == "build" and not (self.halted or sweeping):
            self.command(StartWave())

    def take_events(self) -> list[Event]:
        """The recording is brought up to this very tick too, since a script may read it next."""
        self.game.mark()
        self._save([])
        return super().take_events()

    def close(self) -> None:
        self.session.close()

    def _handle(self, action: str) -> Outcome:
        if action == "review":
            return self._review()
        if not self.playing:
            return self._handle_at_end(action)
        self.notice = None
        if self.shortcuts.labels and action in ("jump", "cancel"):
            return self.put_down()
        self.shortcuts.labels = {}
        handlers = self._steer, self._set_pace, self._assist, self._debug, self._build
        return any(h(action) for h in (*handlers, self.shortcuts.handle)) or self._leave(action)

    def _review(self) -> Outcome:
        """A wave that is running waits for the player afterwards."""
        if not self.report:
            self.notice = self.notice or Line("There is no loss in a last wave to show again.")
            return False
        self.notice, self.pace.paused = None, self.pace.paused or self.phase == "wave"
        return Switch.REVIEW

    def _handle_at_end(self, action: str) -> Outcome:
        if action != "restart" and self.ignores_press():
            return True
        if action in SWITCHES:
            return action in self._end_actions() and SWITCHES[action]
        if action == "new_run":
            return Switch.NEW_RUN
        if action == "copy" and self.shared:
            self.to_copy = self.shared
            self.notice = Line("Sent to the clipboard. It is printed when you quit, too.", "good")
            return True
        if action in ("rewind", "retry"):
            return self._history.rewind()
        return self._move_focus(action) or self._debug(action) or self._leave(action)

    def _leave(self, action: str) -> Outcome:
        """A run is left only from the pause and end screens, so that one slip cannot end it."""
        if action not in ("restart", "first_screen"):
            return False
        if self.playing and not self.pace.paused:
            self.notice = Line(f"Pause first, with {self.keys.label('pause')}.")
            return True
        if action == "restart" and self.playing and self.game.orders:
            question = "Give up this run, and start again?"
            self.prompt = Prompt(question, lambda _: Switch.NEW_RUN, confirm_label="Give up")
            return True
        return Switch.NEW_RUN if action == "restart" else Switch.MENU

    def _build(self, action: str) -> bool:
        builder, cursor, before = self._builder(), self.cursor, self.phase
        marked = cursor.tool if cursor.anchor and action not in ("confirm", "place") else None
        if action in ("confirm", "place"):
            self._say(builder.confirm())
        elif action in ("page", "page_back"):
            builder.turn_page(1 if action == "page" else -1)
        elif action.startswith(PICK_PAGE):
            cursor.page = int(action.removeprefix(PICK_PAGE))
        elif action == "start_wave" and self.can_queue:
            self.queued, key = not self.queued, self.keys.label(action)
            news = f"follows at once. {key} takes that back" if self.queued else "will wait for you"
            self.notice = Line(f"Wave {self.view.wave + 1} {news}.", "good")
        elif offer := self.offers.shop_page(cursor.page).get(action):
            builder.choose(offer)
        elif offer := self.offers.actions_at(cursor.cell).get(action):
            self._say(builder.use(offer))
            if self.phase != before:
                self.pace.paused = False
        else:
            # If the key has another meaning, that one's answer replaces this.
            if action in self.game.level.world.verbs and (row := self.keys.table.get(action)):
                self.notice = Line(row.unavailable or f"There is nothing to {action} here.", "bad")
            return False
        if marked and not cursor.anchor:  # It looked built, so it must not go without a word.
            self._say(
                Line(f"{marked.label}: only marked out, not confirmed, so dropped.", "warning")
            )
        return True

    def _debug(self, action: str) -> bool:
        if not (self.debugger and action in ("tick_on", "event_on") and self.playing):
            return super()._debug(action)
        self.pace.hold()
        self.notice = None if self.phase == "wave" else Line("Ticks run only during a wave.")
        self._run(1 if action == "tick_on" else _LONGEST_STEP, self.debugger.wants)
        return True

    def _assist(self, action: str) -> bool:
        if action == "outlook":
            self.outlook = None if self.outlook else Outlook(self.game)
            self.notice = None if self.outlook else Line("The outlook is off.")
            self.game.note_assist("outlook")
            self._save([])
        elif action == "hint":
            self.search, self.prompt = HintSearch(self.game), Prompt("Looking for a move...", bool)
            self.game.note_assist("hint")
            self._save([])
        else:
            return self._history.handle(action)
        return True

    def _offer_hint(self, search: HintSearch) -> None:
        if move := search.hint.move:
            said = sentence_for(move, search.hint.hidden)
            self.prompt = Prompt(said, lambda _: self._take(move), None, "Take it")
            self.cursor.take(None)
            self.cursor.go(move.tiles[0] if move.tiles else self.cursor.cell)
        elif search.hint.done:
            self.search = self.prompt = None
            self.notice = Line(search.hint.message)

    def _take(self, move: Move) -> bool:
        """The search saw no hidden enemy, so one of those may yet stand in a command's way."""
        return not any(isinstance(self.command(command), Refusal) for command in move.commands)

    def _go_back(self, mark: Bookmark, said: str) -> None:
        looking = (
            self.outlook is not None and mark.ticks == self.game.ticks and self.phase == "build"
        )
        self.game.go_to(mark)
        self._jumped()
        self.since_wave = max(self.since_wave, _LONG_AGO)  # The wave before this one is old news.
        self.outlook, self.queued = Outlook(self.game) if looking else None, False
        self._save([])
        self._say(Line(said, "good"))

    def _end_actions(self) -> list[str]:
        return self._choices.actions(won=self.phase == "victory", can_copy=bool(self.shared))

    def _under_way(self) -> bool:
        return self.phase == "wave" or self.grace > 0

    def _tick(self) -> list[Event]:
        return self.game.tick()

    def _ledger(self) -> Ledger:
        return self.game.ledger

    def _wave_ended(self) -> None:
        self.notice = self.outlook = self.alarm = None
        if self.view.over:
            self.queued, self.shortcuts.labels = False, {}
        elif self.report and (self.cursor.tool or self.cursor.focus):  # Their advice would hide it.
            self.notice = loss_line(self.report.losses[0], self.keys.label("review"))

    def _publish(self, events: list[Event], before: View) -> None:
        super()._publish(events, before)
        if self.cursor.moving and not self.view.piece_at(self.cursor.moving):
            self.cursor.take(None)  # Or the tool would build a new one.
            self.shortcuts.labels = {}
        lost = [event.tower for event in events if isinstance(event, Destroyed)]
        if lost and (under := before.piece_at(self.cursor.cell)) and under.id in lost:
            self.cursor.take(None)  # Its preview would look like the piece that was lost.
        self._save(events)

    def _save(self, events: list[Event]) -> None:
        self.session.save(events)
        if warning := self.session.take_warning():
            self.notice = self.alarm = Line(warning, "bad")
