"""What a wave would do if nothing more were built, found by playing a copy of the game."""

from collections import Counter

from td_rules import events as ev
from td_rules.commands import StartWave
from td_rules.game import Game, as_seen
from td_rules.replay.results.causes import Explained, explain
from td_rules.view import Edge, PieceView


class Outlook:
    """An outlook plays the next wave, or the rest of the running one, a slice at a time."""

    def __init__(self, game: Game) -> None:
        view = game.view()
        self._copy, self.hidden = as_seen(game)
        self._start = self._copy.snapshot()
        self._events: list[ev.Event] = []
        self._enemies = {enemy.id: enemy.kind for enemy in view.enemies}
        self._pieces = {piece.id: piece for piece in view.pieces}
        self._edges = {edge.role: edge for edge in view.overlays if isinstance(edge, Edge)}
        self._lives = view.lives
        self.leaks: Counter[str] = Counter()
        self.lost: list[PieceView] = []
        self.explained: tuple[Explained, ...] = ()  # These come once it is done.
        self.moved_edges: list[Edge] = []  # A sweep really stops here, and not at its line.
        if self._copy.phase == "build":
            self._copy.apply(StartWave())

    @property
    def done(self) -> bool:
        return self._copy.phase != "wave"

    @property
    def defeat(self) -> bool:
        return self._copy.phase == "defeat"

    @property
    def lives_lost(self) -> int:
        return self._lives - self._copy.view().lives

    def play(self, ticks: int) -> None:
        if self.done:
            return
        for _ in range(ticks):
            for event in self._copy.tick():
                self._hear(event)
        if self._copy.phase != "wave":
            self.explained = explain(Game.restore(self._start), self._events)

    def _hear(self, event: ev.Event) -> None:
        self._events.append(event)
        match event:
            case ev.Spawn():
                self._enemies[event.enemy] = event.kind
            case ev.Leak():
                self.leaks[self._enemies[event.enemy]] += 1
            case ev.Destroyed():
                self.lost.append(self._pieces[event.tower])
            case ev.Sweep():
                edges = (edge for role, edge in self._edges.items() if role == event.type)
                self.moved_edges += (Edge(e.role, event.x) for e in edges if e.column != event.x)
