"""What the keys and the mouse do on the board: choose, mark out, confirm, and act on a piece."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from frontends.common.input.actions import CHOICES
from frontends.common.input.cursor import Cursor
from frontends.common.input.offers import Offers, kind_of
from frontends.common.input.placement import first_tile, home_tile, place
from frontends.common.line import Line
from td_rules.commands import Command
from td_rules.events import Event
from td_rules.game import Game
from td_rules.grid import Cell, in_rectangle, rectangle, squared_distance
from td_rules.plans import Choice, Offer, Refusal

_MOUSE_SLACK = 1  # A hand strays by this many tiles without meaning to turn a corner.


@dataclass(frozen=True)
class Builder:
    """It moves a mode's cursor and gives its commands. A line that it returns is for the player."""

    game: Game
    offers: Offers
    cursor: Cursor
    give: Callable[[Command], list[Event] | Refusal]
    give_all: Callable[[str, Sequence[Command]], list[Event] | Refusal]

    def turn_page(self, steps: int = 1) -> None:
        """For a picked tile, it passes over the pages with nothing that can stand there."""
        cursor, pages = self.cursor, len(self.offers.pages())
        for _ in range(pages):
            cursor.page = (cursor.page + steps) % pages
            if self.offers.on_sale(cursor):
                break
        if cursor.picked and cursor.focus in CHOICES:
            cursor.focus = next(iter(self.offers.on_sale(cursor)), None)

    def choose(self, offer: Offer) -> None:
        """If the last tool left the cursor on ground of no use, it goes to the nearest that is."""
        cursor, board = self.cursor, self.game.view().board
        if cursor.spent and not board[here := cursor.cell].buildable:
            cells = rectangle((0, 0), (board.width - 1, board.height - 1))
            sites = (cell for cell in cells if board[cell].buildable)
            cursor.go(min(sites, key=lambda site: squared_distance(site, here), default=here))
        cursor.take(offer)

    def use(self, offer: Offer) -> Line | None:
        """Carries out an offer that is not the shop's, or takes it in hand if it needs aiming."""
        cursor, verb = self.cursor, offer.command.verb
        if offer.aim != "nothing" and not offer.refusal:
            cursor.take(offer)
            if offer.aim == "target" or place(self.game, offer, cursor).refusal:
                cursor.go(first_tile(offer) or cursor.cell)
            return None
        if offer.preview.confirm and not offer.refusal and cursor.focus != verb:
            cursor.take(None)
            cursor.focus = verb  # The board shows the preview of the button that has the focus.
            return Line(f"Again, to confirm. {offer.preview.warning}", "warning")
        if not self._accepted(offer.command):
            return None
        if offer.preview.confirm:
            cursor.go(cursor.cell)
            return None
        if verb == "start_wave":
            cursor.take(cursor.tool if cursor.chosen in self.offers.build_offers() else None)
            return None
        if offer.preview.warning:
            return Line(offer.preview.warning, "warning")
        again = self.offers.actions_at(cursor.cell).get(verb)
        free = again and not again.preview.price and not again.refusal
        return Line(again.note) if again and free and again.note else None

    def confirm(self) -> Line | None:
        """Uses what is in hand. With nothing in hand, it goes to the buttons for this tile."""
        cursor, offers = self.cursor, self.offers
        if tool := offers.in_hand(cursor):
            return self._use_tool(tool)
        if self._is_vacant(cursor.cell) and offers.shop_page(cursor.page):
            self._pick_tile()
            cursor.focus = next(iter(offers.on_sale(cursor)), None)
        elif actions := offers.tile_actions(cursor.cell):
            cursor.focus = next(iter(actions))
        else:
            ground = self.game.view().board[cursor.cell]
            return Line(f"Nothing can be built here. {ground.note}", "bad")
        return None

    def build_on_picked_tile(self, action: str) -> bool:
        """Returns false unless a tile was picked and the action is one of the shop's."""
        cursor = self.cursor
        offer = self.offers.shop_page(cursor.page).get(action) if cursor.picked else None
        if offer and self._accepted(place(self.game, offer, cursor).command):
            cursor.go(cursor.cell)
            cursor.picked = bool(offer.lock)  # Unlocking it has built nothing yet.
        return offer is not None

    def put_down(self) -> bool:
        """Lets go of the focused button, or else the anchor, or else the tool, if one is held."""
        cursor = self.cursor
        held = bool(cursor.focus or cursor.tool)
        if cursor.focus:
            cursor.go(cursor.cell)
        elif cursor.anchor:
            cursor.take(cursor.tool)
        else:
            cursor.cell = cursor.moving or (cursor.tool and home_tile(cursor.tool)) or cursor.cell
            cursor.take(None)
        return held

    def press_tile(self, cell: Cell) -> Line | None:
        cursor = self.cursor
        if cursor.pending and (placement := self.offers.placement(cursor)):
            if in_rectangle(cell, *placement.corners):
                return self.confirm()
            cursor.take(cursor.tool)
        cursor.go(cell, _MOUSE_SLACK)
        aim = cursor.tool.aim if cursor.tool else "nothing"
        # A line or a rectangle may start even on a piece.
        if aim in ("line", "rectangle") or (aim != "nothing" and self.offers.placement(cursor)):
            return self.confirm()
        cursor.take(None)  # Or the cursor would follow the mouse on its way to the panel.
        if self._is_vacant(cell):
            self._pick_tile()
        return None

    def release_mouse(self) -> None:
        """A drag leaves its line pending. A click selects a piece that the tool cannot replace."""
        cursor = self.cursor
        if cursor.far_corner or cursor.mark_far_corner():
            return
        cursor.pending = cursor.anchor is not None and bool(
            cursor.bends or cursor.anchor != cursor.cell
        )
        on_piece = cursor.anchor and not cursor.pending and self.game.view().piece_at(cursor.cell)
        placement = self.offers.placement(cursor) if on_piece else None
        if placement and placement.refusal and kind_of(placement.tool):
            cursor.take(None)

    def hover(self, cell: Cell) -> bool:
        """The cursor follows the mouse only while a tool is being aimed."""
        cursor = self.cursor
        aiming = cursor.tool and cursor.tool.aim != "nothing" and not cursor.pending
        if not aiming or cell == cursor.cell:
            return False
        cursor.go(cell, _MOUSE_SLACK)
        return True

    def _use_tool(self, tool: Choice) -> Line | None:
        cursor, moving = self.cursor, self.cursor.moving
        if tool.aim in ("line", "rectangle") and not (cursor.anchor or cursor.picked):
            cursor.anchor, cursor.spent = cursor.cell, False
        elif not cursor.mark_far_corner() and self._placed(tool):
            cursor.take(None if moving else cursor.tool)
            cursor.spent = True
            if tool.aim == "target":
                self.put_down()
            elif tool.lock:
                # If a piece was unlocked, and not one of its upgrades, it is now in hand.
                offers = self.offers.build_offers().values()
                cursor.take(next((offer for offer in offers if offer.label == tool.label), None))
                return Line(f"{tool.label} is unlocked.", "good")
        return None

    def _placed(self, tool: Choice) -> bool:
        placement = self.offers.placement(self.cursor) or place(self.game, tool, self.cursor)
        if not (batch := placement.batch):
            return self._accepted(placement.command)
        return not batch.refusal and not isinstance(
            self.give_all(batch.what, batch.commands), Refusal
        )

    def _pick_tile(self) -> None:
        self.cursor.picked = True
        if not self.offers.on_sale(self.cursor):
            self.turn_page()

    def _accepted(self, command: Command) -> bool:
        return not isinstance(self.give(command), Refusal)

    def _is_vacant(self, cell: Cell) -> bool:
        view = self.game.view()
        return view.board[cell].buildable and not view.piece_at(cell)
