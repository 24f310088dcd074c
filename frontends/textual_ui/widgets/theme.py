"""Gives Textual's widgets the game's colours, and makes them fit what the terminal can show."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from frontends.common.presenters.palette import GOLD, MIST, NIGHT, PAPER, SLATE, STEEL, Colour
from frontends.textual_ui.colour_modes import text_to_ascii


def css_colour(colour: Colour) -> str:
    return f"#{colour:06x}"


_GOLD, _MIST, _NIGHT, _PAPER, _SLATE, _STEEL = map(
    css_colour, (GOLD, MIST, NIGHT, PAPER, SLATE, STEEL)
)
_SELECTED = f"color: {_NIGHT}; background: {_GOLD}; text-style: bold;"
CSS = f"""
Screen {{ background: {_NIGHT}; color: {_PAPER}; }}
.bar {{ height: 1; background: {_SLATE}; color: {_MIST}; }}
.bar ActionLabel {{ width: auto; padding: 0 1; color: {_PAPER}; }}
.bar ActionLabel.chosen {{ {_SELECTED} }}
OptionList, OptionList:focus, DataTable, DataTable:focus, VerticalScroll {{
    height: 1fr; max-height: 100%; border: none; padding: 0 0 0 1; margin: 1 0;
    background: {_NIGHT}; background-tint: transparent; color: {_PAPER};
    scrollbar-size-vertical: 1; scrollbar-color: {_MIST}; scrollbar-background: {_STEEL};
}}
OptionList > .option-list--option-highlighted,
OptionList:focus > .option-list--option-highlighted,
DataTable > .datatable--cursor, DataTable:focus > .datatable--cursor {{ {_SELECTED} }}
DataTable > .datatable--header, DataTable:focus > .datatable--header {{
    color: {_MIST}; background: {_NIGHT}; background-tint: transparent; text-style: bold;
}}
Input, Input:focus {{ background: {_SLATE}; background-tint: transparent; padding: 0 1; }}
"""


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [s if s.text.isascii() else s._replace(text=text_to_ascii(s.text)) for s in segments]
