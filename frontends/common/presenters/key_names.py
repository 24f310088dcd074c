"""Turns the braces in a world's text into keys, and leaves out what those keys would not do.

`{feed}` names an action. `{choose:Wheat}` names the shop's entry with that label, and `{choose_3}`
the third on its first page: either may need the page turned first.
"""

import re
from string import Formatter

from frontends.common.input.actions import CHOICES
from frontends.common.modes.mode import Mode

_CLAUSES = re.compile(r"(?<=[.:]) ")


def with_keys(mode: Mode, text: str) -> str:
    clauses = [_clause(mode, clause) for clause in _CLAUSES.split(text)]
    said = " ".join(filter(None, clauses))
    return said if clauses[-1] or not said else f"{said[:-1]}."


def _clause(mode: Mode, clause: str) -> str:
    said = ""
    for words, name, label, _ in Formatter().parse(clause):
        keys = _keys(mode, name, label or "") if name else ""
        if name and not keys:
            return ""
        said += words + keys
    return said


def _keys(mode: Mode, name: str, label: str) -> str:
    """Returns nothing if no key would do it now."""
    if name == "choose" or name in CHOICES:
        return _shop_keys(mode, name, label)
    if name == "page" and len(mode.offers.pages()) < 2:
        return ""
    if name in mode.game.level.world.verbs and not _would_be_accepted(mode, name):
        return ""
    return mode.keys.label(name)


def _shop_keys(mode: Mode, name: str, label: str) -> str:
    pages, key = mode.offers.pages(), mode.keys.label
    for turns in range(len(pages)):
        number = (mode.cursor.page + turns) % len(pages)
        for action, offer in mode.offers.shop_page(number).items():
            if offer.label == label if label else (number, action) == (0, name):
                keys = [*[key("page")] * turns, key(action)]
                if (offer.refusal and not offer.discreet) or not all(keys):
                    return ""
                return f"{' '.join(keys[:-1])} then {keys[-1]}" if turns else keys[-1]
    return ""


def _would_be_accepted(mode: Mode, verb: str) -> bool:
    """A verb that is not on offer at the cursor may be meant for a piece elsewhere."""
    offers = mode.offers
    if offer := offers.actions_at(mode.cursor.cell).get(verb):
        return not offer.refusal
    if any(offer.command.verb == verb and not offer.refusal for offer in offers.at(None)):
        return True
    cells = {(piece.kind, piece.tier): piece.cell for piece in mode.view.pieces}.values()
    return any((o := offers.tile_actions(cell).get(verb)) and not o.refusal for cell in cells)
