"""What a wave would do if nothing more were built, found by playing a copy of the game."""

from collections import Counter

from td_rules import events as ev
from td_rules.commands import StartWave
from td_rules.game import Game, as_seen
from td_rules.view import PieceView


class Outlook:
    """An outlook plays the next wave, or the rest of the running one, a slice at a time."""

    def __init__(self, game: Game) -> None:
        view = game.view()
        self._copy, self.hidden = as_seen(game)
        self._enemies = {enemy.id: enemy.kind for enemy in view.enemies}
        self._pieces = {piece.id: piece for piece in view.pieces}
        self._lives = view.lives
        self.leaks: Counter[str] = Counter()
        self.lost: list[PieceView] = []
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
        for _ in range(ticks):
            for event in self._copy.tick():
                match event:
                    case ev.Spawn():
                        self._enemies[event.enemy] = event.kind
                    case ev.Leak():
                        self.leaks[self._enemies[event.enemy]] += 1
                    case ev.Destroyed():
                        self.lost.append(self._pieces[event.tower])
