"""All that there is to say between waves: newcomers, reminders and tips."""

from collections.abc import Iterator

from frontends.common.line import Line
from frontends.common.modes.mode import Mode
from frontends.common.presenters.key_names import with_keys
from td_rules.view import View


def first_step(mode: Mode) -> Line | None:
    for verb, text in mode.game.level.first_steps if mode.view.wave == 1 else ():
        if verb not in mode.game.verbs and (said := with_keys(mode, text)):
            return Line(said, "good")
    return None


def news(mode: Mode) -> list[Line]:
    """A newcomer is met only once, so it comes before a reminder, which returns."""
    view = mode.view
    reminders = (with_keys(mode, text) for text in (view.reminder, *view.more_reminders) if text)
    found = [*_newcomers(view, view.wave), *(Line(text, "warning") for text in reminders)]
    return [line for line in (*found, _tip(mode)) if line and line.text]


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
