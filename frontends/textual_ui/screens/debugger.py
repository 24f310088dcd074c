"""The debugger's pane shows the state under the cursor, above the stream of events."""

from collections.abc import Iterator, Mapping
from typing import Any

from frontends.common.presenters.debug_view import DebugView, Inspection
from frontends.common.presenters.palette import CORAL, GOLD, ICE, MIST, PAPER, Colour
from frontends.textual_ui.canvas import BOLD, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import button_spans
from frontends.textual_ui.screens.rows import Row
from frontends.textual_ui.text_cells import crop
from td_rules.events import Event
from td_rules.text import plain

WIDTH = 48  # Beside the game, where there is room for both.
_GROUND = 0x0B0F1A


def debugger_pane(debugger: DebugView, width: int, height: int) -> Canvas:
    canvas, room, (x, y) = Canvas.blank(width, height, _GROUND), width - 1, debugger.cursor
    rows = [[Span(f"tick {debugger.tick}", GOLD, flags=BOLD), Span(f"  [{x}, {y}]", MIST)]]
    for seen in debugger.divergence:
        rows += _described(seen, CORAL, room)
    for seen in debugger.inspections:
        rows += _described(seen, ICE, room)
    buttons = [button_spans(button) for button in debugger.buttons]
    foot = list(_flowed(buttons, room))
    del rows[max(1, height - len(foot) - 4) :]
    rows.append([Span(crop(f"Events: {debugger.filter or 'all'}", room), GOLD, flags=BOLD)])
    spare = height - len(rows) - len(foot)
    events = debugger.events[max(0, len(debugger.events) - spare) :]
    lines = [row for event in events for row in _event(event, debugger.tick, room)]
    rows += lines[max(0, len(lines) - spare) :]
    for line, row in (*enumerate(rows), *enumerate(foot, height - len(foot))):
        canvas.write(1, line, *row)
    return canvas


def _described(seen: Inspection, ink: Colour, room: int) -> list[Row]:
    title = [Span(plain(seen.title, room - 1) + " ", ink, flags=BOLD)]
    return list(_flowed([title, *_fields(seen.fields, PAPER, room)], room))


def _event(event: Event, now: int, room: int) -> Iterator[Row]:
    """The events of this tick are bright."""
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
