"""What the debugger says: the event stream, the state under the cursor, and targets."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from msgspec import Struct

from frontends.common.modes.feedback.event_filter import EventFilter
from frontends.common.modes.mode import Mode
from frontends.common.modes.replay import ReplayMode
from frontends.common.modes.running import RunningMode
from frontends.common.presenters.buttons import Button, button
from td_rules.events import Event, Shot
from td_rules.grid import Cell, Point, tile_of
from td_rules.replay.raw_state import state_of
from td_rules.units import TICKS_PER_SECOND
from td_rules.view import Link, Overlay, Route

_LOOK_BACK = 20_000  # The filter is tried on this many events at most.
_MOST_SHOWN = 150  # No terminal has rows for more events.
_AIM_LASTS = 2 * TICKS_PER_SECOND
_ACTIONS = ("tick_on", "event_on", "filter", "debugger")


class Inspection(Struct, frozen=True):
    """The fields are as the rules hold them: thousandths of a tile, and ticks."""

    title: str
    fields: Mapping[str, Any]


class DebugView(Struct, frozen=True, kw_only=True):
    tick: int
    cursor: Cell
    divergence: tuple[Inspection, ...]
    inspections: tuple[Inspection, ...]
    filter: str
    events: tuple[Event, ...]  # The latest that pass the filter, hidden ones too, oldest first.
    overlays: tuple[Overlay, ...]
    buttons: tuple[Button, ...]


def present_debugger(mode: RunningMode) -> DebugView | None:
    if not ((debugger := mode.debugger) and debugger.showing):
        return None
    recent = islice(reversed(mode.game.events), _LOOK_BACK)
    return DebugView(
        tick=mode.view.tick,
        cursor=mode.cursor.cell,
        divergence=_divergence(mode),
        inspections=tuple(_inspections(mode, debugger)),
        filter=debugger.words,
        events=tuple(islice(filter(debugger.wants, recent), _MOST_SHOWN))[::-1],
        overlays=tuple(_overlays(mode)),
        buttons=tuple(button(mode.keys, action) for action in _ACTIONS),
    )


def _inspections(mode: Mode, debugger: EventFilter) -> Iterator[Inspection]:
    """Inspects what the filter names, and what is under the cursor."""
    view, cell = mode.view, mode.cursor.cell
    here = [enemy.id for enemy in view.enemies if _tile(enemy.at) == cell]
    here += [piece.id for piece in view.pieces if piece.covers(cell)]
    for id in dict.fromkeys((*debugger.ids, *here)):
        fields = state_of(mode.game, id)
        kind = fields.pop("kind", "is not on the board")
        fields.pop("id", None)
        yield Inspection(f"#{id} {kind}", fields)


def _divergence(mode: Mode) -> tuple[Inspection, ...]:
    """Both events are shown at the tick where today's rules part from the recording."""
    fault = mode.player.divergence if isinstance(mode, ReplayMode) else None
    if not fault or fault.tick != mode.view.tick:
        return ()
    sides = ("recorded", fault.expected), ("now", fault.actual)
    return tuple(
        Inspection(
            f"{side}: {event['type'] if event else 'nothing more'}",
            {name: value for name, value in (event or {}).items() if name != "type"},
        )
        for side, event in sides
    )


def _overlays(mode: Mode) -> Iterator[Overlay]:
    """Draws out every route, and a line from each piece to the enemy that it last shot at."""
    view, targets = mode.view, dict[int, int]()
    for event in reversed(mode.game.events):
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
