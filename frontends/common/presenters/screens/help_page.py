"""The tabs of Help, and the page of the almanac, the log or the results that is open."""

from msgspec import Struct

from frontends.common.input.actions import PICK_HELP_PAGE
from frontends.common.input.key_map import KeyMap
from frontends.common.modes.help_pages import HelpPages
from frontends.common.modes.help_tables import Table
from frontends.common.presenters.buttons import Button
from td_rules.explanations import Entry
from td_rules.text import title_of

ANSWER_LABELS = {"pieces": "Good against", "enemies": "Answer"}


class HelpPage(Struct, frozen=True):
    name: str
    table: Table  # It is the same object for as long as its rows are the same.
    selected: int  # A front end scrolls to keep this row in sight.
    entry: Entry | None  # It belongs to the selected row.
    answer_label: str  # This heads the entry's answer.
    how: str  # This names the keys that move about.


def present_help_tabs(pages: HelpPages) -> tuple[Button, ...]:
    return tuple(
        Button(f"{PICK_HELP_PAGE}{name}", "", title_of(name), chosen=name == pages.page)
        for name in pages.names
    )


def present_help_page(pages: HelpPages, keys: KeyMap) -> HelpPage | None:
    if (table := pages.table) is None:
        return None
    entry = table.rows[pages.selected].entry if table.rows else None
    left, right, up, down, far = map(keys.label, ("left", "right", "up", "down", "far_down"))
    how = f"{left} {right}: page   {up} {down}: row   {far}: ten rows"
    return HelpPage(
        pages.page, table, pages.selected, entry, ANSWER_LABELS.get(pages.page, ""), how
    )
