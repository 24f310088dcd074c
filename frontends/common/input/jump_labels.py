"""Short labels on pads and pieces. Typing one takes the cursor there."""

from collections.abc import Mapping, Sequence

from frontends.common.input import shapes
from frontends.common.input.actions import DIRECTIONS
from frontends.common.input.key_map import KeyMap
from td_rules.grid import Cell
from td_rules.plans import Offer
from td_rules.view import View

_SIGNS = "abcdefghijklmnopqrstuvwxyz23456789"  # 0 and 1 look too much like letters.
_STILL_WORKING = (*DIRECTIONS, "jump", "confirm", "cancel", "pause", "quit")


def label_signs(keys: KeyMap) -> list[str]:
    taken = {key for action in _STILL_WORKING for key in keys.keys(action)}
    return [sign for sign in _SIGNS if sign not in taken]


def jump_places(view: View, shop: Mapping[str, Offer]) -> list[Cell]:
    """The world's stops come first, so that a pad keeps its label. A wall or a field has one."""
    places = dict.fromkeys(view.board.stops)
    spread: dict[str, set[Cell]] = {}
    for piece in view.pieces:
        if piece.kind in shop and shop[piece.kind].aim != "cell":
            spread.setdefault(piece.kind, set()).add(piece.cell)
        else:
            places[piece.cell] = None
    for tiles in spread.values():
        while tiles:
            places[first := min(tiles)] = None
            tiles.difference_update(shapes.connected(first, tiles))
    return list(places)


def labelled(places: Sequence[Cell], signs: Sequence[str]) -> dict[str, Cell]:
    """As many as can be have one sign, and no label is the start of another."""
    labels = list(signs)
    while len(labels) < len(places) and len(signs) > 1:
        shortest = min(reversed(labels), key=len)
        at = labels.index(shortest)
        labels[at : at + 1] = [shortest + sign for sign in signs]
    return dict(zip(labels, places, strict=False))
