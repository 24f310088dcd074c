"""A recording gives the commands, and the player moves through its time. Nothing is stored."""

import re
from collections.abc import Sequence

from frontends.common.input.actions import SEEK
from frontends.common.input.offers import Offers
from frontends.common.input.prompt import Prompt
from frontends.common.line import Line
from frontends.common.modes.feedback.event_filter import EventFilter
from frontends.common.modes.mode import Outcome, Switch
from frontends.common.modes.options import Setup
from frontends.common.modes.replay_player import ReplayPlayer
from frontends.common.modes.running import Listener, RunningMode
from frontends.common.storage.runs.session import TAKEN_OVER
from td_rules.events import Event
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.ledger import Ledger
from td_rules.units import TICKS_PER_SECOND


class ReplayMode(RunningMode):
    no_commands = "This is a recording."

    def __init__(
        self,
        player: ReplayPlayer,
        setup: Setup,
        listeners: Sequence[Listener],
        debugger: EventFilter | None,
        at: int,
        *,
        from_game: bool = False,
    ) -> None:
        """A recording that was reached `from_game` leads back to the first screen."""
        self._ways_back = ["first_screen"] if from_game else []
        self.player, self._timeline = player, player.timeline
        super().__init__(player.timeline.new_game(), setup, listeners, debugger)
        self.offers = Offers(self.game, closed=True)
        self._start_at(at)
        if from_game:
            self.notice = Line(
                f"This is one way to win. {self.keys.label('first_screen')} goes back."
            )

    @property
    def ended(self) -> bool:
        return self.player.ended(self.game)

    def toolbar_actions(self) -> list[str]:
        own = ["pause", "take_over"] if self.pace.paused else ["take_over", "speed", "pause"]
        return [*own, *self._ways_back, "help", "quit"]

    def hand_over(self) -> RecordedGame:
        """Taking over counts as a rewind, since the player knows what comes, and earns nothing."""
        self.game.mark()
        self.game.note_assist("rewind")
        self.game.note_assist(TAKEN_OVER)
        return self.game

    def advance(self, seconds: float) -> None:
        between_waves = self.phase != "wave"
        super().advance(seconds)
        if self.halted:
            return
        if between_waves and not any(effect.kind == "sweep" for effect in self.effects.live):
            before = self.view
            self._publish(self.player.build(self.game, seconds * self.pace.speed), before)
        if self.phase == "wave" and self.ended:
            self.pace.hold()

    def _start_at(self, tick: int) -> None:
        """The second before the tick is played, so that shots and effects are under way."""
        timeline, goal = self._timeline, self.player.moment_at(tick)
        self._seek(timeline.at_tick(tick - TICKS_PER_SECOND))
        while timeline.moment(self.game) < goal:
            before = self.view
            self.effects.age(1 / TICKS_PER_SECOND)
            self._publish(timeline.step(self.game), before)
        self.effects.moments.drop()
        if self.debugger:
            self.pace.hold()
        for refused in timeline.refused[:1]:
            self.notice = Line(f"Line {refused.order.line} is now refused: {refused.reason}", "bad")

    def _handle(self, action: str) -> Outcome:
        self.notice = None
        if action in ("confirm", "take_over") and self.playing:
            return Switch.TAKE_OVER
        if action in self._ways_back:
            return Switch.MENU
        rest = (self._steer, self._set_pace) if self.playing else (self._move_focus,)
        return any(handler(action) for handler in (self._debug, self._move_in_time, *rest))

    def _move_in_time(self, action: str) -> bool:
        timeline, way = self._timeline, -1 if action.endswith("_back") else 1
        now = timeline.moment(self.game)
        match action:
            case "go_to":
                self.prompt = Prompt("Go to a tick, or to a wave such as w5:", self._go_to, "")
            case "restart":
                self._seek(0)
            case "wave_back" | "wave_on":
                self._seek(timeline.next_wave(now, way))
            case "tick_back" | "tick_on":
                self._seek(timeline.at_tick(self.view.tick + way))
                self.pace.hold()
            case "event_back" | "event_on":
                wanted = self.debugger.wants if self.debugger else _is_seen
                moment = timeline.next_event(now, way, wanted)
                self._seek(now if moment is None else moment)
                self.pace.hold()
                self.notice = Line("No such event that way.") if moment is None else None
            case _ if action.startswith(SEEK):
                self._seek(timeline.at_tick(int(action.removeprefix(SEEK))))
            case _:
                return False
        return True

    def _go_to(self, typed: str) -> bool:
        timeline, match = self._timeline, re.fullmatch(r"(w[ave]*)? *([0-9]+)", typed.lower())
        wave, number = (bool(match[1]), int(match[2])) if match else (False, -1)
        if wave and 1 <= number <= len(timeline.waves):
            self._seek(timeline.waves[number - 1])
        elif not wave and 0 <= number <= timeline.ticks:
            self._seek(timeline.at_tick(number))
            self.pace.hold()
        elif typed:
            spans = f"ticks 0 to {timeline.ticks}, and waves w1 to w{len(timeline.waves)}"
            self.notice = Line(f"This recording has {spans}.", "bad")
        return True

    def _seek(self, moment: int) -> None:
        self._timeline.seek(self.game, moment)
        self._jumped()

    def _end_actions(self) -> list[str]:
        return [*self._ways_back, "restart", "quit"]

    def _under_way(self) -> bool:
        return not self.ended or self.grace > 0

    def _tick(self) -> list[Event]:
        return self.player.tick(self.game)

    def _ledger(self) -> Ledger:
        return self._timeline.ledger


def _is_seen(event: Event) -> bool:
    return not event.hidden
