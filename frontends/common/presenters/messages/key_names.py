"""Turns the braces in a world's text into keys, and leaves out what those keys would not do.

`{feed}` names an action. `{choose:Wheat}` names the shop's entry with that label, and `{choose_3}`
the third on its first page: either may need the page turned first.

For the mouse, the braces become the names of buttons. A text that would then read badly goes on
with `{mouse}`, and what follows that is said in its place.
"""

import re
from string import Formatter

from frontends.common.input.actions import CHOICES, PICK_PAGE
from frontends.common.line import Line, Tone
from frontends.common.modes.mode import Mode
from td_rules.text import title_of

_CLAUSES = re.compile(r"(?<=[.:]) ")
_PRESS = re.compile(r"\b([Pp])ress(?= “| the [\w ]+ card)")
_GESTURES = {"confirm": "a click", "cancel": "a right-click"}
_IN_NOTICES = {
    "review": "“Why?”",
    "rewind": "“Rewind”, under Pause,",
    "start_wave": "A second click",
    "first_screen": "“First screen”, under Pause,",
    "cancel": "A right-click",
}


def with_keys(mode: Mode, text: str) -> str:
    for_keys, _ = _wordings(text)
    return _joined([_clause(mode, clause) for clause in _CLAUSES.split(for_keys)])


def worded(mode: Mode, text: str, tone: Tone, *, by_mouse: bool) -> Line:
    """For the mouse, the line points at the first button that it names."""
    if not by_mouse:
        return Line(with_keys(mode, text), tone)
    _, for_mouse = _wordings(text)
    clauses = [_mouse_clause(mode, clause) for clause in _CLAUSES.split(for_mouse)]
    said = _PRESS.sub(
        lambda m: "Click" if m[1] == "P" else "click", _joined([c for c, _ in clauses])
    )
    said = re.sub(r"(?:^|(?<=\. ))[a-z]", lambda m: m[0].upper(), said)
    return Line(said, tone, next((action for _, action in clauses if action), ""))


def with_buttons(mode: Mode, line: Line) -> Line:
    """A sentence of a notice that begins with a key then begins with what the mouse would use."""
    for action, name in _IN_NOTICES.items():
        if (key := mode.keys.label(action)) and f". {key} " in line.text:
            text = line.text.replace(f". {key} ", f". {name} ")
            return Line(text, line.tone, action if action == "review" else "")
    return line


def _wordings(text: str) -> tuple[str, str]:
    """A level's hint has its braces doubled, so it cannot have a second wording."""
    for_keys, *for_mouse = re.split(r"(?<!\{)\{mouse\}", text, maxsplit=1)
    return for_keys, next(iter(for_mouse), for_keys)


def _joined(clauses: list[str]) -> str:
    said = " ".join(filter(None, clauses))
    return said if clauses[-1] or not said else f"{said[:-1]}."


def _mouse_clause(mode: Mode, clause: str) -> tuple[str, str]:
    said, first = "", ""
    for words, name, label, _ in Formatter().parse(clause):
        button, action = _button(mode, name, label or "") if name else ("", "")
        if name and not button:
            return "", ""
        said, first = said + words + button, first or action
    return said, first


def _button(mode: Mode, name: str, label: str) -> tuple[str, str]:
    """Returns the words for a button and its action, or nothing if none would do it now."""
    offers = mode.offers
    if name == "choose" or name in CHOICES:
        if not (found := _in_shop(mode, name, label)):
            return "", ""
        turns, number, action, title = found
        if turns:
            page = offers.page(number).name or f"tab {number + 1}"
            return f"the {title} card under {page}", f"{PICK_PAGE}{number}"
        return f"the {title} card", action
    if name == "page":
        return ("a tab", "page") if len(offers.pages()) > 1 else ("", "")
    if name in _GESTURES:
        return _GESTURES[name], ""
    if name in mode.game.level.world.verbs and not _would_be_accepted(mode, name):
        return "", ""
    for action, offer in offers.shop_page(mode.cursor.page).items():
        if offer.command.verb == name:
            return f"the {offer.label} card", action
    if anywhere := offers.tile_actions(None).get(name):
        return f"“{anywhere.label}”", name
    row = mode.keys.table.get(name)
    named = row and (row.label or (name in mode.game.level.world.verbs and title_of(name)))
    return (f"“{named}”", name) if named and name != "next" else ("", "")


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
    if not (found := _in_shop(mode, name, label)):
        return ""
    turns, _, action, _ = found
    keys = [*[mode.keys.label("page")] * turns, mode.keys.label(action)]
    if not all(keys):
        return ""
    return f"{' '.join(keys[:-1])} then {keys[-1]}" if turns else keys[-1]


def _in_shop(mode: Mode, name: str, label: str) -> tuple[int, int, str, str] | None:
    """Returns the turns to its page, that page's number, its action and its label."""
    pages = mode.offers.pages()
    for turns in range(len(pages)):
        number = (mode.cursor.page + turns) % len(pages)
        for action, offer in mode.offers.shop_page(number).items():
            if offer.label == label if label else (number, action) == (0, name):
                refused = offer.refusal and not offer.discreet
                return None if refused else (turns, number, action, offer.label)
    return None


def _would_be_accepted(mode: Mode, verb: str) -> bool:
    """A verb that is not on offer at the cursor may be meant for a piece elsewhere."""
    offers = mode.offers
    if offer := offers.actions_at(mode.cursor.cell).get(verb):
        return not offer.refusal
    if any(offer.command.verb == verb and not offer.refusal for offer in offers.at(None)):
        return True
    cells = {(piece.kind, piece.tier): piece.cell for piece in mode.view.pieces}.values()
    return any((o := offers.tile_actions(cell).get(verb)) and not o.refusal for cell in cells)
