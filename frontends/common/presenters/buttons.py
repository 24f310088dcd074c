"""Buttons: an action with its key and its label, and perhaps a price."""

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.input.key_map import KeyMap
from frontends.common.modes.mode import Mode
from td_rules.plans import Preview


class Button(Struct, frozen=True):
    action: str
    key: str
    label: str
    price: int = 0
    currency: str = ""  # The main currency goes without saying.
    allowed: bool = True
    kind: str = ""  # The kind of piece that it builds.
    lock: str = ""  # What it waits for, if it must be unlocked.
    dear: bool = False  # Its price is more than the player has.
    chosen: bool = False  # Its tool is in hand.
    hindrance: str = ""  # It is refused for this and not for its price, so this shows in its place.


def button(keys: KeyMap, action: str, label: str | None = None) -> Button:
    """The label is the action table's, unless one is given."""
    return Button(action, keys.label(action), keys.table[action].label if label is None else label)


def with_true_key(mode: Mode, shown: Button) -> Button:
    """Enter presses whichever button has the focus, so no other button may show it then."""
    enter, own = mode.keys.label("confirm"), mode.keys.label(shown.action)
    if shown.key != enter or mode.focus in (None, shown.action):
        return shown
    return replace(shown, key="" if own == enter else own)


def priced(
    mode: Mode, plain: Button, preview: Preview, refusal: str | None, hindrance: str = ""
) -> Button:
    meters = mode.view.meters
    dear = preview.price > meters.get(preview.currency, 0)
    return replace(
        plain,
        price=preview.price,
        currency="" if preview.currency == next(iter(meters)) else preview.currency,
        allowed=not refusal,
        dear=dear,
        hindrance=(hindrance or "not now") if refusal and preview.price and not dear else "",
    )
