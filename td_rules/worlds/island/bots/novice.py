"""A beginner on the island, who does what the first steps and the manual say.

This bot is the yardstick of difficulty, so it is never tuned to give a level some win rate.
"""

from collections.abc import Iterator

from td_rules import View
from td_rules.plugin import Build, Cell, Command, Rng, Route, Seat, Upgrade, centre, within

_NEAR = 2500  # A pad is judged by the path within this distance, whatever is to stand on it.
_TOWERS_PER_FROST = 4


def turn(seat: Seat, rng: Rng) -> Iterator[Command]:
    """It spends all its gold, mixes its towers, and upgrades about as often as it builds."""
    yield from _answers(seat, rng)
    while True:
        view, legal = seat.view(), seat.legal_commands()
        builds = [c for c in legal if isinstance(c, Build) and _is_sensible(view, c.kind)]
        upgrades = [c for c in legal if isinstance(c, Upgrade)]
        if upgrades and (not builds or (len(view.pieces) > 1 and rng.below(2))):
            yield rng.pick(upgrades)
        elif builds:
            # The first steps point at the shop's first tower.
            kinds = list(dict.fromkeys(build.kind for build in builds))
            kind = rng.pick(kinds) if view.pieces else kinds[0]
            yield Build(kind, _pad(view, [b.at for b in builds if b.kind == kind], rng))
        else:
            return


def _answers(seat: Seat, rng: Rng) -> Iterator[Command]:
    """The preview names a tower for each trait, so it first builds one of each, if it can."""
    view = seat.view()
    coming = view.forecast[view.wave - 1]
    for kind in dict.fromkeys(t.answer for arrival in coming for t in arrival.details.traits):
        view, legal = seat.view(), seat.legal_commands()
        pads = [c.at for c in legal if isinstance(c, Build) and c.kind == kind]
        if pads and (_is_sensible(view, kind) or all(p.kind != kind for p in view.pieces)):
            yield Build(kind, _pad(view, pads, rng))


def _is_sensible(view: View, kind: str) -> bool:
    """The shop says that frost does no damage, so it is kept to a few."""
    frosts = sum(piece.kind == "frost" for piece in view.pieces)
    return kind != "frost" or (frosts + 1) * _TOWERS_PER_FROST <= len(view.pieces) + 1


def _pad(view: View, pads: list[Cell], rng: Rng) -> Cell:
    """Picks any of the third of the pads that have the most path near them."""
    path = next(overlay.cells for overlay in view.overlays if isinstance(overlay, Route))
    pads.sort(key=lambda pad: -sum(within(centre(pad), centre(tile), _NEAR) for tile in path))
    return rng.pick(pads[: 1 + len(pads) // 3])
