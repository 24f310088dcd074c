"""How a moment's card arrives and goes. Under reduced motion it is simply there, and then not."""

from copy import copy
from functools import lru_cache

from frontends.common.modes.feedback.moment import Moment
from frontends.ursina_3d.hud.drawing.card import Card

_FADE_IN, _FADE_OUT = 0.1, 0.3  # These are seconds.
_SIZES = 12  # Each size of a card is a texture, so there are only so many to a doubling.


def ease_out(share: float) -> float:
    return 1 - (1 - min(1, share)) ** 3


def presence(moment: Moment, calm: bool) -> float:
    return 1 if calm else min(1, moment.seconds / _FADE_IN, moment.seconds_left / _FADE_OUT)


def enlarged(card: Card, factor: float) -> Card:
    """The picture is stretched rather than painted again."""
    steps = round(factor * _SIZES)
    return _stretched(card, steps / _SIZES) if steps > _SIZES else card


@lru_cache(maxsize=24)
def _stretched(card: Card, factor: float) -> Card:
    large = copy(card)
    large.width, large.height = round(card.width * factor), round(card.height * factor)
    large.margin, large.stretch = round(card.margin * factor), factor
    return large
