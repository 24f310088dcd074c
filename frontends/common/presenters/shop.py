"""The shop, and the buttons for all else that the world offers."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.input.actions import PICK_PAGE
from frontends.common.input.offers import is_in_shop, kind_of, shop_pages
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from frontends.common.presenters.buttons import Button, button, priced
from td_rules.game import Game
from td_rules.grid import Cell
from td_rules.levels.level import Level
from td_rules.plans import Delta, Offer, Preview

type ButtonWithStats = tuple[Button, tuple[Delta, ...]]


class Shop(Struct, frozen=True):
    page: str  # The name of the page that is showing, in a world that names them.
    buttons: tuple[Button, ...]  # The button that turns the page is the last.
    paged: bool
    slots: int  # The fullest page has this many buttons.
    # This is set while a tile is picked: what can be had there, as the shop's page has it.
    picked: tuple[ButtonWithStats, ...] | None
    on_offer: tuple[Button, ...] = ()  # These are the buttons, less what a picked tile cannot take.
    tabs: tuple[Button, ...] = ()  # Each of several pages has one. The one showing is chosen.


class Description(Struct, frozen=True):
    """What a button of the shop, or one of the world's actions, would give."""

    title: str
    stats: tuple[Delta, ...]
    note: str


def present_shop(mode: Mode) -> Shop:
    offers, number = mode.offers, mode.cursor.page
    pages = offers.pages()
    buttons = [_shop_button(mode, *choice) for choice in offers.shop_page(number).items()]
    slots = max(len(page.offers) for page in pages)
    if paged := len(pages) > 1:
        more = f"More: {offers.page(number + 1).name}".removesuffix(": ")
        buttons.append(button(mode.keys, "page", more))
        slots += 1
    here = {"page", *offers.on_sale(mode.cursor)}
    on_offer = [each for each in buttons if each.action in here]
    picked = _on_picked_tile(mode, on_offer) if mode.cursor.picked else None
    tabs = tuple(
        Button(f"{PICK_PAGE}{n}", "", page.name or str(n + 1), chosen=n == number % len(pages))
        for n, page in enumerate(pages if paged else ())
    )
    name = offers.page(number).name
    return Shop(name, tuple(buttons), paged, slots, picked, tuple(on_offer), tabs)


def action_buttons(mode: Mode, cell: Cell | None) -> tuple[Button, ...]:
    """An action that has yet to be aimed has no price."""
    chosen = mode.cursor.chosen
    buttons = tuple(
        priced(
            mode,
            Button(verb, mode.keys.label(verb), o.label, lock=o.lock, chosen=chosen == verb),
            o.preview if o.aim == "nothing" else Preview(),
            o.refusal,
        )
        for verb, o in mode.offers.tile_actions(cell).items()
    )
    if not isinstance(mode, PlayMode):
        return buttons
    if cell is None:
        return tuple(_queue_button(mode, b) if b.action == "start_wave" else b for b in buttons)
    shortcuts = mode.tile_shortcuts(cell).items()
    return *buttons, *(replace(button(mode.keys, action), allowed=can) for action, can in shortcuts)


def describe(mode: Mode, action: str | None) -> Description | None:
    if not action:
        return None
    offer = (mode.offers.shop_page(mode.cursor.page) | mode.offers.tile_actions(None)).get(action)
    if not offer or not offer.note:
        return None
    return Description(offer.label, offer.preview.deltas, offer.note)


@lru_cache(maxsize=4)
def buttons_at_start(level: Level) -> int:
    """A layout that leaves room for this many buttons can stay still while offers come and go."""
    offers = Game(level).offers()
    pages = shop_pages(offers)
    others = [offer for offer in offers if not is_in_shop(offer)]
    return max(len(page.offers) for page in pages) + int(len(pages) > 1) + len(others)


def _queue_button(mode: PlayMode, start: Button) -> Button:
    if not (mode.can_queue and (mode.queued or mode.shortcuts.on_show)):
        return start
    return replace(start, label="Wave queued" if mode.queued else "Queue wave", allowed=True)


def _shop_button(mode: Mode, action: str, offer: Offer) -> Button:
    kind, key = kind_of(offer), mode.keys.label(action)
    chosen = mode.cursor.chosen == (offer.label if offer.lock else kind or offer.command.verb)
    plain = Button(action, key, offer.label, kind=kind, lock=offer.lock, chosen=chosen)
    refusal = None if offer.discreet else offer.refusal
    return priced(mode, plain, offer.preview if kind else Preview(), refusal, offer.hindrance)


def _on_picked_tile(mode: Mode, shop: list[Button]) -> tuple[ButtonWithStats, ...]:
    """The shop says what can be had somewhere, and this says what can be had on the one tile."""
    cell, page = mode.cursor.cell, mode.offers.shop_page(mode.cursor.page)
    here = {kind_of(o): o.discreet or not o.refusal for o in mode.offers.at(cell) if is_in_shop(o)}
    builds = (
        (
            replace(b, allowed=here.get(b.kind, False)) if here and b.kind and not b.lock else b,
            page[b.action].preview.deltas if b.kind else (),
        )
        for b in shop
    )
    return *builds, *((other, ()) for other in action_buttons(mode, cell) if other.allowed)
