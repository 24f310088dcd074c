"""The one line under the board: the answer to the last action, or the most useful thing to say."""

from frontends.common.input.offers import kind_of
from frontends.common.input.placement import Placement
from frontends.common.line import Line
from frontends.common.modes.feedback.loss_text import loss_line
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from frontends.common.modes.replay import ReplayMode
from frontends.common.modes.review import ReviewMode
from frontends.common.presenters.messages.key_names import with_buttons
from frontends.common.presenters.messages.news import TURN_SECONDS, first_step, losses, news_in_turn
from frontends.common.presenters.messages.outlook import present_outlook
from td_rules.units import TICKS_PER_SECOND


def present_advice(mode: Mode, *, by_mouse: bool = False) -> Line:
    line = _advice(mode, by_mouse)
    return with_buttons(mode, line) if by_mouse else line


def _advice(mode: Mode, by_mouse: bool) -> Line:
    if mode.prompt:
        return Line(mode.prompt.text, "warning")
    if mode.notice:
        return mode.notice
    if isinstance(mode, ReplayMode):
        lost = losses(mode) if mode.phase == "build" else []
        return Line("The recording ends.") if mode.ended else next(iter(lost), Line(""))
    if isinstance(mode, ReviewMode):
        return loss_line(mode.loss)
    cursor, view, key = mode.cursor, mode.view, mode.keys.label
    play = mode if isinstance(mode, PlayMode) else None
    placement = mode.offers.placement(cursor)
    if play and play.outlook and not (placement and placement.refusal and not cursor.spent):
        return present_outlook(play.outlook, mode.game.level.world)
    # While a button has the focus, Enter presses that and not the tool in hand.
    if placement and (cursor.anchor or not cursor.spent) and (cursor.picked or not cursor.focus):
        return _about_placing(mode, placement, by_mouse)
    if cursor.focus and (offer := mode.offers.actions_at(cursor.cell).get(cursor.focus)):
        if offer.refusal:
            return Line(offer.refusal, "bad")
        warning = offer.preview.warning if offer.aim == "nothing" else ""
        return Line(warning, "warning") if warning else Line(offer.note)
    if play and play.alarm:
        return play.alarm
    cancel = "a right-click" if by_mouse else key("cancel")
    held = f"{cursor.tool.label} stays chosen until {cancel}." if cursor.tool else ""
    if mode.phase == "wave":
        # A wave that follows at once must not take the last one's cause away unread.
        early = view.wave_tick < TURN_SECONDS * TICKS_PER_SECOND
        lost = losses(play) if play and early and play.since_wave < TURN_SECONDS else []
        return next(iter(lost), Line(held))
    start = Line(f"{key('start_wave')} starts wave {view.wave}. {held}")
    if by_mouse:
        start = Line(f"Click “Start wave” when you are ready for wave {view.wave}. {held}")
    step = first_step(mode, by_mouse=by_mouse)
    return step or (play and news_in_turn(play, by_mouse=by_mouse)) or start


def _step_with_tool(mode: Mode, placement: Placement) -> Line | None:
    """The mouse keeps its tool in hand, which must not hide the next of the first steps."""
    cursor, preview = mode.cursor, placement.preview
    if mode.phase != "build" or cursor.anchor or cursor.moving or placement.tool.lock:
        return None
    if not (step := first_step(mode, by_mouse=True)):
        return None
    named = (mode.offers.shop_page(cursor.page) | mode.offers.tile_actions(None)).get(
        step.points_at
    )
    if step.points_at == "confirm" or (named and named.label == placement.tool.label):
        return None
    dear = preview.price > mode.view.meters.get(preview.currency, 0)
    used = placement.tool.command.verb in mode.game.verbs and placement.tool.aim != "line"
    return step if dear or (used and not (preview.warning or placement.refusal)) else None


def _about_placing(mode: Mode, placement: Placement, by_mouse: bool) -> Line:
    keys, cursor, aim = mode.keys, mode.cursor, placement.tool.aim
    enter, cancel = keys.label("confirm"), keys.label("cancel")
    if by_mouse and (step := _step_with_tool(mode, placement)):
        return step
    if placement.refusal:
        return Line(placement.refusal, "bad")
    if placement.preview.warning:
        return Line(placement.preview.warning, "warning")
    if placement.tool.lock and by_mouse:
        return Line(f"“Unlock” buys it, for {placement.preview.price}. A right-click cancels.")
    if placement.tool.lock:
        return Line(f"{enter} unlocks it, for {placement.preview.price}. {cancel} cancels.")
    if cursor.pending:
        if by_mouse:
            return Line("Not done yet: click the check mark. A right-click cancels.", "good")
        return Line(f"Not done yet: press {enter}. {cancel} cancels.", "good")
    if by_mouse:
        how = "Click a tile."
        if aim in ("line", "rectangle"):
            bends = ", round corners too" if aim == "line" and kind_of(placement.tool) else ""
            again = "Not done yet: click again, here or at the other end."
            how = again if cursor.anchor else f"Drag to mark out a {aim}{bends}."
        return Line(f"{how} A right-click cancels.")
    if cursor.anchor:
        return Line(f"Not done yet: {enter} again, here or at the other end. {cancel} cancels.")
    if aim in ("line", "rectangle") and not cursor.picked:
        return Line(f"{enter} marks one end of a {aim}. Press it twice for this tile alone.")
    if aim == "target":
        return Line(f"Move to a tile, then {enter}. {cancel} cancels.")
    return Line(f"{enter} builds it here. {keys.label('next')} or {keys.moves} move.")
