"""Finds the big moments in events, and keeps them for as long as they show."""

from collections.abc import Iterable

from msgspec.structs import replace

from frontends.common.modes.feedback.moment import ALARMS, BANNERS, CARDS, Kind, Moment
from frontends.common.modes.feedback.places import (
    eaten_at,
    find_enemy,
    find_piece,
    middle_of,
    place_of_leak,
)
from td_rules import events as ev
from td_rules.grid import within
from td_rules.replay.results.stars import MOST_STARS
from td_rules.units import MILLI
from td_rules.view import Arrival, PieceView, View

_GREAT: tuple[Kind, ...] = ("sweep", "boss", "boss_down")  # A wave's own banner waits for these.
_MOST_CARDS, _MOST_ALARMS = 5, 4
_ONE_PLACE = 3 * MILLI  # Alarms of a kind that are this near are one.
_REPEAT_SECONDS = 0.7  # An alarm starts over no sooner than this, or a crowd would freeze it.
_FIRST_STAR, _NEXT_STAR = 0.5, 0.55  # These are seconds.
_LATE_STAR = 1.4  # The first star waits so long for a boss to burst.


class Moments:
    def __init__(self) -> None:
        self.live: tuple[Moment, ...] = ()
        self._unmet: dict[str, Arrival] = {}  # These kinds are new in this wave, and not seen yet.
        self._lost: int | None = None  # It is None if the wave's start was not heard.

    def age(self, seconds: float) -> None:
        older = (replace(moment, seconds=moment.seconds + seconds) for moment in self.live)
        self.live = tuple(moment for moment in older if moment.seconds_left > 0)

    def drop(self) -> None:
        self.live = ()

    def catch_up(self) -> None:
        """The sweep is cut short, so every piece that it had yet to take is marked at once."""
        self.live = tuple(
            replace(m, seconds=0.0) if m.kind == "taken" and m.seconds < 0 else m for m in self.live
        )

    def hear_sweep(self, sweep: ev.Sweep, taken: Iterable[tuple[PieceView, float]]) -> None:
        """Each piece comes with the seconds until it falls."""
        marks = [
            Moment("taken", sweep.tick, -wait, middle_of(piece), name=piece.kind, subject=piece.id)
            for piece, wait in taken
        ]
        if marks:
            self.live = (*(moment for moment in self.live if moment.kind != "taken"), *marks)
            self._raise(Moment("sweep", sweep.tick, count=len(marks), name=sweep.type))

    def hear(self, events: list[ev.Event], before: View, after: View) -> None:
        sweep = ""
        for event in events:
            match event:
                case ev.Hit() | ev.Shot():  # Most events are these.
                    pass
                case ev.WaveStart():
                    self._begin(event, after)
                case ev.WaveEnd() if not after.over:
                    kind: Kind = "cleared" if self._lost == 0 else "survived"
                    self._raise(Moment(kind, event.tick, number=event.wave, count=self._lost or 0))
                case ev.Spawn():
                    self._spawn(event, after)
                case ev.Kill():
                    self._kill(event, before)
                case ev.Leak():
                    self._leak(event, events, before)
                case ev.Loss() if self._lost is not None:
                    self._lost += event.lives
                case ev.Sweep() if not isinstance(event, ev.Strike):
                    sweep = event.type
                case ev.Destroyed() if event.cause != sweep and after.tick > before.tick:
                    self._destroy(event, before, after)
                case ev.Victory() | ev.Defeat():
                    self._end(event)
                case _ if event.news and isinstance(name := getattr(event, "kind", None), str):
                    tier, news = getattr(event, "tier", 0), event.news
                    self._show_card(Moment("unlock", event.tick, number=tier, name=name, news=news))
        for enemy in after.enemies if self._unmet else ():  # Some come into sight with no event.
            self._meet(enemy.kind, after.tick)

    def _begin(self, event: ev.WaveStart, view: View) -> None:
        met = {arrival.kind for wave in view.forecast[: event.wave - 1] for arrival in wave}
        coming = view.forecast[event.wave - 1]
        self._unmet = {a.kind: a for a in coming if a.kind not in met and not a.boss}
        self._lost = 0
        kind: Kind = "last_wave" if event.wave == view.waves else "wave"
        self._raise(Moment(kind, event.tick, number=event.wave))

    def _end(self, event: ev.Event) -> None:
        """Only what brought the end about is still news."""
        kept = (*ALARMS, "taken", "sweep", "boss_down")
        first = _LATE_STAR if any(m.kind == "boss_down" for m in self.live) else _FIRST_STAR
        stars = (
            Moment("star", event.tick, -first - _NEXT_STAR * n, number=n)
            for n in range(MOST_STARS if isinstance(event, ev.Victory) else 0)
        )
        self.live, self._unmet = (*(m for m in self.live if m.kind in kept), *stars), {}

    def _spawn(self, event: ev.Spawn, view: View) -> None:
        self._meet(event.kind, event.tick)
        boss = next((e for e in view.enemies if e.id == event.enemy and e.boss), None)
        if boss and (arrival := _arrival(view, boss.kind)):
            self._raise(Moment("boss", event.tick, at=boss.at, subject=boss.id, enemy=arrival))

    def _meet(self, kind: str, tick: int) -> None:
        if arrival := self._unmet.pop(kind, None):
            self._show_card(Moment("newcomer", tick, name=kind, enemy=arrival))

    def _kill(self, event: ev.Kill, view: View) -> None:
        boss = next((e for e in view.enemies if e.boss and e.id == event.enemy), None)
        if boss and (arrival := _arrival(view, boss.kind)):
            at = event.x, event.y
            self._raise(Moment("boss_down", event.tick, at=at, subject=boss.id, enemy=arrival))

    def _leak(self, event: ev.Leak, events: list[ev.Event], view: View) -> None:
        self._lost = None if self._lost is None else self._lost + event.lives
        spawns = (e for e in events if isinstance(e, ev.Spawn) and e.enemy == event.enemy)
        enemy = find_enemy(view, event.enemy) or next(spawns, None)
        eaten = eaten_at(event, events, view)
        if at := place_of_leak(event, events, view):
            name, subject = enemy.kind if enemy else "", eaten.id if eaten else 0
            self._alarm(Moment("leak", event.tick, 0, at, 0, event.lives, name, subject))

    def _destroy(self, event: ev.Destroyed, before: View, after: View) -> None:
        told = any(m.kind == "leak" and m.subject == event.tower for m in self.live)
        ruin = find_piece(after, event.tower)
        if not told and (piece := find_piece(before, event.tower) or ruin):
            kind: Kind = "breach" if ruin else "lost"
            self._alarm(Moment(kind, event.tick, 0, middle_of(piece), 0, 1, piece.kind, piece.id))

    def _raise(self, banner: Moment) -> None:
        """One banner shows at a time, and at most one waits."""
        great = [m for m in self.live if m.kind in _GREAT and banner.kind not in _GREAT]
        wait = sum(moment.seconds_left for moment in great)
        others = (moment for moment in self.live if moment.kind not in BANNERS)
        self.live = (*others, *great, replace(banner, seconds=-wait))

    def _show_card(self, card: Moment) -> None:
        """Cards take turns. An unlock answers the player, so it waits for none."""
        ahead = [m for m in self.live if m.kind in CARDS and card.kind != "unlock"]
        ahead = ahead[: _MOST_CARDS - 1]
        wait = max((moment.seconds_left for moment in ahead), default=0.0)
        others = (moment for moment in self.live if moment.kind not in CARDS)
        self.live = (*others, *ahead, replace(card, seconds=-wait))

    def _alarm(self, alarm: Moment) -> None:
        alarms = [moment for moment in self.live if moment.kind in ALARMS]
        near = (m for m in alarms if m.kind == alarm.kind and within(m.at, alarm.at, _ONE_PLACE))
        if old := next(near, None):
            alarms.remove(old)
            name = alarm.name if alarm.name == old.name else ""
            alarm = replace(alarm, count=old.count + alarm.count, name=name)
            if old.seconds < _REPEAT_SECONDS:
                alarm = replace(alarm, tick=old.tick, seconds=old.seconds)
        # The gravest and the newest come first, and the rest give way.
        alarms = sorted((alarm, *alarms), key=lambda moment: ALARMS.index(moment.kind))
        self.live = (*(m for m in self.live if m.kind not in ALARMS), *alarms[:_MOST_ALARMS])


def _arrival(view: View, kind: str) -> Arrival | None:
    return next((a for wave in view.forecast for a in wave if a.kind == kind), None)
