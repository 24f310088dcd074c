"""The event log, in the player's words."""

from collections import deque
from collections.abc import Callable
from functools import cache

from frontends.common.line import Line
from frontends.common.modes.feedback.loss_text import loss_line, whole_sentence
from td_rules import events as ev
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.causes import wave_reports
from td_rules.replay.results.ledger import Ledger
from td_rules.text import counted, counted_kind, listed, title_of
from td_rules.view import View
from td_rules.world import World


class Log:
    def __init__(
        self, ledger: Callable[[], Ledger], world: World, view: View, most: int | None = 60
    ) -> None:
        self._ledger, self._world = ledger, world
        self._enemy_title = cache(view.enemy_title)
        self.lines: deque[Line] = deque(maxlen=most)
        self._lost = 0  # These lives were lost in this wave.
        self._sweep = ""  # What it takes is counted in one line, whatever the kinds.
        self._streak: tuple[Line | None, int, int] = None, 0, 0  # The last line, times, bounty.

    def hear(self, event: ev.Event) -> None:
        """A row of like events is one line, so that a crowd does not flush a leak away."""
        self._lost += event.lives if isinstance(event, ev.Leak | ev.Loss) else 0
        if (line := self._line(event)) is None:
            return
        times, paid = 1, event.amount if isinstance(event, ev.Bounty) else 0
        if self._streak[0] == line:
            times, paid = times + self._streak[1], paid + self._streak[2]
            self.lines.pop()
        self._streak = line, times, paid
        text = line.text + (f" x{times}" if times > 1 else "") + (f", +{paid}" if paid else "")
        self.lines.append(Line(text, line.tone))

    def say(self, line: Line) -> None:
        self._streak = None, 0, 0
        self.lines.append(line)

    def _line(self, event: ev.Event) -> Line | None:
        match event:
            case ev.WaveStart():
                self._lost = 0
                return Line(f"Wave {event.wave} begins")
            case ev.WaveEnd() if self._lost:
                lost = counted(self._lost, *self._world.life)
                return Line(f"Wave {event.wave} cost {lost}", "warning")
            case ev.WaveEnd():
                return Line(f"Wave {event.wave} is over", "good")
            case ev.Bounty():
                return Line(f"{self._enemy(event.enemy)} down")
            case ev.Leak():
                lost = counted(event.lives, *self._world.life)
                return Line(f"{self._enemy(event.enemy)} got in, -{lost}", "bad")
            case ev.Loss():
                return Line(
                    f"The {event.cause} took {counted(event.lives, *self._world.life)}", "bad"
                )
            case ev.Destroyed() if event.cause == self._sweep:
                return Line(f"The {event.cause} took a {self._world.piece}", "warning")
            case ev.Destroyed():
                cause = title_of(event.cause).lower()
                article = "An" if cause.startswith(tuple("aeiou")) else "A"
                piece = self._piece(event.tower).lower()
                told = dict(self._world.loss_texts).get(event.cause)
                text = told.format(piece=piece) if told else f"{article} {cause} took the {piece}"
                return Line(text[:1].upper() + text[1:], "warning")
            case ev.Repaired():
                return Line(f"{self._piece(event.tower)} repaired")
            case ev.Income():
                return Line(f"+{event.amount} {event.currency}")
            case ev.Sweep() if not isinstance(event, ev.Strike):
                self._sweep = event.type
                return Line(f"The {event.type} comes in")
            case ev.Built():
                return Line(f"{title_of(event.kind)} built")
            case ev.Upgraded():
                return Line(f"{self._piece(event.tower)} raised to tier {event.tier + 1}")
            case ev.Sold():
                return Line(f"{self._piece(event.tower)} sold")
            case ev.Targeted():
                return Line(f"{self._piece(event.tower)} targets {event.mode}")
        return Line(event.news, "warning") if event.news else None

    def _enemy(self, enemy: int) -> str:
        return self._enemy_title(self._ledger().enemies[enemy])

    def _piece(self, piece: int) -> str:
        return title_of(self._ledger().pieces[piece].kind)


def whole_log(game: RecordedGame) -> tuple[Line, ...]:
    """The whole run so far. Each wave ends with the sum of its kills, and with its causes."""
    view, reports = game.view(), {report.wave: report for report in wave_reports(game)}
    ledger, world = game.ledger, game.level.world
    log = Log(lambda: ledger, world, view, most=None)
    for event in game.events:
        if event.hidden or isinstance(event, ev.Bounty):
            continue
        log.hear(event)
        if isinstance(event, ev.WaveEnd | ev.Defeat):
            killed = ledger.waves[event.wave - 1].killed.items()
            kills = (counted_kind(count, view.enemy_title(kind).lower()) for kind, count in killed)
            log.say(Line(f"  Stopped {listed(kills) or 'none'}."))
            for loss in reports[event.wave].losses:
                log.say(Line(f"  {whole_sentence(loss)}", loss_line(loss).tone))
    return tuple(log.lines)
