"""The event log, in the player's words."""

from collections import deque
from dataclasses import dataclass
from typing import Literal

from td_rules import events as ev
from td_rules.mechanics.targeting import Targeted
from td_rules.replay.ledger import Ledger
from td_rules.text import counted, title_of

type Tone = Literal["plain", "good", "bad"]


@dataclass(frozen=True)
class Line:
    text: str
    tone: Tone = "plain"


class Log:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.lines: deque[Line] = deque(maxlen=60)
        self._streak = ("", 0, 0)  # The kills that the last line counts: kind, how many, bounty.

    def hear(self, event: ev.Event) -> None:
        if isinstance(event, ev.Bounty):
            self._count_kill(event)
        elif line := self._line(event):
            self._streak = ("", 0, 0)
            self.lines.append(line)

    def _count_kill(self, event: ev.Bounty) -> None:
        """A row of like kills is one line, so that a crowd does not flush a leak away."""
        kind, kills, paid = self._ledger.enemies[event.enemy], 1, event.amount
        if self._streak[0] == kind:
            kills, paid = kills + self._streak[1], paid + self._streak[2]
            self.lines.pop()
        self._streak = (kind, kills, paid)
        times = f" x{kills}" if kills > 1 else ""
        self.lines.append(Line(f"{title_of(kind)} down{times}, +{paid}"))

    def _line(self, event: ev.Event) -> Line | None:
        match event:
            case ev.WaveStart():
                return Line(f"Wave {event.wave} begins")
            case ev.WaveEnd():
                return Line(f"Wave {event.wave} is over", "good")
            case ev.Leak():
                kind = title_of(self._ledger.enemies[event.enemy])
                return Line(f"{kind} got in, -{counted(event.lives, 'life', 'lives')}", "bad")
            case ev.Built():
                return Line(f"{title_of(event.kind)} built")
            case ev.Upgraded():
                return Line(f"{self._piece(event.tower)} raised to tier {event.tier + 1}")
            case ev.Sold():
                return Line(f"{self._piece(event.tower)} sold")
            case Targeted():
                return Line(f"{self._piece(event.tower)} targets {event.mode}")
        return None

    def _piece(self, piece: int) -> str:
        return title_of(self._ledger.pieces[piece].kind)
