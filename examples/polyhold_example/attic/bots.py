"""Bots see what a player sees. Each call gives one command, or None for no further wish."""

from polyhold_example.attic.threads import crossing
from td_rules import Offer
from td_rules.plugin import Bot, Build, Command, Link, Route, Seat


def idle(seed: int) -> Bot:
    return lambda seat: None


def good(seed: int) -> Bot:
    return _best_buy


def _best_buy(seat: Seat) -> Command | None:
    """The bot buys what does most, for its price, for the lanes with the fewest threads."""
    view = seat.view()
    if view.phase != "build":
        return None
    lanes = [route.cells[0][1] for route in view.overlays if isinstance(route, Route)]

    def thinness(*overlays: object) -> float:
        threads = [thread for thread in overlays if isinstance(thread, Link)]
        return sum(1 / (1 + sum(crossing(t, y) is not None for t in threads)) for y in lanes)

    def worth(offer: Offer) -> float:
        return (now - thinness(*view.overlays, *offer.preview.overlays)) / (offer.preview.price + 1)

    now, board = thinness(*view.overlays), view.board
    cells = [board.start, *((x, y) for y in range(board.height) for x in range(board.width))]
    offers = (offer for cell in cells if board[cell].buildable for offer in seat.offers(cell))
    allowed = [o for o in offers if isinstance(o.command, Build) and not o.refusal]
    return max(allowed, key=worth).command if allowed else None
