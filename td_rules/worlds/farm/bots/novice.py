"""A beginner on the farm, who does what the first steps, the tips and the reminders say.

This bot is the yardstick of difficulty, so it is never tuned to give a level some win rate.
"""

from collections.abc import Iterator

from td_rules import View
from td_rules.plugin import (
    Build,
    Cell,
    Command,
    Rng,
    Route,
    Seat,
    Sell,
    Upgrade,
    centre,
    rectangle,
    within,
)
from td_rules.worlds.farm.bots.maze import tiles_in
from td_rules.worlds.farm.commands.repairs import RepairAll
from td_rules.worlds.farm.commands.unlocks import Unlock
from td_rules.worlds.farm.kinds import KINDS, WALLS
from td_rules.worlds.farm.systems.farmer import Send
from td_rules.worlds.farm.systems.hives import Feed

# The tips come one a wave, so it knows of each thing from about this wave on.
_KNOWN_FROM = {"ring": 2, "wheat": 3, "pumpkin": 4, "farmer": 5, "hive": 6, "glue": 7, "barn": 9}
_WANTS = ("sprayer", "sprayer", "upgrade", "upgrade", "pumpkin", "hive", "glue", "barn", "wall")
_NEAR = 2300  # A place is judged by the bugs' route within this distance.
_TRIES = 12  # It stops shopping once this many wishes in a row have come to nothing.

type Wishes = Iterator[Command]


def turn(seat: Seat, rng: Rng) -> Wishes:
    yield RepairAll()
    yield Feed()
    shop = {offer.command.kind for offer in seat.offers() if isinstance(offer.command, Build)}
    weapon = next((kind for kind in ("sprayer", "hive") if kind in shop), "spikes")
    if not any(piece.kind == weapon for piece in seat.view().pieces):
        yield from _place(seat, rng, weapon)
        yield Feed()
    if _knows(seat, "ring"):
        yield from _ring(seat, rng)
    if _knows(seat, "wheat"):
        yield from (Build("wheat", bed) for bed in tiles_in(seat.view().board, "farmland"))
    failures = 0
    while failures < _TRIES:
        before, want = seat.view(), rng.pick(_WANTS)
        if _knows(seat, want):
            yield from _buy(seat, rng, weapon if want == "sprayer" else want)
        failures = failures + 1 if seat.view() is before else 0
    if _knows(seat, "farmer") and (route := _route(seat.view())):
        yield Send(rng.pick(route))


def _knows(seat: Seat, topic: str) -> bool:
    return seat.view().wave >= _KNOWN_FROM.get(topic, 1)


def _route(view: View) -> list[Cell]:
    """Gives the tiles of the yard that the bugs will cross, or all of it if no route is shown."""
    routes = (o for o in view.overlays if isinstance(o, Route) and o.role in ("path", "breach"))
    tiles = [cell for route in routes for cell in route.cells if view.board[cell].zone == "yard"]
    return tiles or tiles_in(view.board, "yard")


def _ring_tiles(view: View) -> list[Cell]:
    beds = tiles_in(view.board, "farmland")
    (west, north), (east, south) = beds[0], beds[-1]
    around = rectangle((west - 1, north - 1), (east + 1, south + 1))
    return [cell for cell in around if cell not in beds]


def _ring(seat: Seat, rng: Rng) -> Wishes:
    """The rules refuse the fence that would shut the farm, and that leaves the one gate."""
    bare = [cell for cell in _ring_tiles(seat.view()) if not seat.view().piece_at(cell)]
    while bare:
        yield Build("fence", bare.pop(rng.below(len(bare))))


def _buy(seat: Seat, rng: Rng, want: str) -> Wishes:
    view = seat.view()
    if want == "upgrade":
        if pieces := [p for p in view.pieces if p.damage and p.tier + 1 < p.tiers]:
            piece = rng.pick(pieces)
            yield Unlock(piece.kind, piece.tier + 1)
            yield Upgrade(piece.cell)
    elif want == "wall":
        ring = [p.cell for p in view.pieces if p.kind in WALLS]
        for kind in reversed(WALLS[1:]):
            yield Unlock(kind)
            yield from (Build(kind, cell) for cell in ring)
    elif want == "pumpkin":
        yield from _replant(seat, rng)
    else:
        yield from _place(seat, rng, want)
    yield Feed()


def _replant(seat: Seat, rng: Rng) -> Wishes:
    yield Unlock("pumpkin")
    view = seat.view()
    builds = (offer for offer in seat.offers() if isinstance(offer.command, Build))
    prices = (o.preview.price for o in builds if getattr(o.command, "kind", "") == "pumpkin")
    wheat = [piece.cell for piece in view.pieces if piece.kind == "wheat"]
    if wheat and any(0 < price <= view.meters["coins"] for price in prices):
        bed = rng.pick(wheat)
        yield Sell(bed)
        yield Build("pumpkin", bed)


def _place(seat: Seat, rng: Rng, kind: str) -> Wishes:
    """A trap goes on the route, and all else on one of the better sites near it and the crops."""
    view = seat.view()
    route = _route(view)
    sites = [c.at for c in seat.legal_commands() if isinstance(c, Build) and c.kind == kind]
    if KINDS[kind].family == "trap":
        sites = [site for site in sites if site in route]
    else:
        near = (*route, *_ring_tiles(view))
        sites.sort(key=lambda site: -sum(within(centre(site), centre(t), _NEAR) for t in near))
        sites = sites[: 1 + len(sites) // 6]
    if sites:
        yield Build(kind, rng.pick(sites))
