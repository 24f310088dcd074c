"""All that stands round the board while a run goes on."""

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.input.cursor import Cursor
from frontends.common.input.offers import kind_of
from frontends.common.line import Line
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from frontends.common.modes.running import RunningMode
from frontends.common.presenters.buttons import Button, button, with_true_key
from frontends.common.presenters.scene import Corners, corners_at, cursor_marks
from frontends.common.presenters.selection import (
    Placing,
    Selection,
    present_placing,
    present_selection,
)
from frontends.common.presenters.shop import (
    Description,
    Shop,
    action_buttons,
    describe,
    present_shop,
)
from td_rules.grid import Cell
from td_rules.view import Arrival, Overlay, View


class Forecast(Struct, frozen=True):
    title: str
    arrivals: tuple[Arrival, ...]


class Hover(Struct, frozen=True):
    """What would be shown if the cursor were on the tile under the mouse."""

    cell: Cell
    corners: Corners
    selection: Selection
    overlays: tuple[Overlay, ...]


class Panels(Struct, frozen=True, kw_only=True):
    selection: Selection
    placing: Placing | None
    holding: bool  # A tool is in hand, whether or not it can be used on this tile.
    focused: bool  # The player has moved the focus from the board to a button.
    shop: Shop
    actions: tuple[Button, ...]  # These hold anywhere, such as the one that starts the wave.
    tile_actions: tuple[Button, ...]  # These are for the cursor's tile, if nothing stands there.
    assists: tuple[Button, ...]  # Each is listed, whether or not it can be used now.
    described: Description | None  # This is about the button under the mouse, or with the focus.
    hover: Hover | None
    forecast: Forecast
    log: tuple[Line, ...]
    queued: bool = False  # The next wave follows this one at once.


def present_panels(mode: RunningMode, tile: Cell | None, pointed: str | None) -> Panels:
    """The mouse may be over a `tile`, or have `pointed` at a button."""
    cursor, view = mode.cursor, mode.view
    assists = mode.assists() if isinstance(mode, PlayMode) else {}
    return Panels(
        selection=present_selection(mode, cursor),
        placing=present_placing(mode),
        holding=cursor.tool is not None,
        focused=cursor.focus is not None,
        shop=present_shop(mode),
        actions=action_buttons(mode, None),
        tile_actions=() if view.piece_at(cursor.cell) else action_buttons(mode, cursor.cell),
        assists=tuple(replace(button(mode.keys, a), allowed=can) for a, can in assists.items()),
        described=describe(mode, pointed or cursor.focus),
        hover=_hover(mode, tile) if tile and tile in view.board and not cursor.tool else None,
        forecast=_forecast(view),
        log=tuple(mode.log.lines),
        queued=isinstance(mode, PlayMode) and mode.queued,
    )


def present_toolbar(mode: RunningMode, *, by_mouse: bool = False) -> tuple[Button, ...]:
    if mode.prompt:
        return answers(mode)
    actions = mode.toolbar_actions() if mode.playing else ("help", "quit")
    tool = mode.cursor.tool
    if by_mouse and tool and tool.aim == "line" and kind_of(tool) and "outline" not in actions:
        actions = ["outline", *actions]  # A beginner's keys are kept few, but this costs no key.
    labels = {"pause": "Resume"} if mode.pace.paused else {}
    labels |= {"outline": "Line"} if mode.cursor.outline else {}
    return tuple(with_true_key(mode, button(mode.keys, a, labels.get(a))) for a in actions)


def answers(mode: Mode) -> tuple[Button, ...]:
    """The buttons of a prompt. While a hint is being searched for, there is nothing to confirm."""
    if isinstance(mode, PlayMode) and mode.search and not mode.search.hint.done:
        return (button(mode.keys, "cancel"),)
    label = mode.prompt.confirm_label if mode.prompt else None
    return button(mode.keys, "confirm", label), button(mode.keys, "cancel")


def _hover(mode: Mode, cell: Cell) -> Hover:
    cursor = Cursor(cell)
    _, overlays = cursor_marks(mode, cursor)
    return Hover(cell, corners_at(mode.view, cell), present_selection(mode, cursor), overlays)


def _forecast(view: View) -> Forecast:
    """The forecast is of the wave to prepare for, which during a wave is the one after it."""
    wave = view.wave + 1 if view.phase == "wave" else view.wave
    if wave > view.waves:
        return Forecast("Last wave", view.forecast[-1])
    return Forecast(f"Next: wave {wave}", view.forecast[wave - 1])
