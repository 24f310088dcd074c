"""All that there is to say between waves: the last loss, newcomers, reminders and tips."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from frontends.common.input.offers import kind_of
from frontends.common.line import ROOM, Line
from frontends.common.modes.feedback.loss_text import loss_line
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from frontends.common.modes.running import RunningMode
from frontends.common.presenters.messages.key_names import with_buttons, worded
from td_rules.commands import Build
from td_rules.view import View

TURN_SECONDS = 5
_MOST_LOSSES = 3


def first_step(mode: Mode, *, by_mouse: bool = False) -> Line | None:
    """A step of building that names no button points at the cursor's tile."""
    for verb, text in mode.game.level.first_steps if mode.view.wave == 1 else ():
        if verb in mode.game.verbs:
            continue
        if verb == "start_wave" and mode.view.reminder and mode.game.orders:
            # The player has begun, and must hear this before the wave.
            reminder = worded(mode, mode.view.reminder, "warning", by_mouse=by_mouse)
            if reminder.text:
                return reminder
        if (line := worded(mode, text, "good", by_mouse=by_mouse)).text:
            if not by_mouse or line.points_at:
                return line
            return replace(line, points_at="confirm" if verb == "build" else _to_buy(mode, text))
    return None


def _to_buy(mode: Mode, hint: str) -> str:
    """A level's hint names no buttons, so it points at the pieces that it names, one by one."""
    bought = {o.command.kind for o in mode.game.orders if isinstance(o.command, Build)}
    named = [
        (found.start(), action, offer)
        for action, offer in mode.offers.shop_page(mode.cursor.page).items()
        if kind_of(offer) and (found := re.search(rf"(?i)\b{re.escape(offer.label)}", hint))
    ]
    wanted = [(at, action) for at, action, o in named if not (kind_of(o) in bought or o.refusal)]
    return min(wanted)[1] if wanted else "start_wave" if bought else ""


def news(mode: RunningMode, *, by_mouse: bool = False) -> list[Line]:
    """A newcomer is met only once, so it comes before a reminder, which returns."""
    view = mode.view
    reminders = (text for text in (view.reminder, *view.more_reminders) if text)
    lost = losses(mode)
    if mode.game.last_turn() and mode.since_wave >= TURN_SECONDS * (len(lost) + 1):
        lost = []  # They have had their turns, and would now read as a forecast.
    found = [
        *(with_buttons(mode, line) if by_mouse else line for line in lost),
        *_newcomers(view, view.wave),
        *(worded(mode, text, "warning", by_mouse=by_mouse) for text in reminders),
    ]
    return [line for line in (*found, _tip(mode, by_mouse)) if line and line.text]


def losses(mode: RunningMode) -> list[Line]:
    """These are the last wave's worst losses. The log has them all."""
    key = mode.keys.label("review") if isinstance(mode, PlayMode) else ""
    return (
        [loss_line(loss, key) for loss in mode.report.losses[:_MOST_LOSSES]] if mode.report else []
    )


def news_in_turn(mode: RunningMode, *, by_mouse: bool = False) -> Line | None:
    """There is one line for all news, so each has it for a few seconds, and none is hidden."""
    if len(lines := news(mode, by_mouse=by_mouse)) < 2:
        return next(iter(lines), None)
    turn = int(mode.since_wave // TURN_SECONDS) % len(lines)
    numbered = f"{lines[turn].text} ({turn + 1}/{len(lines)})"
    return replace(lines[turn], text=numbered) if len(numbered) <= ROOM else lines[turn]


def _newcomers(view: View, wave: int) -> Iterator[Line]:
    met = {arrival.kind for earlier in view.forecast[: wave - 1] for arrival in earlier}
    for arrival in view.forecast[wave - 1]:
        if arrival.kind not in met and arrival.note:
            yield Line(f"New: {arrival.title}, {arrival.note}.", "good")


def _tip(mode: Mode, by_mouse: bool) -> Line | None:
    """Each later wave that brings no newcomer gets one tip, so that they come a few at a time."""
    view, on_sale = mode.view, mode.offers.build_offers()
    tips = [text for kind, text in mode.game.level.world.tips if not kind or kind in on_sale]
    quiet = (wave for wave in range(2, view.waves + 1) if not any(_newcomers(view, wave)))
    text = {wave: tip for tip, wave in zip(tips, quiet, strict=False)}.get(view.wave)
    return worded(mode, text, "good", by_mouse=by_mouse) if text else None
