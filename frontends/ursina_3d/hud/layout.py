"""Holds one frame's cards, each in its place, and what a click on them does."""

from functools import lru_cache

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.hud.drawing.card import LEFT, Box, Card, Hit
from frontends.ursina_3d.hud.drawing.theme import FOCUS
from frontends.ursina_3d.mesh import faded
from frontends.ursina_3d.viewpoint import Pixel

TOP, BOTTOM = 0.0, 1.0
_LEAST_ROOM = (1180, 760)  # The HUD is scaled so that the window has at least so many points.


def scale_for(size: tuple[int, int]) -> float:
    return max(0.25, int(16 * min(size[0] / _LEAST_ROOM[0], size[1] / _LEAST_ROOM[1])) / 16)


class Layout:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size, self.scale = size, scale_for(size)
        self.width, self.height = size[0] / self.scale, size[1] / self.scale
        self.placed: list[tuple[Card, Box, float]] = []  # Each card has its opacity.
        self.hits: list[Hit] = []
        self.docked: list[tuple[Card, Box, float]] = []
        self.advice: list[Box] = []  # A panel keeps off these, if it can.
        self.blocked = False  # A card lies over all that was docked.
        self.rows_in_sight = range(0)  # These belong to the open page of Help.

    @property
    def text(self) -> str:
        return "\n".join(" ".join(card.words) for card, _, _ in self.placed)

    def put(
        self,
        card: Card,
        x: float,
        y: float,
        across: float = LEFT,
        down: float = TOP,
        opacity: float = 1,
    ) -> Box:
        """`across` and `down` say which point of the card is at (x, y)."""
        x, y = x - card.width * across, y - card.height * down
        box = Box(x, y, card.width, card.height)
        self.placed.append((card, box, opacity))
        if card.hits:
            self.hits += _hits_at(card, x, y)
        return box

    def point(self, pixel: Pixel) -> tuple[float, float]:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def hit(self, pixel: Pixel) -> Hit | None:
        x, y = self.point(pixel)
        for hit in reversed(self.hits):
            left, top, width, height = hit.box
            if top <= y < top + height and left <= x < left + width:
                return hit
        return None

    def button(self, action: str | None) -> Hit | None:
        """Returns the button on top, if two have that action."""
        return next((hit for hit in self.hits[::-1] if action and hit.action == action), None)

    def dock(self) -> None:
        """Marks the buttons placed so far as seldom changing, and as lying under all other cards.

        Without a GPU they become part of the still picture, and then cost a frame nothing.
        """
        self.docked = [placed for placed in self.placed if placed[0].hits]

    def block_clicks(self) -> None:
        """What has been placed so far can no longer be clicked."""
        self.blocked = True
        self.hits = [Hit(Box(0, 0, self.width, self.height), "")]

    def ring(self, hit: Hit | None, *, focused: bool) -> None:
        if hit:
            x, y, width, height = hit.box
            self.put(_ring(self.scale, width, height, hit.radius, focused), x - 5, y - 5)


@lru_cache(maxsize=64)
def _hits_at(card: Card, x: float, y: float) -> list[Hit]:
    return [
        Hit(Box(x + left, y + top, width, height), action, radius)
        for (left, top, width, height), action, radius in card.hits
    ]


@lru_cache(maxsize=16)
def _ring(scale: float, width: float, height: float, radius: float, focused: bool) -> Card:
    card = Card(scale, width + 10, height + 10, None)
    if focused:
        card.rounded_rect(card.box, WHITE, radius + 5, rim=5)
        card.rounded_rect(Box(1, 1, card.width - 2, card.height - 2), FOCUS, radius + 4, rim=3)
    else:
        card.rounded_rect(Box(5, 5, width, height), faded(FOCUS, 0.1), radius)
        card.rounded_rect(Box(5, 5, width, height), faded(FOCUS, 0.55), radius, rim=2)
    return card
