"""Bots that show the island's balance. They see what a player sees, and no more."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from td_rules import Preview, View
from td_rules.plugin import (
    Bot,
    Build,
    Cell,
    Command,
    Disc,
    Overlay,
    Point,
    Rng,
    Route,
    Seat,
    Upgrade,
    centre,
    within,
)

# What `good` buys, in order; "+" upgrades the best-placed of the lowest tier of that kind.
_RECIPE = """
    arrow arrow arrow +arrow cannon frost +arrow +cannon cannon +arrow +cannon +frost
    +cannon +arrow frost +cannon +arrow +frost +arrow
"""
_THEN = "arrow +arrow +arrow cannon +cannon +cannon +frost"
_MOST_PADS = 100  # Each is weighed against the whole path, and a map can have thousands.


def idle(seat: Seat) -> None:
    return None


def arrows(seat: Seat) -> Command | None:
    return _if_allowed(seat, _build(seat, "arrow"))


class Random:
    """Picks any tower or upgrade on any pad, and saves up until it can pay for that."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed)
        self._wish: Command | None = None

    def __call__(self, seat: Seat) -> Command | None:
        if self._wish is None:
            offers = [offer for pad in _pads(seat.view()) for offer in seat.offers(pad)]
            purchases = [offer.command for offer in offers if offer.preview.price > 0]
            self._wish = self._rng.pick(purchases) if purchases else None
        command = _if_allowed(seat, self._wish)
        if command:
            self._wish = None
        return command


class Good:
    """Mixes and upgrades. Without one kind, it spends that gold on arrows."""

    def __init__(self, without: str = "", recipe: str = _RECIPE) -> None:
        steps = recipe.split() + _THEN.split() * 8
        self._steps = [step.replace(without, "arrow") if without else step for step in steps]

    def __call__(self, seat: Seat) -> Command | None:
        while self._steps:
            step = self._steps[0]
            wish = _upgrade(seat, step[1:]) if step.startswith("+") else _build(seat, step)
            if wish and not _if_allowed(seat, wish):
                return None
            del self._steps[0]
            if wish:
                return wish
        return None


def _if_allowed(seat: Seat, command: Command | None) -> Command | None:
    return command if command and isinstance(seat.preview(command), Preview) else None


def _build(seat: Seat, kind: str) -> Command | None:
    """On the free pad that reaches the most path; for frost, the most path under fire."""
    view = seat.view()
    offers = [
        offer
        for pad in _pads(view)
        for offer in seat.offers(pad)
        if offer.command == Build(kind, pad)
    ]
    if all(offer.refusal for offer in offers):  # It is saving up, so any pad will do for now.
        return offers[0].command if offers else None
    worth = Counter(_path(view))
    if kind == "frost":
        for piece in view.pieces:
            worth.update(_reached(view, piece.overlays) if piece.damage else ())
        for piece in view.pieces:
            for cell in () if piece.damage else _reached(view, piece.overlays):
                worth[cell] = 0
    best = max(offers, key=lambda o: sum(worth[c] for c in _reached(view, o.preview.overlays)))
    return best.command


def _pads(view: View) -> tuple[Cell, ...]:
    """All of them, or an even spread."""
    stops = view.board.stops
    return stops[:: 1 + len(stops) // (_MOST_PADS + 1)]


def _upgrade(seat: Seat, kind: str) -> Command | None:
    pieces = [p for p in seat.view().pieces if p.kind == kind and p.tier + 1 < p.tiers]
    return Upgrade(min(pieces, key=lambda piece: (piece.tier, piece.id)).cell) if pieces else None


def _path(view: View) -> tuple[Cell, ...]:
    return next(overlay.cells for overlay in view.overlays if isinstance(overlay, Route))


def _reached(view: View, overlays: Iterable[Overlay]) -> list[Cell]:
    disc = next(overlay for overlay in overlays if isinstance(overlay, Disc))
    return _within(_path(view), disc.at, disc.radius)


@lru_cache(maxsize=8 * _MOST_PADS)
def _within(path: tuple[Cell, ...], at: Point, radius: int) -> list[Cell]:
    return [cell for cell in path if within(centre(cell), at, radius)]


BOTS: dict[str, Callable[[int], Bot]] = {
    "idle": lambda seed: idle,
    "arrows": lambda seed: arrows,
    "random": Random,
    "good": lambda seed: Good(),
    "no_cannon": lambda seed: Good(without="cannon"),
    "no_frost": lambda seed: Good(without="frost"),
}
