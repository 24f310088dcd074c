"""A hint that the player has asked for. It is searched a little in each frame."""

from time import perf_counter

from td_rules.bots.hint import Hint, Move
from td_rules.game import Game
from td_rules.text import counted
from td_rules.view import PieceView

_SECONDS_A_FRAME = 0.04  # The screen answers in between. The move found does not depend on this.
_ROOM = 76  # A hint must fit the smallest terminal.


class HintSearch:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.hint = Hint(game)
        self.new_pieces: tuple[PieceView, ...] = ()  # The move would build these.

    def search_on(self) -> None:
        hint, until = self.hint, perf_counter() + _SECONDS_A_FRAME
        while not hint.done and perf_counter() < until:
            hint.play()
        if hint.move:
            after = Game.restore(self._game.snapshot())
            for command in hint.move.commands:
                after.apply(command)
            standing = {piece.id for piece in self._game.view().pieces}
            self.new_pieces = tuple(p for p in after.view().pieces if p.id not in standing)


def sentence_for(move: Move, hidden: int = 0) -> str:
    """The board shows the move too, so its words give way to its reason, and both to a warning."""
    but = f" But {counted(hidden, 'hidden enemy', 'hidden enemies')} may get in." if hidden else ""
    reason = move.reason.replace("the whole wave", "all in sight") if hidden else move.reason
    leads = f"{move.what}. It", "the marked move", "this"
    texts = (f"Hint: {lead} {reason}.{but}" for lead in leads)
    return next((text for text in texts if len(text) <= _ROOM), f"Hint: this helps.{but}")
