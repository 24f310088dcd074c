"""The debugger's pane: the state under the cursor, above the stream of events."""

from collections.abc import Iterator, Mapping
from typing import Any

from frontends.common.controller import Controller
from frontends.common.modes.event_filter import Debugger
from frontends.common.presenters import debug_view, panels
from frontends.common.presenters.palette import CORAL, GOLD, ICE, MIST, PAPER, Colour
from frontends.textual_ui.canvas import BOLD, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import button_spans
from frontends.textual_ui.screens.rows import Row
from td_rules.events import Event
from td_rules.text import plain

WIDTH = 48  # Beside the game, where there is room for both.
_GROUND = 0x0B0F1A
_BUTTONS = {"tick_on": "Tick", "event_on": "Event", "filter": "Filter", "debugger": "Hide"}


def debugger_pane(c: Controller, debugger: Debugger, width: int, height: int) -> Canvas:
    canvas, room, (x, y) = Canvas.blank(width, height, _GROUND), width - 1, c.cursor.cell
    rows = [[Span(f"tick {c.view.tick}", GOLD, flags=BOLD), Span(f"  [{x}, {y}]", MIST)]]
    for seen in debug_view.divergence(c):
        rows += _described(seen, CORAL, room)
    for seen in debug_view.inspections(c, debugger):
        rows += _described(seen, ICE, room)
    buttons = [button_spans(panels.button(c, *button)) for button in _BUTTONS.items()]
    foot = list(_flowed(buttons, room))
    del rows[max(1, height - len(foot) - 4) :]
    rows.append([Span(f"Events: {debugger.filter or 'all'}"[:room], GOLD, flags=BOLD)])
    spare = height - len(rows) - len(foot)
    events = debug_view.stream(c, debugger, spare)
    lines = [row for event in events for row in _event(event, c.view.tick, room)]
    rows += lines[max(0, len(lines) - spare) :]
    for line, row in (*enumerate(rows), *enumerate(foot, height - len(foot))):
        canvas.write(1, line, *row)
    return canvas


def _described(seen: debug_view.Inspection, ink: Colour, room: int) -> list[Row]:
    title = [Span(plain(seen.title, room - 1) + " ", ink, flags=BOLD)]
    return list(_flowed([title, *_fields(seen.fields, PAPER, room)], room))


def _event(event: Event, now: int, room: int) -> Iterator[Row]:
    """Those of this tick are bright."""
    ink, fields = PAPER if event.tick == now else MIST, event.to_json()
    head = [Span(f"{fields.pop('tick')} ", MIST), Span(f"{fields.pop('type')} ", ink, flags=BOLD)]
    return _flowed([head, *_fields(fields, ink, room)], room)


def _fields(fields: Mapping[str, Any], ink: Colour, room: int) -> list[Row]:
    return [
        [Span(f"{plain(name, 12)}=", MIST), Span(f"{_short(value, room - len(name) - 4)} ", ink)]
        for name, value in fields.items()
    ]


def _short(value: object, room: int) -> str:
    return plain(str(value).replace(", ", ","), max(4, room))


def _flowed(parts: list[Row], room: int) -> Iterator[Row]:
    row: Row = []
    for part in parts:
        if row and width_of([*row, *part]) > room + 1:
            yield row
            row = [Span("" if part[0].action else " ")]
        row += part
    yield row
