"""The one line under the board: the answer to the last action, or the most useful thing to say."""

from frontends.common.controller import Controller
from frontends.common.input.key_map import KEYS
from frontends.common.input.placement import Placement
from frontends.common.modes.event_log import Line
from frontends.common.modes.play import outlook_line
from frontends.common.presenters import panels
from td_rules.text import title_of
from td_rules.view import View


def advice(c: Controller, *, by_mouse: bool = False) -> Line:
    if c.prompt:
        return Line(c.prompt.text, "warning")
    if c.notice:
        return c.notice
    if c.projector:
        return Line("The recording ends." if c.projector.ended(c.game) else "")
    placement = panels.placement(c)
    if c.outlook and not (placement and placement.refusal and not c.cursor.spent):
        return outlook_line(c, c.outlook)
    if placement and (c.cursor.anchor or not c.cursor.spent):
        return _about_placing(c, placement, by_mouse)
    if c.cursor.focus and (offer := panels.deeds_here(c).get(c.cursor.focus)):
        if offer.refusal:
            return Line(offer.refusal, "bad")
        warning = offer.preview.warning if offer.aim == "nothing" else ""
        return Line(warning, "warning") if warning else Line(offer.note)
    if c.alarm:
        return c.alarm
    tool, key = c.cursor.tool, c.keys.label
    held = f"{tool.label} stays chosen until {key('cancel')}." if tool else ""
    if c.phase == "wave":
        return Line(held)
    return (
        _first_step(c)
        or (c.view.reminder and Line(_with_keys(c, c.view.reminder), "warning"))
        or _newcomer(c.view, c.view.wave)
        or _tip(c)
        or Line(f"{key('start_wave')} starts wave {c.view.wave}. {held}")
    )


def _about_placing(c: Controller, placement: Placement, by_mouse: bool) -> Line:
    enter, cancel, aim = c.keys.label("confirm"), c.keys.label("cancel"), placement.tool.aim
    if placement.refusal:
        return Line(placement.refusal, "bad")
    if placement.preview.warning:
        return Line(placement.preview.warning, "warning")
    if placement.tool.lock:
        return Line(f"{enter} unlocks it, for {placement.preview.price}. {cancel} cancels.")
    if c.cursor.pending:
        return Line(f"Not done yet: click it, or press {enter}. A right-click cancels.", "good")
    if by_mouse:
        how = "Click a tile."
        if aim in ("line", "rectangle"):
            how = "Go to the other end." if c.cursor.anchor else f"Drag to mark out a {aim}."
        return Line(f"{how} A right-click cancels.")
    if c.cursor.anchor:
        return Line(
            f"Move to the other end ({c.keys.jumps} jumps), then {enter}. {cancel} cancels."
        )
    if aim in ("line", "rectangle"):
        return Line(f"{enter} marks one end of a {aim}. Press it twice for this tile alone.")
    if aim == "target":
        return Line(f"Move to a tile, then {enter}. {cancel} cancels.")
    return Line(f"{enter} builds it here. {c.keys.label('next')} or {c.keys.moves} move.")


def _first_step(c: Controller) -> Line | None:
    for verb, text in c.game.level.first_steps if c.view.wave == 1 else ():
        if verb not in c.game.verbs:
            return Line(_with_keys(c, text), "good")
    return None


def _newcomer(view: View, wave: int) -> Line | None:
    met = {arrival.kind for earlier in view.forecast[: wave - 1] for arrival in earlier}
    for arrival in view.forecast[wave - 1]:
        if arrival.kind not in met and arrival.note:
            return Line(f"New: {title_of(arrival.kind)}, {arrival.note}.", "good")
    return None


def _tip(c: Controller) -> Line | None:
    """One for each wave after the first that brings no newcomer, so they come a few at a time."""
    view, wares = c.view, panels.wares(c)
    tips = [text for kind, text in c.game.level.world.tips if not kind or kind in wares]
    quiet = (wave for wave in range(2, view.waves + 1) if not _newcomer(view, wave))
    text = {wave: tip for tip, wave in zip(tips, quiet, strict=False)}.get(view.wave)
    return Line(_with_keys(c, text), "good") if text else None


def _with_keys(c: Controller, text: str) -> str:
    return text.format_map({action: c.keys.label(action) for action in KEYS})
