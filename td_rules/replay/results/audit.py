"""Draws up a ledger from a file's recorded events, which may be old, partial or wrong.

Nothing is played, so the accounts are those of the rules that the run was recorded under.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec

from td_rules import events as ev
from td_rules.commands import Build
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.progress import Progress, ProgressMeter
from td_rules.replay.checking.accept import record_again
from td_rules.replay.file.reader import Replay, check_is_replay
from td_rules.replay.file.records import fields_of, row_to_json
from td_rules.replay.results.ledger import Ledger, PieceAccount
from td_rules.replay.results.standing import Standing, recorded_standing
from td_rules.text import plain

UNKNOWN = "unknown"

# A ledger reads these events. Any other is passed over, whether or not today's rules know it.
_BOOKED: dict[str, type[ev.Event]] = {
    str(kind.__struct_config__.tag): kind
    for kind in (
        *(ev.WaveStart, ev.WaveEnd, ev.Spawn, ev.Shot, ev.Hit, ev.Kill, ev.Leak, ev.Retreat),
        *(ev.Loss, ev.Lives, ev.Bounty, ev.Income, ev.Harvest, ev.Spend, ev.Refund),
        *(ev.Built, ev.Upgraded, ev.Sold, ev.Destroyed, ev.Repaired),
    )
}
_BLANKS: dict[str, dict[str, Any]] = {
    tag: {
        field.name: UNKNOWN if field.type is str else 0
        for field in msgspec.structs.fields(kind)
        if field.required
    }
    for tag, kind in _BOOKED.items()
}


@dataclass(frozen=True)
class Audit:
    replay: Replay
    ledger: Ledger
    end: Standing
    currencies: tuple[str, ...]  # The main one comes first.
    costs: dict[int, Counter[str]]  # What was paid for each piece: building, upgrades and upkeep.
    unrecorded: tuple[str, ...]  # What the ledger reads and the file lacks: `type`, `type.field`.


def audit(replay: Replay, *, progress: Progress | None = None) -> Audit:
    """Raises `BadInput` at the first event that contradicts those before it."""
    checked, fields = _CheckedLedger(replay), replay.header.fields or {}
    meter = ProgressMeter(progress, replay.ticks)
    for (line, order), row in zip(replay.row_places, replay.rows, strict=True):
        meter.advance(row[0])
        try:
            checked.enter(row_to_json(row, fields), order)
        except BadInput as error:
            what = f"the `{plain(row[1])}` event of tick {row[0]}"
            raise BadInput(f"{replay.source}, line {line}: {what} {error}") from None
    ledger, end = checked.ledger, recorded_standing(replay)
    if (last := ledger.waves[-1]).began is not None:
        last.ticks = end.tick - last.began
    moved = [name for wave in ledger.waves for name in wave.earned + wave.spent + wave.refunded]
    currencies = tuple(name for n, name in enumerate(last.purse) if n == 0 or name in moved)
    return Audit(replay, ledger, end, currencies, dict(checked.costs), checked.unrecorded)


def ledger(replay: Replay) -> Ledger:
    """Returns a run's accounts: a recording's by its events, and a typed file's by playing it."""
    check_is_replay(replay)
    return record_again(replay)[0].ledger if replay.typed else audit(replay).ledger


def _unrecorded(replay: Replay) -> tuple[str, ...]:
    then, gaps = replay.header.fields or {}, []
    for tag in fields_of(replay.header.level.world):
        if tag in _BOOKED and tag not in then:
            gaps.append(tag)
        elif tag in _BOOKED:
            gaps += [f"{tag}.{name}" for name in _BLANKS[tag] if name not in ("tick", *then[tag])]
    return tuple(gaps)


class _CheckedLedger:
    """Checks a file's events before they reach a ledger, which trusts whatever it is told."""

    def __init__(self, replay: Replay) -> None:
        self.ledger = Ledger(Game(replay.header.level, replay.header.seed))
        self.costs: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.unrecorded = _unrecorded(replay)
        self._orders = replay.orders
        self._tick = 0
        self._gone: set[int] = set()
        self._order = 0  # How many commands came before the event in hand.
        self._since_order: list[dict[str, Any]] = []

    def enter(self, data: dict[str, Any], order: int) -> None:
        if data["tick"] < self._tick:
            raise BadInput(f"comes after one of tick {self._tick}")
        if order != self._order or data["tick"] > self._tick:
            self._order, self._since_order = order, []
        self._since_order.append(data)
        if data["type"] in _BOOKED:
            event = self._keep_waves(_typed(data))
            self._check_ids(event)
            self.ledger.enter(event)
            self._check_balance()
            if isinstance(event, ev.Spend):
                self._share_out(event)
        self._tick = data["tick"]

    def _lacks(self, *names: str) -> bool:
        return any(name in self.unrecorded for name in names)

    def _keep_waves(self, event: ev.Event) -> ev.Event:
        """Supplies the starts and ends of waves that an older file does not record."""
        now = self.ledger.waves[-1]
        if isinstance(event, ev.WaveStart) and now.began is not None:
            if not self._lacks("wave_end"):
                raise BadInput(f"comes before wave {now.wave} has ended")
            self.ledger.enter(ev.WaveEnd(event.tick, now.wave))
        elif now.began is None and (event.tick > self._tick or isinstance(event, ev.WaveEnd)):
            if not self._lacks("wave_start"):
                raise BadInput(f"comes before wave {now.wave} has started")
            self.ledger.enter(ev.WaveStart(self._tick, now.wave))
        if not isinstance(event, ev.WaveStart | ev.WaveEnd):
            return event
        wave = self.ledger.waves[-1].wave
        if event.wave != wave and not self._lacks(f"{event.type}.wave"):
            raise BadInput(f"names wave {event.wave}, and the run is at wave {wave}")
        return msgspec.structs.replace(event, wave=wave)

    def _check_ids(self, event: ev.Event) -> None:
        pieces, enemies = self.ledger.pieces, self.ledger.enemies
        tower, enemy = getattr(event, "tower", None), getattr(event, "enemy", None)
        no_tower = self._lacks(f"{event.type}.tower")
        no_enemy = self._lacks(f"{event.type}.enemy")
        if isinstance(event, ev.Built):
            if tower in pieces and not no_tower:
                raise BadInput(f"builds tower {tower} a second time")
        elif tower is not None and tower not in pieces:
            if not (no_tower or self._lacks("built", "built.tower")):
                raise BadInput(f"names tower {tower}, which was never built")
            pieces[tower] = PieceAccount(UNKNOWN, (0, 0))
        if isinstance(event, ev.Spawn):
            if enemy in enemies and not no_enemy:
                raise BadInput(f"spawns enemy {enemy} a second time")
        elif enemy is not None and enemy not in enemies:
            if not (no_enemy or self._lacks("spawn", "spawn.enemy")):
                raise BadInput(f"names enemy {enemy}, which never spawned")
            enemies[enemy] = UNKNOWN
        if isinstance(event, ev.Kill | ev.Leak | ev.Retreat) and not no_enemy:
            if event.enemy in self._gone:
                raise BadInput(f"ends enemy {enemy}, which is gone already")
            self._gone.add(event.enemy)

    def _check_balance(self) -> None:
        if self.unrecorded:
            return  # Part of the accounts is missing, so they need not add up.
        now = self.ledger.waves[-1]
        for name, amount in (("lives", now.lives), *now.purse.items()):
            if amount < 0:
                raise BadInput(f"leaves {amount} {name}")

    def _share_out(self, spend: ev.Spend) -> None:
        """A command has one price, which the pieces that it was for share evenly."""
        builds = self._order > 0 and isinstance(self._orders[self._order - 1].command, Build)
        # Building may first sell what is in the way; any other command leads with its purpose.
        purpose = "built" if builds else self._since_order[0]["type"]
        named = (data.get("tower") for data in self._since_order if data["type"] == purpose)
        towers = [tower for tower in named if isinstance(tower, int)]
        for n, tower in enumerate(towers):
            share, rest = divmod(spend.amount, len(towers))
            self.costs[tower][spend.currency] += share + 1 if n < rest else share


def _typed(data: dict[str, Any]) -> ev.Event:
    blanks = _BLANKS[data["type"]]
    values = {name: data.get(name, blank) for name, blank in blanks.items()}
    values = {name: plain(v, 24) if isinstance(v, str) else v for name, v in values.items()}
    try:
        return msgspec.convert(values, _BOOKED[data["type"]], strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"has a bad value: {plain(error, 100)}") from None
