"""Works out where on the board an event happened, if it does not say so itself."""

from math import dist

from td_rules import events as ev
from td_rules.grid import Point, centre
from td_rules.units import MILLI
from td_rules.view import EnemyView, PieceView, Route, View


def middle_of(piece: PieceView) -> Point:
    (x, y), (width, height) = centre(piece.cell), piece.size
    return x + (width - 1) * MILLI // 2, y + (height - 1) * MILLI // 2


def find_piece(view: View, piece: int) -> PieceView | None:
    return next((each for each in view.pieces if each.id == piece), None)


def find_enemy(view: View, enemy: int) -> EnemyView | None:
    return next((each for each in view.enemies if each.id == enemy), None)


def eaten_at(leak: ev.Leak, events: list[ev.Event], before: View) -> PieceView | None:
    """Where lives are pieces, the event after a leak tells which one the enemy destroyed."""
    later, enemy = events[events.index(leak) + 1 :], find_enemy(before, leak.enemy)
    match later:
        case [ev.Destroyed() as lost, *_] if enemy is None or enemy.kind == lost.cause:
            return find_piece(before, lost.tower)
    return None


def place_of_leak(leak: ev.Leak, events: list[ev.Event], before: View) -> Point | None:
    """At a high speed the enemy was last seen many ticks earlier, so its walk is carried on."""
    if eaten := eaten_at(leak, events, before):
        return middle_of(eaten)
    routes = (o for o in before.overlays if isinstance(o, Route) and o.role == "path" and o.cells)
    ends = [centre(route.cells[-1]) for route in routes]
    if not (enemy := find_enemy(before, leak.enemy)):
        return next(iter(ends), None)
    ticks, (x, y), (x0, y0) = max(0, leak.tick - before.tick), enemy.at, enemy.was
    end = min(ends, key=lambda end: dist(end, enemy.at), default=None)
    if end and dist(end, enemy.at) <= MILLI + 2 * ticks * dist(enemy.at, enemy.was):
        return end
    right, bottom = centre((before.board.width - 1, before.board.height - 1))
    return max(0, min(right, x + (x - x0) * ticks)), max(0, min(bottom, y + (y - y0) * ticks))
