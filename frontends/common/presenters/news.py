"""All that there is to say between waves: the last loss, newcomers, reminders and tips."""

from collections.abc import Iterator

from frontends.common.line import ROOM, Line
from frontends.common.modes.loss_text import loss_line
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from frontends.common.modes.running import RunningMode
from frontends.common.presenters.key_names import with_keys
from td_rules.view import View

TURN_SECONDS = 5
_MOST_LOSSES = 3


def first_step(mode: Mode) -> Line | None:
    for verb, text in mode.game.level.first_steps if mode.view.wave == 1 else ():
        if verb not in mode.game.verbs and (said := with_keys(mode, text)):
            return Line(said, "good")
    return None


def news(mode: RunningMode) -> list[Line]:
    """A newcomer is met only once, so it comes before a reminder, which returns."""
    view = mode.view
    reminders = (with_keys(mode, text) for text in (view.reminder, *view.more_reminders) if text)
    found = [
        *losses(mode),
        *_newcomers(view, view.wave),
        *(Line(text, "warning") for text in reminders),
    ]
    return [line for line in (*found, _tip(mode)) if line and line.text]


def losses(mode: RunningMode) -> list[Line]:
    """These are the last wave's worst losses. The log has them all."""
    key = mode.keys.label("review") if isinstance(mode, PlayMode) else ""
    return (
        [loss_line(loss, key) for loss in mode.report.losses[:_MOST_LOSSES]] if mode.report else []
    )


def news_in_turn(mode: RunningMode) -> Line | None:
    """There is one line for all news, so each has it for a few seconds, and none is hidden."""
    if len(lines := news(mode)) < 2:
        return next(iter(lines), None)
    turn = int(mode.since_wave // TURN_SECONDS) % len(lines)
    numbered = f"{lines[turn].text} ({turn + 1}/{len(lines)})"
    return Line(numbered, lines[turn].tone) if len(numbered) <= ROOM else lines[turn]


def _newcomers(view: View, wave: int) -> Iterator[Line]:
    met = {arrival.kind for earlier in view.forecast[: wave - 1] for arrival in earlier}
    for arrival in view.forecast[wave - 1]:
        if arrival.kind not in met and arrival.note:
            yield Line(f"New: {arrival.title}, {arrival.note}.", "good")


def _tip(mode: Mode) -> Line | None:
    """Each later wave that brings no newcomer gets one tip, so that they come a few at a time."""
    view, on_sale = mode.view, mode.offers.build_offers()
    tips = [text for kind, text in mode.game.level.world.tips if not kind or kind in on_sale]
    quiet = (wave for wave in range(2, view.waves + 1) if not any(_newcomers(view, wave)))
    text = {wave: tip for tip, wave in zip(tips, quiet, strict=False)}.get(view.wave)
    return Line(with_keys(mode, text), "good") if text else None
