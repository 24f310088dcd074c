"""The arithmetic with which both front ends give a colour a season and a light."""

from functools import cache

from frontends.common.presenters.palette import Colour


def luma(colour: Colour) -> float:
    """Returns how light a colour looks, from 0 to 255."""
    return (colour >> 16 & 255) * 0.299 + (colour >> 8 & 255) * 0.587 + (colour & 255) * 0.114


@cache
def multiply(colour: Colour, light: Colour) -> Colour:
    """Returns a colour as it looks in a coloured light. White light changes nothing."""
    parts = ((colour >> at & 255) * (light >> at & 255) // 255 << at for at in (16, 8, 0))
    return colour & 0xFF000000 | sum(parts)


def saturate(colour: Colour, times: float) -> Colour:
    """Returns a colour that is as light, and so many times as far from grey."""
    grey = luma(colour)
    parts = (round(grey + (part - grey) * times) for part in colour.to_bytes(3))
    return int.from_bytes(bytes(min(255, max(0, part)) for part in parts))
