"""Draws the check mark and the cross that float over what is being placed."""

from functools import lru_cache

from msgspec.structs import replace

from frontends.common.line import Line
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import WHITE, Colour
from frontends.common.presenters.selection import Placing
from frontends.ursina_3d.hud.bars import top_bar
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import Box, Card, measure
from frontends.ursina_3d.hud.drawing.icons import Symbol
from frontends.ursina_3d.hud.drawing.parts import Style, cap_width, key_cap, price, price_width
from frontends.ursina_3d.hud.drawing.theme import (
    BAD,
    EDGE,
    GAP,
    GOOD,
    INK,
    NIGHT,
    PAPER,
    SOFT,
    SUNNY,
)
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Viewpoint
from td_rules.plans import Delta

_HEIGHT, _REASON_WIDTH = 34, 400
_HIGHEST, _LOWEST = 142, 140  # The buttons' feet keep so far from the top, and from the bottom.


def reason_beside(placing: Placing | None) -> str:
    """The reason why what is marked out is refused is said at the check mark, and only there."""
    return placing.refusal if placing and placing.anchored else ""


def draw_confirm_buttons(
    layout: Layout,
    style: Style,
    eye: Viewpoint,
    placing: Placing,
    stats: tuple[Delta, ...],
    pointer: Pointer,
) -> None:
    """The two follow the cursor, so they take clicks only once a drag has left it standing."""
    confirm, cancel, follows = placing.confirm, placing.cancel, placing.follows_mouse
    if at_mouse := follows and pointer.in_use and not pointer.held:  # So it must not seem a button.
        drags = placing.stretches and not placing.anchored
        confirm = replace(confirm, key="", label="Drag" if drags else "Click")
    check = _mark(style, confirm, confirm.label, icons.CHECK, GOOD)
    if not confirm.allowed:  # Neither a check mark nor a key may promise what would be refused.
        label = "Costs too much" if confirm.dear else "Not here"
        confirm = confirm if confirm.dear else replace(confirm, price=0)
        check = _mark(style, replace(confirm, key="", hindrance=""), label, icons.NO_ENTRY, BAD)
    cross = _mark(style, cancel, "", icons.CROSS, SOFT)
    (_, first_row), (column, last_row) = placing.corners
    x, y = layout.point(eye.pixel((column, 1.25, -min(first_row, last_row))))
    if y < _HIGHEST:  # Above, they would lie on the advice.
        y = layout.point(eye.pixel((column, 0, -max(first_row, last_row) - 0.7)))[1] + 2 * _HEIGHT
        y = min(y, layout.height - _LOWEST)

    def left_of(width: float) -> float:
        return max(EDGE, min(x - width / 2, layout.width - EDGE - width))

    hits = list(layout.hits)
    box = layout.put(check, left_of(check.width + 4 + cross.width), y, down=BOTTOM)
    if not at_mouse:
        layout.put(cross, box.right + 4, y, down=BOTTOM)
    if reason := reason_beside(placing):
        why = top_bar.note(style, Line(reason, "bad"), _REASON_WIDTH)
        layout.put(why, left_of(why.width), max(why.height, box.y - 4), down=BOTTOM)
    elif changes := tuple(stat for stat in stats if stat.before not in ("", stat.after)):
        chip = _changes(style, changes)
        layout.put(chip, left_of(chip.width), max(chip.height, box.y - 4), down=BOTTOM)
    if follows:
        layout.hits = hits


@lru_cache(maxsize=16)
def _mark(style: Style, button: Button, label: str, symbol: Symbol, fill: Colour) -> Card:
    parts = measure(label, 14, True), price_width(button), cap_width(button.key)
    width = _HEIGHT + 10 + sum(part + GAP for part in parts if part) - GAP / 2
    card, x, y = Card(style.scale, width, _HEIGHT, PAPER, _HEIGHT / 2), _HEIGHT + 4.0, _HEIGHT / 2
    card.rounded_rect(Box(3, 3, _HEIGHT - 6, _HEIGHT - 6), fill, y - 3)
    card.symbol(y, y, symbol, 15, WHITE)
    if label:
        x = card.text(x, y, label, 14, INK if button.allowed else BAD, bold=True) + GAP
    if button.price:
        price(card, style, x + price_width(button), y, button)
        x += price_width(button) + GAP
    key_cap(card, x, y, button.key)
    return card.clickable(button.action)


@lru_cache(maxsize=8)
def _changes(style: Style, changes: tuple[Delta, ...]) -> Card:
    """What the placement changes, such as the length of a maze, is said where the player looks."""
    befores = [f"{stat.name} {stat.before}" for stat in changes]
    widths = (
        measure(b, 14) + measure(s.after, 16, True) for b, s in zip(befores, changes, strict=True)
    )
    card = Card(style.scale, max(widths) + 54, 8 + 22 * len(changes), NIGHT, 15)
    for n, (before, stat) in enumerate(zip(befores, changes, strict=True)):
        x = card.text(14, y := 15 + 22 * n, before, 14, WHITE)
        card.symbol(x + 13, y, icons.ARROW, 13, WHITE)
        card.text(x + 26, y, stat.after, 16, SUNNY, bold=True)
    return card
