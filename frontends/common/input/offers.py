"""The game's offers, sorted into the shop's pages and the actions on a tile."""

from collections.abc import Callable, Iterable
from itertools import batched
from typing import Any, cast

from msgspec import Struct

from frontends.common.input.actions import CHOICES
from frontends.common.input.batch_placement import place_any
from frontends.common.input.cursor import Cursor
from frontends.common.input.placement import Placement
from td_rules.commands import Build
from td_rules.grid import Cell
from td_rules.plans import Choice, Offer
from td_rules.replay.recording import RecordedGame
from td_rules.view import View


class ShopPage(Struct, frozen=True):
    name: str
    offers: tuple[Offer, ...]


def is_in_shop(offer: Choice) -> bool:
    return bool(offer.page) or isinstance(offer.command, Build)


def kind_of(tool: Choice) -> str:
    """The kind of piece that a tool from the shop builds or unlocks. Other tools have none."""
    return getattr(tool.command, "kind", "") if is_in_shop(tool) else ""


def shop_pages(offers: Iterable[Offer]) -> list[ShopPage]:
    """The world names the pages, and one that has more offers than there are digits is split."""
    named: dict[str, list[Offer]] = {}
    for offer in filter(is_in_shop, offers):
        named.setdefault(offer.page, []).append(offer)
    parts = ((name, part) for name, all in named.items() for part in batched(all, len(CHOICES)))
    return [ShopPage(*part) for part in parts] or [ShopPage("", ())]


class Offers:
    """Answers are kept until the game changes, since a frame asks several times."""

    def __init__(self, game: RecordedGame, *, closed: bool = False) -> None:
        """A `closed` one offers nothing, which suits a recording."""
        self._game, self._closed = game, closed
        self._view: View | None = None
        self._offers: dict[Cell | None, tuple[Offer, ...]] = {}
        self._placed: tuple[object, Placement | None] | None = None
        self._kept: dict[object, Any] = {}

    def at(self, cell: Cell | None) -> tuple[Offer, ...]:
        """The offers on a tile; with no tile, those that hold anywhere."""
        self._forget_if_changed()
        if cell not in self._offers:
            self._offers[cell] = () if self._closed else self._game.offers(cell)
        return self._offers[cell]

    def keep[T](self, question: object, answer: Callable[[], T]) -> T:
        self._forget_if_changed()
        if question not in self._kept:
            self._kept[question] = answer()
        return cast("T", self._kept[question])

    def build_offers(self) -> dict[str, Offer]:
        """All that can be built, by kind."""
        return {o.command.kind: o for o in self.at(None) if isinstance(o.command, Build)}

    def pages(self) -> list[ShopPage]:
        return shop_pages(self.at(None))

    def page(self, number: int) -> ShopPage:
        pages = self.pages()
        return pages[number % len(pages)]

    def shop_page(self, number: int) -> dict[str, Offer]:
        """The offers of one page, by the action that chooses each."""
        return dict(zip(CHOICES, self.page(number).offers, strict=False))

    def on_sale(self, cursor: Cursor) -> dict[str, Offer]:
        """The shop's page. For a picked tile it has only the kinds that the world lists there."""
        page = self.shop_page(cursor.page)
        here = {kind_of(offer) for offer in self.at(cursor.cell)} - {""} if cursor.picked else ()
        return {action: o for action, o in page.items() if kind_of(o) in here} if here else page

    def tile_actions(self, cell: Cell | None) -> dict[str, Offer]:
        """All that can be done on a tile but shopping, by verb."""
        return {o.command.verb: o for o in self.at(cell) if not is_in_shop(o)}

    def actions_at(self, cell: Cell) -> dict[str, Offer]:
        """The tile's own actions, with those that hold anywhere."""
        return self.tile_actions(None) | self.tile_actions(cell)

    def in_hand(self, cursor: Cursor) -> Choice | None:
        """The tool that Enter would use on the board."""
        if cursor.focus and cursor.picked:
            return self.shop_page(cursor.page).get(cursor.focus)
        return cursor.tool

    def placement(self, cursor: Cursor) -> Placement | None:
        """Nothing is being placed while the cursor rests on a piece to look at it."""
        self._forget_if_changed()
        tool, view = self.in_hand(cursor), self._game.view()
        if tool is None or view.over:
            return None
        shape = cursor.anchor, cursor.bends, cursor.outline, cursor.far_corner
        question = tool, cursor.cell, cursor.moving, shape
        if self._placed is None or self._placed[0] != question:
            self._placed = question, place_any(self._game, self.build_offers(), tool, cursor)
        return self._placed[1]

    def _forget_if_changed(self) -> None:
        if self._view is not (view := self._game.view()):
            self._view, self._offers, self._placed = view, {}, None
            self._kept = {}
