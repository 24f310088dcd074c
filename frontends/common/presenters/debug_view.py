"""What the debugger says: the event stream, the state under the cursor, and targets."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import Struct

from frontends.common.controller import Controller
from frontends.common.modes.event_filter import Debugger
from td_rules.events import Event, Shot
from td_rules.grid import Cell, Point, tile_of
from td_rules.replay.raw_state import state_of
from td_rules.units import TICKS_PER_SECOND
from td_rules.view import Link, Overlay, Route

_LOOK_BACK = 20_000  # Events.
_AIM_LASTS = 2 * TICKS_PER_SECOND


class Inspection(Struct, frozen=True):
    """The fields are as the rules hold them: thousandths of a tile, and ticks."""

    title: str
    fields: dict[str, Any]


def stream(c: Controller, debugger: Debugger, most: int) -> list[Event]:
    """The latest that pass the filter, hidden ones too; the oldest first."""
    recent = islice(reversed(c.game.events), _LOOK_BACK)
    return list(islice(filter(debugger.wants, recent), most))[::-1]


def inspections(c: Controller, debugger: Debugger) -> Iterator[Inspection]:
    """Of what the filter names, and what is under the cursor."""
    view, cell = c.view, c.cursor.cell
    here = [enemy.id for enemy in view.enemies if _tile(enemy.at) == cell]
    here += [piece.id for piece in view.pieces if piece.covers(cell)]
    for id in dict.fromkeys((*debugger.ids, *here)):
        fields = state_of(c.game, id)
        kind = fields.pop("kind", "is not on the board")
        fields.pop("id", None)
        yield Inspection(f"#{id} {kind}", fields)


def divergence(c: Controller) -> tuple[Inspection, ...]:
    """At the tick where today's rules part from the recording."""
    fault = c.projector and c.projector.divergence
    if not fault or fault.tick != c.view.tick:
        return ()
    sides = ("recorded", fault.expected), ("now", fault.actual)
    return tuple(
        Inspection(
            f"{side}: {event['type'] if event else 'nothing more'}",
            {name: value for name, value in (event or {}).items() if name != "type"},
        )
        for side, event in sides
    )


def overlays(c: Controller) -> Iterator[Overlay]:
    """Every route, and a line from each piece to the enemy that it last shot at."""
    view, targets = c.view, dict[int, int]()
    for event in reversed(c.game.events):
        if event.tick < view.tick - _AIM_LASTS:
            break
        if isinstance(event, Shot):
            targets.setdefault(event.tower, event.enemy)
    routes = (overlay for overlay in view.overlays if isinstance(overlay, Route))
    yield from (Route("heading", route.cells) for route in routes if route.role == "path")
    places = {enemy.id: _tile(enemy.at) for enemy in view.enemies}
    for piece in view.pieces:
        if (target := targets.get(piece.id, 0)) in places:
            yield Link("aim", piece.cell, places[target])


def _tile(point: Point) -> Cell:
    return tile_of(point[0]), tile_of(point[1])
