"""The one line under the board: the answer to the last action, or the most useful thing to say."""

from frontends.common import panels
from frontends.common.controller import Controller
from frontends.common.keys import KEYS
from frontends.common.log import Line
from frontends.common.placing import Placement
from td_rules.text import title_of


def advice(c: Controller) -> Line:
    if c.notice:
        return c.notice
    placement = panels.placement(c)
    if placement and (c.cursor.anchor or not c.cursor.spent):
        return _about_placing(c, placement)
    if c.cursor.focus and (offer := panels.deeds_here(c).get(c.cursor.focus)):
        return Line(offer.refusal, "bad") if offer.refusal else Line(offer.note)
    tool, key = c.cursor.tool, c.keys.label
    held = f"{tool.label} stays chosen until {key('cancel')}." if tool else ""
    if c.phase == "wave":
        return Line(held)
    return (
        _first_step(c)
        or _newcomer(c)
        or Line(f"{key('start_wave')} starts wave {c.view.wave}. {held}")
    )


def _about_placing(c: Controller, placement: Placement) -> Line:
    enter, cancel, aim = c.keys.label("confirm"), c.keys.label("cancel"), placement.tool.aim
    if placement.refusal:
        return Line(placement.refusal, "bad")
    if placement.preview.warning:
        return Line(placement.preview.warning, "warning")
    if c.cursor.pending:
        return Line(f"Not done yet: click it, or press {enter}. A right-click cancels.", "good")
    if c.cursor.anchor:
        return Line(f"Move to the other end (Shift+arrow jumps), then {enter}. {cancel} cancels.")
    if aim in ("line", "rectangle"):
        return Line(f"{enter} marks one end of a {aim}. Press it twice for this tile alone.")
    if aim == "target":
        return Line(f"Move to a tile, then {enter}. {cancel} cancels.")
    return Line(f"{enter} builds it here. {c.keys.label('next')} or the arrows move.")


def _first_step(c: Controller) -> Line | None:
    for verb, text in c.game.level.world.first_steps if c.view.wave == 1 else ():
        if verb not in c.game.verbs:
            return Line(text.format_map({action: c.keys.label(action) for action in KEYS}), "good")
    return None


def _newcomer(c: Controller) -> Line | None:
    view = c.view
    met = {arrival.kind for wave in view.forecast[: view.wave - 1] for arrival in wave}
    for arrival in view.forecast[view.wave - 1]:
        if arrival.kind not in met and arrival.note:
            return Line(f"New: {title_of(arrival.kind)}, {arrival.note}.", "good")
    return None
