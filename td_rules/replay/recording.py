"""A game that writes down what it accepts, and what comes of it."""

from td_rules.events import Event
from td_rules.game import AnyCommand, Game
from td_rules.level import Level
from td_rules.plans import Refusal
from td_rules.replay.ledger import Ledger
from td_rules.replay.records import Header, Mark, Order, fields_of, row_of, to_line
from td_rules.units import TICKS_PER_SECOND


class RecordedGame(Game):
    """The first `settled` lines end in a mark or a command's events, so they replay whole."""

    def __init__(self, level: Level, seed: int = 1, assists: tuple[str, ...] = ()) -> None:
        super().__init__(level, seed)
        self._fields = fields_of(level.world)
        self.lines = [to_line(Header(level, seed, level.world.revision, self._fields, assists))]
        self.settled = 1
        self.ledger = Ledger(self)
        self.verbs: set[str] = set()  # Of the commands given so far.
        self._marked = 0

    def apply(self, command: AnyCommand) -> list[Event] | Refusal:
        order = Order(self._read(command), self.wave_ticks if self.phase == "wave" else None)
        result = super().apply(order.command)
        if not isinstance(result, Refusal):
            self.verbs.add(order.command.verb)
            self.lines.append(to_line(order))
            self._write(result)
            self.settled = len(self.lines)
        return result

    def tick(self) -> list[Event]:
        events = super().tick()
        self._write(events)
        if self.phase != "wave" or self.ticks % TICKS_PER_SECOND == 0:
            self.mark()
        return events

    def mark(self) -> None:
        if self._marked != self.ticks:
            self._marked = self.ticks
            self.lines.append(to_line(Mark(self.ticks)))
            self.settled = len(self.lines)

    def content(self) -> bytes:
        return b"".join(self.lines[: self.settled])

    def _write(self, events: list[Event]) -> None:
        for event in events:
            self.lines.append(to_line(row_of(event, self._fields)))
            self.ledger.enter(event)
