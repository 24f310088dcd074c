"""Finds the almanac's entry for a card of the shop, a row of a wave, or a portrait in Help."""

from frontends.common.input.actions import ABOUT, CHOICES
from frontends.common.input.offers import kind_of
from frontends.common.modes.mode import Mode
from td_rules.almanac import almanac_of
from td_rules.explanations import Entry, Topic


def about(topic: Topic, name: str) -> str:
    """Returns the action of a portrait that explains itself."""
    return f"{ABOUT}{topic}:{name}"


def entry_for(mode: Mode, action: str | None) -> Entry | None:
    """A picked tile's panel has the stats already, and a locked card tells of its lock."""
    if action in CHOICES and mode.playing and not mode.cursor.picked:
        offer = mode.offers.shop_page(mode.cursor.page).get(action)
        action = about("pieces", kind_of(offer)) if offer and not offer.lock else None
    if not (action and action.startswith(ABOUT)):
        return None
    return next((e for e in almanac_of(mode.game.level) if about(e.topic, e.name) == action), None)
